#pragma once

#include "kernel/base/block_device.h"
#include "kernel/base/string_view.h"

// Everything that can stand between a command and a file.
// clang-format off
enum class [[nodiscard]] DiskProblem : uint8_t {
    none,
    no_drive, no_disk, wrong_drive, write_protected, changed, unreadable, unwritable,  // The drive.
    not_fat12, damaged_disk, disk_full, not_found, is_directory, utf16, not_text,      // Any file.
    foreign, swapped, no_save_file, read_only, short_save,                             // SAVE.DAT.
    damaged_save, newer_save, save_full, damaged_replay, replay_left_out,
};
// clang-format on

// `failure` stands for DiskStatus::failed.
DiskProblem problem_of(DiskStatus status, DiskProblem failure);

// Such as "the disk is write-protected"; empty for none.
StringView explain(DiskProblem problem);

// Returns from the calling function if the step met a problem.
#define TRY(step)                                                                 \
    do {                                                                          \
        if (const DiskProblem met = (step); met != DiskProblem::none) return met; \
    } while (false)
