# `make help` lists the targets. Each part of the build has a file in mk/.

VERSION := 2.0.0

# The folders of games/ that go into the kernel, in menu order.
GAMES := invaders asteroids spacewar battlezone dstar

# For `make run` and `make debug`: a game to boot into, with any options. It joins GAMES for that build.
PLAY :=
export PLAY
PLAYED := $(filter $(notdir $(wildcard games/*)),$(firstword $(filter-out demo,$(PLAY))))
override GAMES := $(GAMES) $(filter-out $(GAMES),$(PLAYED))

BUILD := build

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
MAKEFLAGS += --no-builtin-rules --no-print-directory

include mk/common.mk mk/kernel.mk mk/uefi.mk mk/host.mk
include $(filter-out mk/common.mk mk/kernel.mk mk/uefi.mk mk/host.mk,$(sort $(wildcard mk/*.mk)))

.PHONY: all clean help
all: $(BUILD)/phosphor.iso $(BUILD)/phosphor.img $(BUILD)/phosphor.elf ## Build the ISO, the floppy image and the kernel

clean: ## Delete what was built; saved scores are kept
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(filter Makefile mk/%,$(MAKEFILE_LIST)) | sort | expand -t 14

-include $(shell test -d $(BUILD) && find $(BUILD) -name '*.d')
