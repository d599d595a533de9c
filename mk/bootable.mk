# No image is made from a kernel that its loader would refuse.

$(BUILD)/phosphor.bin.checked: $(BUILD)/phosphor.bin tools/check_kernel.py
	@$(PYTHON) tools/check_kernel.py flat $<
	@touch $@

$(BUILD)/KERNEL.BIN.checked: $(BUILD)/floppy/KERNEL.BIN $(BUILD)/phosphor.bin.checked boot/floppy/floppy.asm
	@$(PYTHON) tools/check_kernel.py packed $<
	@touch $@

$(BUILD)/phosphor.iso: $(BUILD)/phosphor.bin.checked
$(BUILD)/phosphor.img $(BUILD)/phosphor-1200.img: $(BUILD)/KERNEL.BIN.checked
