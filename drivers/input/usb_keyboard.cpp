#include "drivers/input/usb_keyboard.h"

#include "drivers/board/pit.h"
#include "drivers/input/key_decoder.h"
#include "kernel/base/array.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/cpu.h"

// In kernel/x86/key_intercept.asm.
struct InterceptedKeys {
    uint8_t count;
    uint8_t scancodes[UINT8_MAX];
};

extern "C" InterceptedKeys* key_intercept_install();

namespace usb_keyboard {
namespace {

constexpr bios::Service timer_interrupt{0x08};
constexpr bios::Service pci_bios{0x1A};
constexpr uint32_t check_pci = 0xB101;
constexpr uint32_t pci_signature = 'P' | 'C' << 8 | 'I' << 16 | ' ' << 24;
constexpr uint32_t find_pci_class = 0xB103;
constexpr Array<uint32_t, 4> usb_classes{0x0C0300, 0x0C0310, 0x0C0320, 0x0C0330};  // UHCI, OHCI, EHCI and xHCI.

constexpr uint16_t keystrokes_head = 0x41A;
constexpr uint16_t keystrokes_tail = 0x41C;
constexpr uint32_t take_keystroke = 0x1000;

InterceptedKeys* intercepted;
uint32_t last_tick;

}  // namespace

bool possible() {
    if (bios::call(pci_bios, {.eax = check_pci}).edx != pci_signature) return false;
    for (const uint32_t kind : usb_classes) {
        const bios::Registers found = bios::call(pci_bios, {.eax = find_pci_class, .ecx = kind});
        if (!found.carry() && found.ah() == 0) return true;
    }
    return false;
}

void start() { intercepted = key_intercept_install(); }

void poll(void (*receiver)(uint8_t scancode)) {
    if (last_tick == pit::ticks()) return;
    last_tick = pit::ticks();
    const InterruptsOff guard;  // The keyboard controller's interrupt has the same receiver.
    bios::call(timer_interrupt, {});
    for (const uint8_t scancode : Bytes{intercepted->scancodes, intercepted->count}) receiver(scancode);
    if (intercepted->count == sizeof intercepted->scancodes) receiver(KeyDecoder::overrun);
    intercepted->count = 0;

    // A BIOS that does not offer its scancodes gives only keystrokes, which can be tapped but not held.
    if (bios::variable(keystrokes_head) == bios::variable(keystrokes_tail)) return;
    const uint8_t scancode = bios::call(bios::Service::keyboard, {.eax = take_keystroke}).ah();
    if (scancode >= KeyDecoder::released) return;
    receiver(scancode);
    receiver(scancode | KeyDecoder::released);
}

}  // namespace usb_keyboard
