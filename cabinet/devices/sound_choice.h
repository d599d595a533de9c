// Which device the sound goes to, and why.
#pragma once

#include "kernel/base/error.h"
#include "kernel/base/fixed_string.h"

namespace sound {

// What the user asked for. The numbers are saved.
enum class Choice : uint8_t { automatic, speaker, adlib, off, digital };

// Times the synthesiser, if there is a card for it. Call it once, at boot.
void measure_speed();
// From now on, digital sound is only for those who ask for it.
void spare_cpu();

// Refuses a device that this machine lacks.
Error choose(Choice choice);
Choice chosen();
// Never `automatic`. A choice that was saved on another machine gives way to what this one has.
Choice device();

// One line for `sysinfo`.
FixedString<100> description();

}  // namespace sound
