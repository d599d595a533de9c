// Which of the two displays is in use, and why.
#pragma once

#include "kernel/base/error.h"
#include "kernel/display/screen.h"

namespace display {

// What the user asked for. The numbers are saved.
enum class Choice : uint8_t { automatic, plain, glow };

// At boot, once the saves have been read.
void start();
// If the machine cannot do it, nothing changes.
Error choose(Choice choice);
// How long a glow picture took, in periods of platform::timestamp. False if it has fallen back to plain.
[[nodiscard]] bool keep_up(uint32_t periods);
// The next picture is then too late, whatever it takes.
void fall_behind();

// Null for the plain display.
GlowScreen* glow_screen();
// Whenever this count moves on, platform::screen() needs its palette and its picture again.
int mode_changes();

// Such as "glow (auto)", or "plain (auto): glow needs 11 MB of memory".
FixedString<100> description();

}  // namespace display
