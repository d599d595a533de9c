#include "drivers/uefi/tick.h"

#include "drivers/uefi/firmware.h"
#include "kernel/x86/interrupts.h"

namespace uefi::tick {
namespace {

constexpr uint64_t wanted_period = 10'000;  // In the firmware's units of 100 ns.

constinit FixedVector<void (*)(), 8> handlers;

void EFIAPI on_tick(EFI_EVENT /*event*/, void* /*context*/) {
    for (const auto handler : handlers) handler();
}

}  // namespace

void start() {
    EFI_EVENT event = nullptr;
    boot().CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_NOTIFY, on_tick, nullptr, &event);
    boot().SetTimer(event, TimerPeriodic, wanted_period);
}

void call_each(void (*handler)()) {
    const RaisedPriority guard(TPL_NOTIFY);
    handlers.push_back(handler);
}

void wait() { asm volatile("sti; hlt" : : : "memory"); }

}  // namespace uefi::tick

// For the PC's own drivers. Their handlers must bear being called when nothing has happened.
void interrupts::set_irq_handler(int /*irq*/, void (*handler)()) {
    if (handler != nullptr) uefi::tick::call_each(handler);
}
