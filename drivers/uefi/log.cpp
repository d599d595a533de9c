#include "drivers/uefi/log.h"

#include "drivers/board/serial.h"
#include "drivers/uefi/firmware.h"

namespace uefi::log {

void init() {
    // The firmware's terminal driver would take what is typed.
    for (EFI_HANDLE port : handles_with(EFI_SERIAL_IO_PROTOCOL_GUID))
        boot().DisconnectController(port, nullptr, nullptr);
    serial::init();
}

}  // namespace uefi::log
