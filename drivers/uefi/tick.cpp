#include "drivers/uefi/tick.h"

#include "drivers/uefi/alarm.h"
#include "drivers/uefi/apic.h"
#include "drivers/uefi/firmware.h"
#include "drivers/uefi/pi_protocols.h"
#include "kernel/base/array.h"
#include "kernel/x86/cpu.h"
#include "kernel/x86/interrupts.h"

// interrupt_stubs.asm counts it down, and panics at zero.
extern "C" {
uint32_t interrupts_until_stuck;
}

namespace uefi::tick {
namespace {

// The firmware's timers count in units of 100 ns.
constexpr uint64_t millisecond = 10'000;
constexpr uint64_t unknown_period = UINT64_MAX;

enum class Waking : uint8_t { never_halts, by_tick, by_alarm };

Waking waking;
EFI_EVENT event;
uint32_t ticks_when_stuck;
constinit FixedVector<void (*)(), 8> handlers;
constinit Array<void (*)(), 16> irq_handlers{};

// UEFI does not say how often the firmware ticks, and some tick every 55 ms. A faster tick also makes their USB drivers
// answer sooner. Returns the period that there now is.
uint64_t ask_for_period(uint64_t wanted) {
    auto* timer = find_protocol<TimerProtocol>(TimerProtocol::guid);
    if (timer == nullptr) return unknown_period;
    timer->set_period(timer, wanted);
    UINT64 period = 0;
    return failed(timer->get_period(timer, &period)) || period == 0 ? unknown_period : period;
}

Waking choose_waking(uint64_t period) {
    // UEFI says that they are on. U-Boot has no handlers for them, and runs its timers within Stall.
    if (!interrupts_are_on()) return Waking::never_halts;
    if (period <= 2 * millisecond) return Waking::by_tick;
    if (alarm::start()) return Waking::by_alarm;
    return period < 11 * millisecond ? Waking::by_tick : Waking::never_halts;
}

[[gnu::force_align_arg_pointer]] void EFIAPI on_tick(EFI_EVENT /*event*/, void* /*context*/) {
    const SseSaved guard;
    // Here the count only tells whether the watchdog has been reset since the last tick.
    if (watchdog::ticks == 0) interrupts_until_stuck = ticks_when_stuck;
    watchdog::ticks = 1;
    for (const auto handler : irq_handlers)
        if (handler != nullptr) handler();
    for (const auto handler : handlers) handler();
}

}  // namespace

void start() {
    const uint64_t period = ask_for_period(millisecond);
    waking = choose_waking(period);
    ticks_when_stuck = watchdog::seconds_max * 1000 * millisecond / (period == unknown_period ? millisecond : period);
    boot().CreateEvent(EVT_TIMER | EVT_NOTIFY_SIGNAL, TPL_NOTIFY, on_tick, nullptr, &event);
    boot().SetTimer(event, TimerPeriodic, 0);  // Which means every tick.
}

void call_each(void (*handler)()) {
    const RaisedPriority guard(TPL_NOTIFY);
    handlers.push_back(handler);
}

void wait() {
    constexpr UINTN spin_microseconds = 1000;
    watchdog::reset();
    if (waking == Waking::by_alarm) alarm::set_on(true);
    if (waking == Waking::never_halts) boot().Stall(spin_microseconds);
    else asm volatile("sti; hlt" : : : "memory");
    if (waking == Waking::by_alarm) alarm::set_on(false);
    if (waking != Waking::by_tick) boot().SignalEvent(event);
}

// The tick may come by either controller. Ending an interrupt when there is none does no harm.
void resume_after_fault() {
    constexpr Port pic_command{0x20};
    constexpr uint8_t pic_end_of_interrupt = 0x20;
    constexpr int nested_max = 2;  // The alarm, within the tick.
    boot().RaiseTPL(TPL_HIGH_LEVEL);
    pic_command.write(pic_end_of_interrupt);
    for (int ended = 0; ended < nested_max && apic::find(); ++ended) apic::write(apic::end_of_interrupt, 0);
    boot().RestoreTPL(TPL_APPLICATION);
}

StringView description() {
    constexpr StringView ways[] = {"no timer lets it halt", "woken by the firmware", "woken by its own timer"};
    return ways[static_cast<size_t>(waking)];
}

}  // namespace uefi::tick

// For the PC's own drivers. Their handlers must bear being called when nothing has happened.
void interrupts::set_irq_handler(int irq, void (*handler)()) { uefi::tick::irq_handlers[irq] = handler; }
