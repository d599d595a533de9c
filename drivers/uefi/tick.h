// The firmware owns the interrupt controllers, so devices are polled on its timer's tick.
#pragma once

#include "kernel/base/string_view.h"

namespace uefi::tick {

void start();

// The handler is called about every millisecond; or, where the firmware's tick cannot be made that fast, on each tick
// and each `wait`. It interrupts other code, at TPL_NOTIFY, so InterruptsOff and RaisedPriority(TPL_NOTIFY) both keep
// it away.
void call_each(void (*handler)());

// Halts until the next interrupt, which is at most 10 ms away.
void wait();

// A fault within a tick never returns from it, and no other would come. Call this after each `wait`, since newer
// OVMF leaves the work of every later tick to the one that is unfinished.
void resume_after_fault();

// How it waits, in a few words.
StringView description();

}  // namespace uefi::tick
