// What the loader tells the kernel.
#pragma once

#include "drivers/disk/disk.h"
#include "kernel/base/fixed_string.h"

struct Handover {
    uint32_t memory_kilobytes = 0;   // Up to the first hole above 1 MB.
    Optional<disk::Drive> drive;     // Only from the floppy loader.
    Optional<uint8_t> whole_disk{};  // The drive that Multiboot read the kernel from, unless from a partition.
    bool plain_vga = false;
    bool no_hlt = false;
    FixedString<200> first_command{};  // What follows " -- " on a Multiboot command line.

    StringView origin() const;
};

// The report may lie anywhere, even in the bss, so call this before anything else.
Handover read_handover(uint32_t magic, const void* report);

// For a Multiboot loader that ran under UEFI, or on other firmware that is not a PC BIOS. Says so on COM1, and on the
// screen if the loader has described one. It needs no bss, and must come before paging.
[[noreturn]] void stop_for_lack_of_bios(const void* multiboot_report);
