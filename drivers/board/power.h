#pragma once

namespace power {

[[noreturn]] void reboot();

// Returns only if the machine cannot switch itself off.
void switch_off();

}  // namespace power
