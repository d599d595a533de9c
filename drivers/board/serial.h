// COM1 at 115200 8N1.
#pragma once

#include "kernel/base/string_view.h"

namespace serial {

void init();

// Queues the bytes as they are, and never waits: what does not fit is dropped.
void write(StringView text);
size_t write_room();

// Waits until all that is queued has gone. Works with interrupts off.
void flush();

// Sends a report on lines of its own, and waits until it has gone.
void write_panic(StringView report);

// For when the kernel cannot start: sets the port up and sends this, with no need of interrupts or the bss.
void write_last_words(StringView text);

// Holds back what may be an echo of the first words sent, and releases the port if it is one.
Optional<uint8_t> read();

// Gives COM1 up, for a mouse. Afterwards writes vanish and reads give nothing.
void release();

}  // namespace serial
