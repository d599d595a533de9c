# The release archive: see docs/releases.md.

ARCHIVE := $(BUILD)/phosphor-$(VERSION).zip
TEST_NEEDS += $(ARCHIVE) need-unzip

$(ARCHIVE): $(BUILD)/phosphor.img $(BUILD)/phosphor.iso LICENSE $(wildcard CHANGELOG.md tools/dist/*) \
		$(addprefix tools/,make_archive.py licences.py emulator.py run.py bochsrc.txt) | require-iso
	@echo "  ZIP   $@"
	@$(PYTHON) tools/make_archive.py $(BUILD) $@

.PHONY: dist
dist: $(ARCHIVE) ## Build the release archive
