# Makes the floppy images and the ISO from the kernel.

FLOPPY_FILES := $(addprefix $(BUILD)/floppy/,KERNEL.BIN README.TXT SAVE.DAT)
STICK_FILES := $(BUILD)/stick/README.TXT $(BUILD)/floppy/SAVE.DAT
SAVE_KILOBYTES := 512

all: $(BUILD)/phosphor-1200.img

# Every file bears the same date, so that the same sources always give the same image.
MCOPY := TZ=UTC SOURCE_DATE_EPOCH=946684800 mcopy

$(BUILD)/phosphor.bin: $(BUILD)/phosphor.elf
	@$(CROSS)objcopy -O binary $< $@

$(BUILD)/unpacker.bin: $(UNPACKER_OBJECTS) boot/unpack/linker.ld
	@$(CROSS)ld -T boot/unpack/linker.ld --oformat binary -z noexecstack $(UNPACKER_OBJECTS) -o $@

$(BUILD)/floppy/KERNEL.BIN: $(BUILD)/phosphor.bin $(BUILD)/unpacker.bin tools/pack_kernel.py
	@mkdir -p $(@D)
	@$(PYTHON) tools/pack_kernel.py $(filter %.bin,$^) $@

$(BUILD)/floppy/README.TXT: iso/README.TXT
$(BUILD)/stick/README.TXT: iso/STICK.TXT
$(BUILD)/floppy/README.TXT $(BUILD)/stick/README.TXT:
	@mkdir -p $(@D)
	@awk '{ printf "%s\r\n", $$0 }' $^ > $@

$(BUILD)/floppy/SAVE.DAT:
	@mkdir -p $(@D)
	@dd if=/dev/zero of=$@ bs=1024 count=$(SAVE_KILOBYTES) 2>/dev/null

# A disk of that many kilobytes, with only the loader on it.
$(BUILD)/floppy/empty-%.img: $(wildcard boot/floppy/*.asm boot/*.inc kernel/x86/*.inc) $(BUILD)/warnings | need-build
	@mkdir -p $(@D)
	@echo "  NASM  $@"
	@nasm -f bin $(NASM_FLAGS) -DKILOBYTES=$* boot/floppy/floppy.asm -o $@

# By way of a draft, so that a build that is killed leaves no image without its kernel.
$(BUILD)/phosphor.img: $(BUILD)/floppy/empty-1440.img
$(BUILD)/phosphor-1200.img: $(BUILD)/floppy/empty-1200.img
$(BUILD)/phosphor.img $(BUILD)/phosphor-1200.img: $(FLOPPY_FILES)
	@echo "  DISK  $@"
	@cp $(filter %.img,$^) $@.draft
	@$(MCOPY) -i $@.draft $(FLOPPY_FILES) ::
	@mv $@.draft $@

# No image is made from a kernel that its loader would refuse.
$(BUILD)/phosphor.bin.checked: $(BUILD)/phosphor.bin tools/check_kernel.py
	@$(PYTHON) tools/check_kernel.py flat $<
	@touch $@

$(BUILD)/KERNEL.BIN.checked: $(BUILD)/floppy/KERNEL.BIN $(BUILD)/phosphor.bin.checked boot/floppy/floppy.asm
	@$(PYTHON) tools/check_kernel.py packed $<
	@touch $@

$(BUILD)/phosphor.iso: $(BUILD)/phosphor.bin.checked
$(BUILD)/phosphor.img $(BUILD)/phosphor-1200.img: $(BUILD)/KERNEL.BIN.checked

# The ISO needs GRUB's BIOS modules, which some systems lack; `make` and `make run` then do without it.
GRUB_MKRESCUE = $(shell command -v grub-mkrescue || command -v grub2-mkrescue || echo i686-elf-grub-mkrescue)
# Only GRUB's BIOS build is wanted: UEFI starts BOOTX64.EFI by itself.
GRUB_DIRECTORY = $(firstword $(wildcard /usr/lib/grub/i386-pc /usr/share/grub2/i386-pc))
# What iso/grub.cfg uses, and the partition readers that grub-mkrescue always asks for.
GRUB_MODULES := normal multiboot keystatus echo \
	$(addprefix part_,acorn amiga apple bsd dfly dvh gpt msdos plan sun sunpc)

all run: ISO_FLAGS := --optional

$(BUILD)/phosphor.iso: $(BUILD)/phosphor.bin $$(UEFI_PROGRAM) $(STICK_FILES) iso/grub.cfg tools/make_iso.py \
		tools/stick_layout.py | want-iso
	@mkdir -p $(BUILD)/iso/boot/grub
	@cp $< $(BUILD)/iso/boot/phosphor
	@cp iso/grub.cfg $(BUILD)/iso/boot/grub
	@$(PYTHON) tools/make_iso.py $(ISO_FLAGS) --mkrescue "$(GRUB_MKRESCUE)" --directory "$(GRUB_DIRECTORY)" \
		--modules "$(GRUB_MODULES)" $(addprefix --uefi=,$(UEFI_PROGRAM)) $(BUILD)/iso $@ $(STICK_FILES)

# For the targets that cannot do without it, when `all` has already let it go.
.PHONY: require-iso
require-iso: $(BUILD)/phosphor.iso $$(if $$(UEFI_PROGRAM),,uefi-left-out)
	@test -f $< || { echo "This needs the ISO, which could not be built." >&2; false; }
