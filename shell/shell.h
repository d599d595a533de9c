#pragma once

#include "kernel/base/string_view.h"

namespace shell {

// Starts the console, and shows the banner.
void greet();

// Reads the saves, runs `first_command` or else STARTUP.TXT, and then reads and runs commands until the PC restarts.
[[noreturn]] void run(StringView first_command = {});

// Until another command has been run, a prompt that is left alone gives way to attract mode.
void expect_visitors();

// Replaces the screen with a panic report. Safe with interrupts off, whatever was being drawn.
void show_panic(StringView report);

}  // namespace shell
