# Compiles and links the kernel.

TOOLCHAIN ?= $(HOME)/.local/share/phosphor/toolchain
export PATH := $(TOOLCHAIN)/bin:$(PATH)
CROSS ?= $(shell PATH="$(PATH)" command -v i686-elf-g++ >/dev/null && echo i686-elf- || echo i686-linux-gnu-)
CROSS := $(CROSS)

FREESTANDING_FLAGS := -ffreestanding -fno-stack-protector -fcf-protection=none -fno-exceptions -fno-rtti \
	-fno-threadsafe-statics -fno-asynchronous-unwind-tables -fno-strict-aliasing -ffunction-sections -fdata-sections
# Only the compiler's own headers, as with i686-elf. The macro stops its limits.h from looking for a C library's.
FREESTANDING_FLAGS += -nostdinc -iwithprefix include -iwithprefix include-fixed -D_LIBC_LIMITS_H_

# Debian's compiler assumes an i686, PIE and a C library; none of them is here.
KERNEL_FLAGS := $(COMMON_FLAGS) -march=i486 -mgeneral-regs-only -mregparm=3 -mpreferred-stack-boundary=2 \
	-fno-pie -fomit-frame-pointer $(FREESTANDING_FLAGS)

# Tells GCC that the BIOS's variables are not null pointers. GCC 11.2 does not suspect them, and refuses the flag.
# The compiler is asked when it is first needed, since it may only just have been installed.
if_accepted = $(shell PATH="$(PATH)" $(CROSS)g++ $(1) -E -x c++ /dev/null >/dev/null 2>&1 && echo $(1))
LOW_ADDRESSES = $(eval LOW_ADDRESSES := $(call if_accepted,--param=min-pagesize=0))$(LOW_ADDRESSES)

KERNEL_SOURCES := $(sort $(filter-out drivers/uefi/%,$(shell find kernel drivers cabinet shell -name '*.cpp')) \
	$(LIBRARY_SOURCES) $(GAME_SOURCES) $(wildcard boot/*.cpp boot/*.asm kernel/x86/*.asm))
KERNEL_OBJECTS := $(KERNEL_SOURCES:%=$(BUILD)/kernel/%.o)
UNPACKER_OBJECTS := $(addprefix $(BUILD)/kernel/boot/unpack/,start.asm.o inflate.cpp.o)

# Changing the compiler or its flags rebuilds everything.
$(BUILD)/kernel/flags: FORCE
	$(call write_lines,$(CROSS) $(KERNEL_FLAGS))

# Runs a command. If it fails, runs it again to turn its errors into advice, which is printed last.
with_advice = $(1) || { LC_ALL=C $(1) 2>&1 | $(PYTHON) tools/advise.py >&2; false; }

# Or a function's failed checks would share one call, and a panic would be traced to the wrong line.
$(BUILD)/kernel/games/%.cpp.o: TRUE_LINES := -fno-crossjumping -fno-tree-tail-merge

# A frame larger than the stack could step over its guard.
$(BUILD)/kernel/games/%.cpp.o: FRAME_LIMIT := -Werror=frame-larger-than=131072

compile_for_kernel = $(CCACHE) $(CROSS)g++ $(KERNEL_FLAGS) $(LOW_ADDRESSES) $(OPTIMISE) $(TRUE_LINES) $(FRAME_LIMIT) \
	-fdebug-prefix-map="$(CURDIR)"=.

$(BUILD)/kernel/%.cpp.o: %.cpp $(BUILD)/kernel/flags mk/optimise.mk $(wildcard games/*/cold.txt) | $(GENERATED_HEADERS) need-build
	@mkdir -p $(@D)
	@echo "  C++   $<"
	@$(call with_advice,$(compile_for_kernel) -c $< -o $@)

$(BUILD)/kernel/%.asm.o: %.asm $(wildcard boot/*.inc kernel/x86/*.inc) $(BUILD)/warnings | need-build
	@mkdir -p $(@D)
	@echo "  NASM  $<"
	@nasm -f elf32 $(NASM_FLAGS) $< -o $@

# No libgcc: Debian's is built for the i686. kernel/x86/runtime.cpp has the little that is needed.
link = $(CROSS)ld -T boot/linker.ld --gc-sections -z noexecstack $(call if_werror,--fatal-warnings) $(filter %.o,$^)
define link_kernel
	@echo "  LINK  $@"
	@$(link) -o $@
endef

# The table of frames is made from a first link. It lies after the code, so the second moves no function.
$(BUILD)/phosphor.elf: $(KERNEL_OBJECTS) boot/linker.ld tools/frame_table.py
	@echo "  LINK  $@"
	@$(call with_advice,$(link) -o $(BUILD)/draft.elf)
	@$(PYTHON) tools/frame_table.py $(CROSS)objdump $(BUILD)/draft.elf $(BUILD)/frame_table.asm
	@nasm -f elf32 $(BUILD)/frame_table.asm -o $(BUILD)/frame_table.o
	@$(call with_advice,$(link) $(BUILD)/frame_table.o -o $@)

.PHONY: toolchain
toolchain: | need-toolchain ## Build a true i686-elf GCC, which is then preferred (about 15 minutes)
	tools/build-toolchain.sh "$(TOOLCHAIN)"
