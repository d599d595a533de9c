# Playing, debugging and filming. QEMU_FLAGS adds to QEMU's command line.

RUN = $(PYTHON) tools/run.py --build $(BUILD) --addr2line $(CROSS)addr2line --play="$$PLAY"

ifneq ($(and $(PLAY),$(filter run-floppy run-bochs run-lan,$(MAKECMDGOALS))),)
$(error The floppy's loader takes no command, so PLAY is for `make run` and `make debug`; or put it in STARTUP.TXT)
endif

ifneq ($(and $(PLAY),$(filter run-uefi,$(MAKECMDGOALS))),)
$(error UEFI passes no command to a stick, so PLAY is for `make run` and `make debug`; or put it in STARTUP.TXT)
endif

.PHONY: run run-uefi run-floppy run-bochs run-lan debug pictures
# From the ISO, or from the floppy if there is none.
run: $(BUILD)/phosphor.iso $(BUILD)/phosphor.img | need-run ## Play in QEMU; PLAY="invaders" boots into that game
	@$(RUN) $(shell test -f $< && echo iso || echo floppy) -- $(QEMU_FLAGS)

run-uefi: $(BUILD)/phosphor.img require-iso | need-run need-efi need-ovmf ## Play in QEMU, from a stick under UEFI
	@test -n "$(UEFI_PROGRAM)" || { echo "This needs BOOTX64.EFI, which needs $(UEFI_LACKS)." >&2; false; }
	@$(RUN) --addr2line $(UEFI_CROSS)addr2line uefi -- $(QEMU_FLAGS)

run-floppy: $(BUILD)/phosphor.img | need-run ## Play in QEMU, from the floppy
	@$(RUN) floppy -- $(QEMU_FLAGS)

run-bochs: $(BUILD)/phosphor.img | need-bochs ## Play in Bochs, from the floppy
	@$(RUN) bochs

run-lan: $(BUILD)/phosphor.img | need-run ## Play on two connected machines in QEMU
	@$(PYTHON) tools/run_lan.py --build $(BUILD) --addr2line $(CROSS)addr2line -- $(QEMU_FLAGS)

debug: $(BUILD)/phosphor.img | need-run need-debug ## Start the kernel in QEMU under gdb, stopped at kernel_main
	@$(RUN) debug -- $(QEMU_FLAGS)

pictures: $(BUILD)/phosphor.img | need-run need-debug need-capture ## Film the pictures in docs/ again, in QEMU
	@$(PYTHON) tools/capture.py $(BUILD) docs
