// What the loader tells the kernel.
#pragma once

#include "drivers/disk/disk.h"
#include "kernel/base/string_view.h"

struct Handover {
    uint32_t memory_kilobytes = 0;  // Up to the first hole above 1 MB.
    Optional<disk::Drive> drive;    // Only from the floppy loader.
    bool plain_vga = false;
    bool no_hlt = false;

    StringView origin() const;
};

// The report may lie anywhere, even in the bss, so call this before anything else.
Handover read_handover(uint32_t magic, const void* report);
