// The interrupt descriptor table.
#pragma once

#include <stdint.h>

namespace idt {

// As in kernel/x86/segments.asm.
enum Selector : uint16_t { code_segment = 0x08, data_segment = 0x10, kernel_task = 0x28, rescue_task = 0x30 };

using Stub = void (*)();

void load();
void set_stub(int vector, Stub stub);
void set_task(int vector, Selector task);

// With no table, the next interrupt is a triple fault, which resets a PC.
[[noreturn]] void triple_fault();

}  // namespace idt
