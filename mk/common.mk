# What the kernel and host builds share.

# Debian's Python packages are for the system's interpreter, which need not be first on the PATH.
PYTHON ?= /usr/bin/python3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# Each new compiler finds new things to warn of, so warnings are errors only with WERROR=1, as in CI.
if_werror = $(if $(filter 1,$(WERROR)),$(1))
WARNINGS := -Wall -Wextra -Wshadow $(call if_werror,-Werror)
NASM_FLAGS := $(call if_werror,-Werror) -I.
COMMON_FLAGS := -std=c++20 -g $(WARNINGS) -I. -I$(BUILD)/include -MMD -MP

GAME_SOURCES := games/catalogue.cpp $(sort $(wildcard $(GAMES:%=games/%/*.cpp) $(GAMES:%=games/%/*/*.cpp)))
LIBRARY_SOURCES := $(sort $(wildcard kernel/base/*.cpp kernel/display/*.cpp kernel/display/*/*.cpp games/lib/*.cpp games/lib/*/*.cpp))
GENERATED_HEADERS := $(BUILD)/include/game_list.h $(BUILD)/include/version.h

# Rewrites the target only if its lines have changed, so that nothing is rebuilt in vain.
define write_lines
	@mkdir -p $(@D)
	@printf '%s\n' $(1) | cmp -s - $@ || printf '%s\n' $(1) > $@
endef

# Whatever is compiled depends on this, so that WERROR=1 does not pass over what was built without it.
$(BUILD)/warnings: FORCE
	$(call write_lines,$(WARNINGS))

$(BUILD)/include/game_list.h: FORCE | need-build
	@$(PYTHON) tools/check_games.py --play="$$PLAY" $(GAMES)
	$(call write_lines,$(foreach game,$(GAMES),'GAME($(game))'))

$(BUILD)/include/version.h: FORCE
	$(call write_lines,'#pragma once' 'constexpr const char* phosphor_version = "$(VERSION)";')

# need-NAME installs the packages in tools/packages/NAME.txt. Use it as an order-only prerequisite.
need-%: FORCE
	@tools/need.sh $*

# want-NAME does the same where it can, and never fails.
want-%: FORCE
	@tools/need.sh $* --optional

.PHONY: FORCE
