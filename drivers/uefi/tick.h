// The firmware owns the interrupt controllers, so devices are polled on its timer's tick.
#pragma once

namespace uefi::tick {

void start();

// The handler is called about every millisecond, and at least every 10 while Phosphor waits. It interrupts other code,
// at TPL_NOTIFY, so InterruptsOff and RaisedPriority(TPL_NOTIFY) both keep it away.
void call_each(void (*handler)());

// Halts until the next interrupt, which is at most 10 ms away.
void wait();

}  // namespace uefi::tick
