// Every address means itself. Paging is on only so that bugs fault: null pointers, writes to code and
// stack overflows.
#pragma once

#include <stdint.h>

namespace paging {

void enable();
uintptr_t directory_address();

// Makes memory above the first 4 MB reachable. False if it lies lower, or the page tables have run out.
[[nodiscard]] bool map_device(uintptr_t address, uint32_t bytes);

}  // namespace paging
