#include "kernel/x86/interrupts.h"

#include "kernel/base/array.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/idt.h"
#include "kernel/x86/pic.h"

extern "C" const idt::Stub irq_stubs[pic::irq_count];

namespace {

Array<void (*)(), pic::irq_count> handlers;
volatile bool interrupted;
bool halting;

}  // namespace

// Handlers run with interrupts off, so the PIC can be told first.
extern "C" void handle_irq(int irq) {
    interrupted = true;
    if (pic::acknowledge(irq) && handlers[irq] != nullptr) handlers[irq]();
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
    if (halting) {
        asm volatile("sti; hlt" : : : "memory");
        return;
    }
    interrupted = false;
    while (!interrupted) asm volatile("sti" : : : "memory");
}

}  // namespace interrupts
