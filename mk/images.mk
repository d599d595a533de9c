# Makes the floppy image and the ISO from the kernel.

FLOPPY_FILES := $(addprefix $(BUILD)/floppy/,KERNEL.BIN README.TXT SAVE.DAT)
SAVE_KILOBYTES := 512

all: $(BUILD)/phosphor-1200.img

# Every file bears the same date, so that the same sources always give the same image.
MCOPY := TZ=UTC SOURCE_DATE_EPOCH=946684800 mcopy

$(BUILD)/phosphor.bin: $(BUILD)/phosphor.elf
	@$(CROSS)objcopy -O binary $< $@

$(BUILD)/floppy/KERNEL.BIN: $(BUILD)/phosphor.bin tools/pack_kernel.py
	@mkdir -p $(@D)
	@$(PYTHON) tools/pack_kernel.py $< $@

$(BUILD)/floppy/README.TXT: iso/README.TXT
	@mkdir -p $(@D)
	@awk '{ printf "%s\r\n", $$0 }' $< > $@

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
