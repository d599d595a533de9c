# Builds dstar-robot for Linux, from the kernel's own game code.

ROBOT_SOURCES := $(sort $(wildcard tools/robot/*.cpp games/dstar/*.cpp games/dstar/*/*.cpp) $(LIBRARY_SOURCES))

$(BUILD)/robot/%.cpp.o: %.cpp $(BUILD)/warnings | need-robot
	@mkdir -p $(@D)
	@echo "  ROBOT $<"
	@$(CCACHE) $(CXX) $(COMMON_FLAGS) -g0 -Og -c $< -o $@

$(BUILD)/dstar-robot: $(ROBOT_SOURCES:%=$(BUILD)/robot/%.o)
	@echo "  LINK  $@"
	@$(CXX) $^ -o $@

ifeq ($(shell uname),Linux)
all: $(BUILD)/dstar-robot
endif
TEST_NEEDS += $(BUILD)/dstar-robot
