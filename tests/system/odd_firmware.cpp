// Runs before uefi_main, and gives OVMF a habit of other firmware. ovmf.py writes its name into the program.
#include "drivers/uefi/firmware.h"
#include "drivers/uefi/keyboard.h"
#include "drivers/uefi/pi_protocols.h"
#include "drivers/uefi/tick.h"
#include "kernel/base/string_view.h"
#include "kernel/x86/cpu.h"

char habit_field[32] = "HABIT:";

namespace {

using uefi::CpuProtocol;
using uefi::TimerProtocol;

EFI_STATUS EFIAPI refuse(TimerProtocol* /*timer*/, UINT64 /*period*/) { return EFI_UNSUPPORTED; }

TimerProtocol& tick_every_55_milliseconds() {
    auto* timer = uefi::find_protocol<TimerProtocol>(TimerProtocol::guid);
    timer->set_period(timer, 549'254);
    return *timer;
}

// OVMF ticks by the local APIC. Its handler will not answer the PIC, so that answers itself.
void tick_by_the_8254() {
    constexpr Port pic_command{0x20};
    constexpr Port pic_data{0x21};
    constexpr Port pit_channel_0{0x40};
    constexpr Port pit_control{0x43};
    constexpr uint8_t begin_setup = 0x11;
    constexpr uint8_t second_on_irq_2 = 0x04;
    constexpr uint8_t ends_by_itself = 0x03;
    constexpr uint8_t only_irq_0 = 0xFE;
    constexpr uint8_t rate_generator = 0x34;
    constexpr uint32_t masked = 1 << 16;

    const InterruptsOff guard;
    volatile uint32_t& apic_timer = *reinterpret_cast<uint32_t*>(0xFEE00320);
    const uint8_t setup[] = {static_cast<uint8_t>(apic_timer), second_on_irq_2, ends_by_itself, only_irq_0};
    apic_timer = apic_timer | masked;
    pic_command.write(begin_setup);
    for (const uint8_t word : setup) pic_data.write(word);
    pit_control.write(rate_generator);
    pit_channel_0.write(0);
    pit_channel_0.write(0);
}

EFI_STALL usual_stall;

EFI_STATUS EFIAPI leave_interrupts(CpuProtocol* /*cpu*/) { return EFI_SUCCESS; }

EFI_STATUS EFIAPI stall_with_interrupts(UINTN microseconds) {
    const InterruptsOff restore;
    asm volatile("sti");
    return usual_stall(microseconds);
}

// As U-Boot does.
void tick_only_within_stall() {
    uefi::find_protocol<CpuProtocol>(CpuProtocol::guid)->enable_interrupts = leave_interrupts;
    usual_stall = uefi::boot().Stall;
    uefi::boot().Stall = stall_with_interrupts;
    asm volatile("cli");
}

void hide_framebuffers() {
    for (EFI_HANDLE handle : uefi::handles_with(EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID)) {
        auto& mode = *uefi::protocol_on<EFI_GRAPHICS_OUTPUT_PROTOCOL>(handle, EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID)->Mode;
        mode.Info->PixelFormat = PixelBltOnly;
        mode.FrameBufferBase = 0;
    }
}

void fault_once_on_f9() {
    static bool faulted;
    if (faulted || !uefi::keyboard::held().contains(Key::f9)) return;
    faulted = true;
    __builtin_trap();
}

EFI_STATUS EFIAPI ignore(UINTN /*seconds*/, UINT64 /*code*/, UINTN /*size*/, CHAR16* /*data*/) { return EFI_SUCCESS; }

}  // namespace

extern "C" void __real_uefi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE* system);

extern "C" void __wrap_uefi_main(EFI_HANDLE image, EFI_SYSTEM_TABLE* system) {
    const StringView habit = habit_field + sizeof "HABIT";
    if (habit == "keeps its watchdog") system->BootServices->SetWatchdogTimer = ignore;
    uefi::init(image, system);
    if (habit == "slow tick") tick_every_55_milliseconds();
    if (habit == "fixed 8254 tick" || habit == "fixed APIC tick") tick_every_55_milliseconds().set_period = refuse;
    if (habit == "fixed 8254 tick") tick_by_the_8254();
    if (habit == "no interrupts") tick_only_within_stall();
    if (habit == "only Blt") hide_framebuffers();
    if (habit == "faults in a tick") uefi::tick::call_each(fault_once_on_f9);
    __real_uefi_main(image, system);
}
