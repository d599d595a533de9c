// Who called whom, for a panic report. Frame pointers would slow the games, so a table gives each frame's size.
#pragma once

#include <stdint.h>

#include "kernel/base/fixed_vector.h"

namespace call_stack {

// The addresses of the calls in progress, innermost first. A call that ends its function leaves no trace.
using Calls = FixedVector<uintptr_t, 21>;
Calls at(uintptr_t eip, uintptr_t esp);

// Whether that instruction is a direct call or a jump back, where the table is exact. Every loop has one.
bool is_exact_at(uintptr_t eip);

}  // namespace call_stack
