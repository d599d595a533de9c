// The two 8237 DMA controllers. Channels 0 to 3 move bytes, and 5 to 7 words.
#pragma once

#include "kernel/base/span.h"

namespace isa_dma {

// A transfer must lie in the first 16 MB, and cannot cross from one such page to the next.
constexpr uintptr_t page_bytes = 64 * 1024;

// Gives `ring` to the channel's device as it asks for it, again and again.
void send_for_ever(int channel, Bytes ring);
void stop(int channel);
// Of this lap. Interrupts must be off, if a handler uses DMA too.
size_t bytes_left(int channel);

}  // namespace isa_dma
