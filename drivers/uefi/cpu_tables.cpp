#include "drivers/uefi/cpu_tables.h"

#include "drivers/uefi/memory_map.h"
#include "kernel/base/algorithm.h"
#include "kernel/base/array.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/fault_causes.h"

namespace {
constexpr int vector_count = 256;
}

// Shared with interrupt_stubs.asm.
extern "C" {
extern void (*const interrupt_stubs[vector_count])();
uintptr_t firmware_handlers[vector_count];
}

namespace uefi::cpu_tables {
namespace {

struct [[gnu::packed]] TablePointer {
    uint16_t limit;
    void* first;
};

struct Gate {
    uint16_t offset_low;
    uint16_t selector;
    uint8_t stack;  // 0 for the one in use, or else which of the task state's.
    uint8_t type;
    uint16_t offset_middle;
    uint32_t offset_high;
    uint32_t reserved;

    uintptr_t offset() const { return uintptr_t{offset_high} << 32 | uintptr_t{offset_middle} << 16 | offset_low; }
};
constexpr uint8_t gate_present = 0x80;
constexpr uint8_t interrupt_gate = gate_present | 0x0E;

struct [[gnu::packed]] TaskState {
    uint32_t reserved_and_inner_stacks[9];
    uintptr_t interrupt_stacks[7];
    uint32_t reserved_and_io_map[3];
};

constexpr size_t segments_max = 8192;
constexpr size_t task_entries = 2;

Array<Gate, vector_count> gates;
Array<uint64_t, segments_max> segments;
TaskState task;
alignas(16) uint8_t rescue_stack[256 * 1024];  // The firmware's drivers run on it while a report is shown.

// A fault with no stack left needs a task state, which names another.
void load_segments() {
    constexpr uint64_t available_task = 0x89;
    TablePointer table{};
    asm volatile("sgdt %0" : "=m"(table));
    const size_t count = min((table.limit + size_t{1}) / sizeof(uint64_t), segments_max - task_entries);
    __builtin_memcpy(segments.data(), table.first, count * sizeof(uint64_t));

    task.interrupt_stacks[0] = address_of(&rescue_stack + 1);
    const uint64_t base = address_of(&task);
    segments[count] = (sizeof task - 1) | (base & 0xFFFFFF) << 16 | available_task << 40 | (base >> 24 & 0xFF) << 56;
    segments[count + 1] = base >> 32;
    table = {static_cast<uint16_t>((count + task_entries) * sizeof(uint64_t) - 1), segments.data()};
    asm volatile("lgdt %0; ltr %w1" : : "m"(table), "r"(count * sizeof(uint64_t)) : "memory");
}

void load_gates() {
    TablePointer table{};
    asm volatile("sidt %0" : "=m"(table));
    const auto* theirs = static_cast<const Gate*>(table.first);
    const int count = static_cast<int>((table.limit + 1) / sizeof(Gate));
    for (int vector = 0; vector < vector_count; ++vector) {
        if (vector >= fault::exception_count) {
            if (vector >= count || (theirs[vector].type & gate_present) == 0) continue;
            firmware_handlers[vector] = theirs[vector].offset();
        }
        set_stub(vector, interrupt_stubs[vector]);
    }
    table = {sizeof gates - 1, gates.data()};
    asm volatile("lidt %0" : : "m"(table) : "memory");
}

}  // namespace

void load() {
    const InterruptsOff guard;
    load_segments();
    load_gates();
}

void set_stub(int vector, void (*stub)()) {
    const auto address = reinterpret_cast<uintptr_t>(stub);
    Gate& gate = gates[vector];
    asm("mov %%cs, %0" : "=r"(gate.selector));
    gate.offset_low = address;
    gate.offset_middle = address >> 16;
    gate.offset_high = address >> 32;
    gate.stack = vector < fault::exception_count ? 1 : 0;
    gate.type = interrupt_gate;
}

}  // namespace uefi::cpu_tables
