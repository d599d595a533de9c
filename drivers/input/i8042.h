// The keyboard controller, which may be missing or stuck.
#pragma once

#include "kernel/x86/cpu.h"

namespace i8042 {

constexpr Port data{0x60};
constexpr Port status{0x64};
constexpr Port command{0x64};

constexpr uint8_t output_full = 1 << 0;
constexpr uint8_t input_full = 1 << 1;
constexpr uint8_t from_mouse = 1 << 5;  // On an AT's controller: the keyboard did not take a byte.

enum Command : uint8_t {
    read_configuration = 0x20,
    write_configuration = 0x60,
    disable_mouse_port = 0xA7,
    enable_mouse_port = 0xA8,
    test_mouse_port = 0xA9,
    disable_keyboard = 0xAD,
    enable_keyboard = 0xAE,
    pretend_mouse_sent = 0xD3,
    send_to_mouse = 0xD4,
    pulse_reset_line = 0xFE,
};

bool present();

// To `data` or `command`. False if the controller would not take it.
bool send(Port port, uint8_t value);

using Receiver = void (*)(uint8_t byte);
void listen_to_keyboard(Receiver receiver);
void listen_to_mouse(Receiver receiver);

// Passes on the byte that is waiting, if any. There is room for only one, so it is taken even if nobody listens.
void serve();

}  // namespace i8042
