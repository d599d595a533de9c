#pragma once

#include <stdint.h>

// What uefi::clock says. Each look at it takes one, so that a wait ends.
inline uint64_t test_microseconds;

inline void pass_milliseconds(uint64_t milliseconds) { test_microseconds += milliseconds * 1000; }
