# The floppy is slow to read, so only the code that runs often is compiled for speed.

kernel_objects = $(1:%=$(BUILD)/kernel/%.cpp.o)

OPTIMISE := -Os
FOR_SPEED := -O2 -fno-align-functions -fno-align-jumps -fno-align-loops

$(call kernel_objects,games/% kernel/base/geometry kernel/base/square_root): OPTIMISE := $(FOR_SPEED)
$(call kernel_objects,kernel/audio/mixer kernel/audio/oscillators cabinet/devices/sound drivers/sound/opl2): OPTIMISE := $(FOR_SPEED)

# Or GCC would turn memset's own loop into a call to memset.
$(call kernel_objects,kernel/x86/runtime boot/unpack/inflate): OPTIMISE := $(FOR_SPEED) -fno-tree-loop-distribute-patterns

# With so few registers, rewriting the pixel loops' counters costs more than it saves.
FOR_PIXELS := $(FOR_SPEED) -fno-ivopts -fno-tree-scev-cprop
$(call kernel_objects,kernel/display/%): OPTIMISE := $(FOR_PIXELS)
# In these, so does keeping values for later, or loading an operand first.
PLAIN_HOT_FILES := back_buffer packed_lines planar_buffer planar_lines planar_sprites planar_writer change_tracker \
	blitter place_lists round_runs
$(call kernel_objects,$(PLAIN_HOT_FILES:%=kernel/display/%)): OPTIMISE := $(FOR_PIXELS) -mtune=i386 \
	-fno-code-hoisting -fno-tree-pre -fno-gcse -fno-peephole2 -freorder-blocks-algorithm=simple
$(call kernel_objects,kernel/display/draw_list kernel/display/draw_list_shapes): OPTIMISE := $(FOR_SPEED)
$(call kernel_objects,kernel/display/screen_writer): OPTIMISE := -Os

# Glow runs only on fast machines, but every machine must read it.
$(call kernel_objects,kernel/display/glow/%): OPTIMISE := -Os
GLOW_HOT_FILES := $(addprefix kernel/display/glow/,beams brush halo polygon_rows surfaces tiles)
$(call kernel_objects,$(GLOW_HOT_FILES)): OPTIMISE := $(FOR_SPEED) -mtune=generic -fno-ivopts -fno-tree-sink

# Every character printed passes through these. Tuning for the 486 would widen each byte in several steps.
CONSOLE_HOT_FILES := kernel/display/packed_writer shell/console/text_grid shell/console/mirror drivers/board/serial
$(call kernel_objects,$(CONSOLE_HOT_FILES)): OPTIMISE := $(FOR_SPEED) -mtune=i386

# A game's cold.txt, if it has one, lists its files that take little of a frame.
COLD_GAME_FILES := $(basename $(foreach list,$(wildcard games/*/cold.txt), \
	$(wildcard $(addprefix $(dir $(list)),$(strip $(shell cat $(list)))))))
$(call kernel_objects,$(COLD_GAME_FILES)): OPTIMISE := -Os
