# Builds the unit tests: one program for each folder of tests/unit, under the sanitizers.
# A folder's sources.txt lists what it tests; kernel/base and games/lib are always there.

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
HOST_FLAGS := $(COMMON_FLAGS) -g1 $(SANITIZERS) -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS
UNIT_SUITES := $(patsubst tests/unit/%/sources.txt,%,$(wildcard tests/unit/*/sources.txt))

HOST_OPTIMISE := -O1
$(BUILD)/host/tests/%.o: HOST_OPTIMISE := -O0

# On the host, drivers get a kernel/x86/cpu.h whose ports lead to simulated devices.
$(addprefix $(BUILD)/host/,drivers/%.o tests/unit/devices/%.o): HOST_FLAGS += -iquote tests/unit/devices/on_host

host_objects = $(addprefix $(BUILD)/host/,$(addsuffix .o,$(sort $(1))))
suite_sources = $(wildcard tests/unit/$(1)/*.cpp tests/unit/support/*.cpp $(strip $(file < tests/unit/$(1)/sources.txt)))

$(BUILD)/host/%.cpp.o: %.cpp $(BUILD)/warnings | $(GENERATED_HEADERS) need-test
	@mkdir -p $(@D)
	@echo "  HOST  $<"
	@$(CCACHE) $(CXX) $(HOST_FLAGS) $(HOST_OPTIMISE) -c $< -o $@

$(BUILD)/host/library.a: $(call host_objects,$(LIBRARY_SOURCES))
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/unit/%: $$(call host_objects,$$(call suite_sources,$$*)) $(BUILD)/host/library.a
	@mkdir -p $(@D)
	@echo "  LINK  $@"
	@$(CXX) $(SANITIZERS) $^ -o $@

unit-%: $(BUILD)/unit/% FORCE
	$<
