// The two 8259 interrupt controllers. Call these with interrupts off.
#pragma once

#include <stdint.h>

namespace pic {

constexpr int irq_count = 16;
constexpr int first_vector = 0x20;  // The BIOS leaves IRQ 0 on the double fault's vector.

// Moves the IRQs to first_vector, all masked.
void init();
void set_enabled(int irq, bool enabled);

// False if the request was spurious, and so must not be handled.
[[nodiscard]] bool acknowledge(int irq);
bool timer_pending();

// In between, requests are kept, and come afterwards. The clocks are the timer and the real-time clock.
uint16_t hold_all(bool but_clocks);
void release(uint16_t lines);

// In between, the lines that the BIOS had open at boot are open again, less the kernel's own devices.
// The timer's, the keyboard's and a PS/2 mouse's stay open.
void lend_to_bios();
void take_back();

}  // namespace pic
