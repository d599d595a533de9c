#pragma once

#include "kernel/base/block_device.h"
#include "kernel/base/optional.h"

namespace disk {

// How to reach a disk through the BIOS. The floppy loader fills one in, so the layout is fixed.
struct [[gnu::packed]] Drive {
    uint8_t number = 0;
    bool has_lba = false;
    uint16_t sectors_per_track = 18;
    uint16_t heads = 2;
    uint32_t first_sector = 0;       // Of the partition, if there is one. The loader of 1.0.0 has zeros here.
    uint32_t partition_sectors = 0;  // Means nothing if first_sector is 0.

    bool is_floppy() const { return number < 0x80; }
};

// If the ISO was written to that drive, its partition for scores.
Optional<Drive> score_partition_on(uint8_t number);

// Without a boot drive, it takes drive A:.
void init(Optional<Drive> boot_drive);

// The boot disk or partition, or else drive A:. Null if there is no such drive.
// Each call on it stalls the clock, so never use it during a game.
// A floppy's geometry is learnt whenever its sector 0 is read, so begin each job with that.
// Reads too report a disk change, once, rather than retry.
BlockDevice* home();

// Call after the last read or write of a job.
void stop_motor();

}  // namespace disk
