# Tests and linters.

# What must be built before pytest runs. Other files in mk/ add to it.
TEST_NEEDS += all $(UNIT_SUITES:%=$(BUILD)/unit/%)
# Bochs and DOSBox share no code with QEMU. Under UEFI firmware, the kernel must say that it needs a BIOS.
TEST_NEEDS += need-bochs need-dosbox need-uefi
# Twice as many as there are cores, since a system test mostly waits for its PC.
PYTEST = PHOSPHOR_BUILD=$(BUILD) $(PYTHON) -m pytest -q -n $$((2 * $(JOBS)))

sources = $(shell git ls-files --cached --others --exclude-standard $(1))
CPP_FILES = $(call sources,'*.cpp')

.PHONY: test soak test-needs lint lint-format lint-python lint-shell format
test-needs: $$(TEST_NEEDS)

test: | need-build need-run need-test ## Run the unit and system tests
	@$(MAKE) -j$(JOBS) test-needs
	$(PYTEST) tests

soak: | need-build need-run need-test ## Run the long versions of the tests
	@$(MAKE) -j$(JOBS) test-needs
	PHOSPHOR_SOAK=1 $(PYTEST) tests -m soak

lint: | need-lint need-test ## Check the layout, style and types of all the code
	@$(MAKE) -j$(JOBS) lint-format lint-python lint-shell $(CPP_FILES:%=tidy/%)

lint-format:
	@clang-format --dry-run --Werror $(call sources,'*.cpp' '*.h')

lint-python:
	@$(PYTHON) -m flake8 $(call sources,'*.py')
	@$(PYTHON) -m mypy $(call sources,'*.py' ':!tests')

lint-shell:
	@shellcheck .ci/run $(call sources,'*.sh' '*.command')

tidy/%: FORCE | $(GENERATED_HEADERS)
	@clang-tidy --quiet $* -- -std=c++20 -fno-caret-diagnostics -I. -I$(BUILD)/include -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS

format: | need-lint ## Lay out the C++ as `make lint` wants it
	clang-format -i $(call sources,'*.cpp' '*.h')
