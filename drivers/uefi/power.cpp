#include "drivers/board/power.h"

#include "drivers/board/serial.h"
#include "drivers/uefi/firmware.h"
#include "kernel/x86/cpu.h"

namespace power {
namespace {

void reset(EFI_RESET_TYPE type) {
    serial::flush();
    uefi::system().RuntimeServices->ResetSystem(type, EFI_SUCCESS, 0, nullptr);
}

}  // namespace

void reboot() {
    reset(EfiResetCold);
    halt_for_ever();
}

void switch_off() { reset(EfiResetShutdown); }

}  // namespace power
