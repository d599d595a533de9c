# Modelled speed: see docs/performance.md.

$(BUILD)/bench/plugin.so: tests/bench/plugin.cpp $(BUILD)/warnings | need-test
	@mkdir -p $(@D)
	@echo "  HOST  $<"
	@$(CXX) -std=c++20 $(WARNINGS) -O2 -shared -fPIC $< -o $@

$(BUILD)/bench/full_blit.elf: $(KERNEL_OBJECTS) $(BUILD)/kernel/tests/bench/full_blit.cpp.o boot/linker.ld
	@mkdir -p $(@D)
	$(link_kernel) --wrap=_ZN13ChangeTracker7presentEv

BENCH_NEEDS += need-uefi $(UEFI_PROGRAM)
BENCH_NEEDS += $(BUILD)/phosphor.img $(BUILD)/dstar-robot $(BUILD)/bench/plugin.so $(BUILD)/bench/full_blit.elf
TEST_NEEDS += $(BUILD)/bench/plugin.so $(BUILD)/bench/full_blit.elf

.PHONY: bench bench-needs
bench-needs: $$(BENCH_NEEDS)

bench: | need-build need-run need-test ## Price every game and screen on a modelled 486SX-25
	@$(MAKE) -j$(JOBS) bench-needs
	@PHOSPHOR_BUILD=$(BUILD) PYTHONPATH=tests $(PYTHON) -m bench.report $(ONLY)
