# The release archive: see docs/releases.md.

ARCHIVE := $(BUILD)/phosphor-$(VERSION).zip
TEST_NEEDS += $(ARCHIVE) need-unzip

$(ARCHIVE): $(addprefix $(BUILD)/,phosphor.img phosphor-1200.img phosphor.iso) LICENSE $(wildcard CHANGELOG.md tools/dist/*) \
		$(addprefix tools/,make_archive.py licences.py emulator.py run.py bochsrc.txt) | require-iso
	@echo "  ZIP   $@"
	@$(PYTHON) tools/make_archive.py $(BUILD) $@

.PHONY: dist
dist: $(ARCHIVE) ## Build the release archive
