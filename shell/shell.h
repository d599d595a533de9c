#pragma once

#include "kernel/base/string_view.h"

namespace shell {

// Starts the console, and shows the banner.
void greet();

// Reads the saves, runs `first_command` or else STARTUP.TXT, and then reads and runs commands until the PC restarts.
[[noreturn]] void run(StringView first_command = {});

// Replaces the screen with a panic report. Safe with interrupts off, whatever was being drawn.
void show_panic(StringView text);

}  // namespace shell
