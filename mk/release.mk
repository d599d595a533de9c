# The release archive, and the site that plays Phosphor in a browser: see docs/releases.md and docs/site.md.

ARCHIVE := $(BUILD)/phosphor-$(VERSION).zip
TEST_NEEDS += $(ARCHIVE) need-unzip

$(ARCHIVE): $(addprefix $(BUILD)/,phosphor.img phosphor-1200.img phosphor.iso) LICENSE $(wildcard CHANGELOG.md tools/dist/*) \
		$(addprefix tools/,make_archive.py licences.py emulator.py run.py bochsrc.txt) | require-iso
	@echo "  ZIP   $@"
	@$(PYTHON) tools/make_archive.py $(BUILD) $@

.PHONY: dist
dist: $(ARCHIVE) ## Build the release archive

WEB_PORT ?= 8486
V86 := $(BUILD)/npm/node_modules/v86
SEABIOS := /usr/share/seabios

$(BUILD)/npm/installed: tools/web/package.json tools/web/package-lock.json | need-web
	@mkdir -p $(@D)
	@echo "  NPM   v86"
	@cp $^ $(@D)
	@cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error >/dev/null
	@touch $@

.PHONY: web run-web test-web test-firefox bench-web lint-web
# Not every server knows that .mjs is JavaScript, hence v86's new name.
web: $(BUILD)/phosphor.img $(BUILD)/phosphor.iso $(BUILD)/npm/installed | need-web require-iso ## Build the site that plays in a browser
	@echo "  SITE  $(BUILD)/web"
	@rm -rf $(BUILD)/web
	@cp -R tools/web/site $(BUILD)/web
	@cp $(filter %.img %.iso,$^) $(V86)/build/v86.wasm $(V86)/build/v86-fallback.wasm $(BUILD)/web
	@cp $(SEABIOS)/bios.bin $(SEABIOS)/vgabios-stdvga.bin $(BUILD)/web
	@cp $(V86)/build/libv86.mjs $(BUILD)/web/libv86.js
	@$(PYTHON) tools/licences.py $(V86) > $(BUILD)/web/LICENCES.txt
	@$(PYTHON) tools/stamp_site.py $(BUILD)/web

run-web: web ## Play in a browser, at http://127.0.0.1:8486/
	@$(PYTHON) -u -m http.server --bind 127.0.0.1 --directory $(BUILD)/web $(WEB_PORT)

TEST_NEEDS += web need-browser
TEST_WEB = PHOSPHOR_BUILD=$(BUILD) PHOSPHOR_WEB=1 $(PYTHON) -m pytest -q -n $(JOBS) tests/web

test-web: web | need-run need-test need-browser ## Run all of the site's tests in headless Chromium
	$(TEST_WEB)

# Debian has no geckodriver.
GECKODRIVER ?= $(or $(shell command -v geckodriver),$(BUILD)/geckodriver/bin/geckodriver)

$(BUILD)/geckodriver/bin/geckodriver:
	micromamba create --yes --quiet --prefix $(abspath $(BUILD))/geckodriver --channel conda-forge geckodriver

test-firefox: web $$(GECKODRIVER) | need-run need-test need-firefox ## Run them in Firefox; needs geckodriver or micromamba
	PHOSPHOR_GECKODRIVER=$(GECKODRIVER) $(TEST_WEB)

bench-web: web | need-test need-browser ## Time the games in Chromium; SLOWER=4 throttles it
	@PHOSPHOR_BUILD=$(BUILD) PYTHONPATH=tests $(PYTHON) -m bench.browser --slower $(or $(SLOWER),1)

lint: lint-web
lint-web: | need-eslint
	@NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs eslint --no-eslintrc --config tools/web/eslint.json --format unix \
		tools/web/site
