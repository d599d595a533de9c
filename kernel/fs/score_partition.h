// Finds where the scores are on a disk that phosphor.iso was written to. docs/formats.md has the layout.
#pragma once

#include "kernel/base/block_device.h"

struct Partition {
    uint32_t first_sector;
    uint32_t sectors;

    constexpr bool operator==(const Partition&) const = default;
};

// It only reads. Any other disk, and a CD, give disk_error::no_drive. What the partition holds is yet to be verified.
ErrorOr<Partition> find_score_partition(BlockDevice& whole_disk);
