# Builds the same sources as an x86-64 UEFI program. Of gnu-efi it takes only the headers.

EFI_INCLUDE ?= /usr/include
has_x86_64_compiler = $(filter x86_64-%elf x86_64-%linux x86_64-%linux-gnu,$(shell $(1)g++ -dumpmachine 2>/dev/null))
UEFI_CROSS ?= $(if $(call has_x86_64_compiler,x86_64-linux-gnu-),x86_64-linux-gnu-)
UEFI_CROSS := $(UEFI_CROSS)
UEFI_LACKS := $(strip $(if $(call has_x86_64_compiler,$(UEFI_CROSS)), \
	$(if $(wildcard $(EFI_INCLUDE)/efi/x86_64/efibind.h),,gnu-efi),an x86-64 g++))

# Empty if it cannot be built.
UEFI_PROGRAM := $(if $(UEFI_LACKS),,$(BUILD)/BOOTX64.EFI)

# What is lacking must be installed before the rules are read. Make starts again when an included file is remade.
GOALS_WITHOUT_UEFI := clean help format toolchain run-floppy run-bochs lint% tidy/% unit-% need-% want-% %.img %.elf
ifneq ($(and $(UEFI_LACKS),$(filter-out $(GOALS_WITHOUT_UEFI),$(or $(MAKECMDGOALS),all))),)
ifeq ($(MAKE_RESTARTS)$(findstring n,$(firstword -$(MAKEFLAGS))),)
-include $(BUILD)/uefi/install.mk
$(BUILD)/uefi/install.mk: want-efi
	@mkdir -p $(@D) && touch $@
endif
endif

.PHONY: uefi-left-out
all: $(or $(UEFI_PROGRAM),uefi-left-out)
uefi-left-out:
	@echo "Left out BOOTX64.EFI, which needs $(UEFI_LACKS). What is built boots only by BIOS." >&2

# The firmware's interrupts use our stack, so there is no red zone. It loads the program at any address.
UEFI_FLAGS := $(COMMON_FLAGS) -g1 -march=x86-64 -mno-red-zone -fpie -include boot/uefi/hidden.h $(FREESTANDING_FLAGS) \
	-fno-omit-frame-pointer -idirafter $(EFI_INCLUDE)

# The PC's drivers that need no BIOS, and so serve here too.
SHARED_DRIVERS := board/serial input/i8042 input/key_decoder input/mouse_packets input/ps2_mouse \
	sound/hda_codec sound/hda_controller sound/speaker
UEFI_SOURCES := $(sort $(filter-out kernel/x86/%,$(shell find kernel cabinet shell -name '*.cpp')) $(LIBRARY_SOURCES) \
	$(GAME_SOURCES) $(addprefix kernel/x86/,cpu_name.cpp fault_causes.cpp panic_outputs.cpp) \
	$(SHARED_DRIVERS:%=drivers/%.cpp) $(shell find boot/uefi drivers/uefi -name '*.cpp' -o -name '*.asm'))
UEFI_OBJECTS := $(UEFI_SOURCES:%=$(BUILD)/uefi/%.o)

# Size is no concern here, and -O1 compiles soonest.
uefi_objects = $(1:%=$(BUILD)/uefi/%.cpp.o)
UEFI_OPTIMISE := -O1
$(call uefi_objects,kernel/display/glow/% drivers/uefi/video/% kernel/audio/%): UEFI_OPTIMISE := -O2

$(BUILD)/uefi/flags: FORCE
	$(call write_lines,$(UEFI_CROSS) $(UEFI_FLAGS))

$(BUILD)/uefi/%.cpp.o: %.cpp $(BUILD)/uefi/flags | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@echo "  EFI   $<"
	@$(call with_advice,$(CCACHE) $(UEFI_CROSS)g++ $(UEFI_FLAGS) $(UEFI_OPTIMISE) -fdebug-prefix-map="$(CURDIR)"=. -c $< -o $@)

$(BUILD)/uefi/%.asm.o: %.asm $(BUILD)/warnings | need-build
	@mkdir -p $(@D)
	@echo "  NASM  $<"
	@nasm -f elf64 $(NASM_FLAGS) $< -o $@

link_for_uefi = $(UEFI_CROSS)ld -T boot/uefi/linker.ld -pie --no-dynamic-linker --gc-sections -z text -z noexecstack \
	$(call if_werror,--fatal-warnings) $(filter %.o,$^) -o $@

# This has the symbols, for gdb and addr2line.
$(BUILD)/uefi/phosphor.elf: $(UEFI_OBJECTS) boot/uefi/linker.ld
	@echo "  LINK  $@"
	@$(call with_advice,$(link_for_uefi))

make_efi_program = SOURCE_DATE_EPOCH=946684800 $(UEFI_CROSS)objcopy --strip-all -O pei-x86-64 --subsystem=efi-app \
	$(addprefix -j .,text rodata rela reloc data bss) $< $@

$(BUILD)/BOOTX64.EFI: $(BUILD)/uefi/phosphor.elf
	@$(make_efi_program)

# For the tests: the program behind a few lines that make OVMF behave as other firmware does.
$(BUILD)/uefi/odd_firmware.elf: $(UEFI_OBJECTS) $(BUILD)/uefi/tests/system/odd_firmware.cpp.o boot/uefi/linker.ld
	@$(link_for_uefi) --wrap=uefi_main

$(BUILD)/uefi/odd_firmware.efi: $(BUILD)/uefi/odd_firmware.elf
	@$(make_efi_program)

TEST_NEEDS += $(BUILD)/uefi/odd_firmware.efi
