#pragma once

#include <stdint.h>

// Rounded down.
uint32_t square_root(uint32_t square);
// Good to one part in 32,768.
uint32_t wide_square_root(uint64_t square);
