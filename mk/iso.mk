# Makes the ISO. It needs GRUB's BIOS modules, which some systems lack; `make` and `make run` then do without it.

GRUB_MKRESCUE = $(shell command -v grub-mkrescue || command -v grub2-mkrescue || echo i686-elf-grub-mkrescue)
# Only GRUB's BIOS build is wanted: under UEFI there would be no BIOS to call.
GRUB_DIRECTORY = $(firstword $(wildcard /usr/lib/grub/i386-pc /usr/share/grub2/i386-pc))
# What iso/grub.cfg uses, and the partition readers that grub-mkrescue always asks for.
GRUB_MODULES := normal multiboot keystatus echo \
	$(addprefix part_,acorn amiga apple bsd dfly dvh gpt msdos plan sun sunpc)

all run: ISO_FLAGS := --optional

$(BUILD)/phosphor.iso: $(BUILD)/phosphor.bin iso/grub.cfg tools/make_iso.py | want-iso
	@mkdir -p $(BUILD)/iso/boot/grub
	@cp $< $(BUILD)/iso/boot/phosphor
	@cp iso/grub.cfg $(BUILD)/iso/boot/grub
	@$(PYTHON) tools/make_iso.py $(ISO_FLAGS) --mkrescue "$(GRUB_MKRESCUE)" --directory "$(GRUB_DIRECTORY)" \
		--modules "$(GRUB_MODULES)" $(BUILD)/iso $@

# For the targets that cannot do without it, when `all` has already let it go.
.PHONY: require-iso
require-iso: $(BUILD)/phosphor.iso
	@test -f $< || { echo "This needs the ISO, which could not be built." >&2; false; }
