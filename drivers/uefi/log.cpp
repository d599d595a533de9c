#include "drivers/uefi/log.h"

#include "drivers/board/serial.h"
#include "drivers/board/uart.h"
#include "drivers/uefi/firmware.h"

namespace uefi::log {

void init() {
    constexpr uint8_t nothing_answers = 0xFF;
    if (uart::com1[uart::line_status].read() == nothing_answers) return;

    // The firmware's terminal would take what is typed. Opening a port like this stops it, and keeps it from starting
    // again. A handle does not say which port it is, so all are opened.
    EFI_GUID protocol = EFI_SERIAL_IO_PROTOCOL_GUID;
    for (EFI_HANDLE port : handles_with(protocol)) {
        void* unused = nullptr;
        boot().OpenProtocol(port, &protocol, &unused, image(), nullptr, EFI_OPEN_PROTOCOL_EXCLUSIVE);
    }
    serial::init();
}

void print_on_console(StringView text) {
    SIMPLE_TEXT_OUTPUT_INTERFACE* console = system().ConOut;
    if (console == nullptr) return;
    for (const char c : text) {
        CHAR16 letter[] = {static_cast<CHAR16>(c), 0};
        console->OutputString(console, letter);
    }
}

}  // namespace uefi::log
