#pragma once

#include "kernel/base/string_view.h"

namespace shell {

// Starts the console and the optional devices, then reads and runs commands for ever.
[[noreturn]] void run();

// Until another command has been run, a prompt that is left alone gives way to attract mode.
void expect_visitors();

// Replaces the screen with a panic report. Safe with interrupts off, whatever was being drawn.
void show_panic(StringView report);

}  // namespace shell
