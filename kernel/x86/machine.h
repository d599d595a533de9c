// What was found out about this PC at boot.
#pragma once

#include "kernel/x86/cpu_name.h"

namespace machine {

void init(uint32_t memory_kilobytes, StringView booted_from);

// False under UEFI. It reads page 0, so it must come before paging.
bool has_bios();
bool has_micro_channel();  // Asks the BIOS, so it needs no `init`.

uint32_t memory_kilobytes();
uint32_t kernel_kilobytes();  // Code, data and stack.
StringView booted_from();     // Such as "floppy" or "Multiboot".

}  // namespace machine
