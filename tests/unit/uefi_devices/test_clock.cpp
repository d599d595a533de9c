#include "tests/unit/uefi_devices/test_clock.h"

#include "drivers/uefi/clock.h"

uint64_t uefi::clock::elapsed(uint32_t hertz) { return ++test_microseconds * hertz / 1'000'000; }
