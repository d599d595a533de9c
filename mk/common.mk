# What the kernel and host builds share.

# Debian's Python packages are for the system's interpreter, which need not be first on the PATH.
PYTHON ?= /usr/bin/python3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

WARNINGS := -Wall -Wextra -Wshadow -Werror
COMMON_FLAGS := -std=c++20 -g $(WARNINGS) -I. -I$(BUILD)/include -MMD -MP

GAME_SOURCES := games/catalogue.cpp $(sort $(wildcard $(GAMES:%=games/%/*.cpp) $(GAMES:%=games/%/*/*.cpp)))
LIBRARY_SOURCES := $(sort $(wildcard kernel/base/*.cpp kernel/display/*.cpp games/lib/*.cpp games/lib/*/*.cpp))
GENERATED_HEADERS := $(BUILD)/include/game_list.h $(BUILD)/include/version.h

# Rewrites the target only if its lines have changed, so that nothing is rebuilt in vain.
define write_lines
	@mkdir -p $(@D)
	@printf '%s\n' $(1) | cmp -s - $@ || printf '%s\n' $(1) > $@
endef

$(BUILD)/include/game_list.h: FORCE
	$(call write_lines,$(foreach game,$(GAMES),'GAME($(game))'))

$(BUILD)/include/version.h: FORCE
	$(call write_lines,'#pragma once' 'constexpr const char* phosphor_version = "$(VERSION)";')

# need-NAME installs the packages in tools/packages/NAME.txt. Use it as an order-only prerequisite.
need-%: FORCE
	@tools/need.sh $*

.PHONY: FORCE
