// The report of a kernel fault.
#pragma once

#include "kernel/base/string_view.h"

namespace panic {

// In the order of a task state segment.
struct Registers {
    uint32_t eip, eflags, eax, ecx, edx, ebx, esp, ebp, esi, edi;
};

// From here on, every CPU exception and failed assertion is a panic.
void catch_exceptions();

// Each is given the report in turn, with interrupts off. If one faults, the next still has its turn.
using Output = void (*)(StringView report);
void set_outputs(Span<const Output> outputs);
[[noreturn]] void deliver(StringView report);

[[noreturn]] void stop(StringView cause, const Registers& registers);

}  // namespace panic
