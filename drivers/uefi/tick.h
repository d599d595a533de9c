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

// How it waits, in a few words.
StringView description();

}  // namespace uefi::tick
