#include "kernel/x86/interrupts.h"

#include "kernel/base/array.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/pic.h"

namespace idt {
namespace {

enum class GateType : uint16_t { task = 0x8500, interrupt = 0x8E00 };

struct Gate {
    uint16_t offset_low;
    Selector selector;
    GateType type;
    uint16_t offset_high;
};

alignas(8) Array<Gate, pic::first_vector + pic::irq_count> gates;

void load_table(const Gate* first, uint16_t limit) {
    const struct [[gnu::packed]] {
        uint16_t limit;
        const Gate* first;
    } pointer{limit, first};
    asm volatile("lidt %0" : : "m"(pointer) : "memory");
}

}  // namespace

void load() { load_table(gates.data(), sizeof gates - 1); }

void set_stub(int vector, Stub stub) {
    const auto address = reinterpret_cast<uintptr_t>(stub);
    gates[vector] = {static_cast<uint16_t>(address), code_segment, GateType::interrupt,
                     static_cast<uint16_t>(address >> 16)};
}

void set_task(int vector, Selector task) { gates[vector] = {0, task, GateType::task, 0}; }

void triple_fault() {
    load_table(nullptr, 0);
    asm volatile("int3");
    halt_for_ever();
}

}  // namespace idt

extern "C" const idt::Stub irq_stubs[pic::irq_count];

namespace {

Array<void (*)(), pic::irq_count> handlers;
volatile bool interrupted;
bool halting;

}  // namespace

// Handlers run with interrupts off, so the PIC can be told first. True if the interrupted code is stuck.
extern "C" bool handle_irq(int irq) {
    interrupted = true;
    if (pic::acknowledge(irq) && handlers[irq] != nullptr) handlers[irq]();
    return watchdog::ticks >= watchdog::ticks_max;
}

namespace interrupts {

void init(bool use_hlt) {
    halting = use_hlt;
    for (int irq = 0; irq < pic::irq_count; ++irq) idt::set_stub(pic::first_vector + irq, irq_stubs[irq]);
    pic::init();
    asm volatile("sti" : : : "memory");
}

void set_irq_handler(int irq, void (*handler)()) {
    const InterruptsOff guard;
    handlers[irq] = handler;
    pic::set_enabled(irq, handler != nullptr);
}

void wait() {
    watchdog::reset();
    if (halting) {
        asm volatile("sti; hlt" : : : "memory");
        return;
    }
    interrupted = false;
    while (!interrupted) asm volatile("sti" : : : "memory");
}

}  // namespace interrupts
