# Playing, debugging and filming. QEMU_FLAGS adds to QEMU's command line.

RUN = $(PYTHON) tools/run.py --build $(BUILD)

.PHONY: run run-floppy run-bochs run-lan debug pictures
run: $(BUILD)/phosphor.iso $(BUILD)/phosphor.img | need-run ## Play in QEMU, from the ISO, or from the floppy if there is none
	@$(RUN) $(shell test -f $< && echo iso || echo floppy) -- $(QEMU_FLAGS)

run-floppy: $(BUILD)/phosphor.img | need-run ## Play in QEMU, from the floppy
	@$(RUN) floppy -- $(QEMU_FLAGS)

run-bochs: $(BUILD)/phosphor.img | need-bochs ## Play in Bochs, from the floppy
	@$(RUN) bochs

run-lan: $(BUILD)/phosphor.img | need-run ## Play on two connected machines in QEMU
	@$(PYTHON) tools/run_lan.py --build $(BUILD) -- $(QEMU_FLAGS)

debug: $(BUILD)/phosphor.img | need-run need-debug ## Start the kernel in QEMU under gdb, stopped at kernel_main
	@$(RUN) debug -- $(QEMU_FLAGS)

pictures: $(BUILD)/phosphor.img | need-run need-debug need-capture ## Film the pictures in docs/ again, in QEMU
	@$(PYTHON) tools/capture.py $(BUILD) docs
