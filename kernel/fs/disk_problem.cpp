#include "kernel/fs/disk_problem.h"

DiskProblem problem_of(DiskStatus status, DiskProblem failure) {
    switch (status) {
        case DiskStatus::ok: return DiskProblem::none;
        case DiskStatus::no_disk: return DiskProblem::no_disk;
        case DiskStatus::write_protected: return DiskProblem::write_protected;
        case DiskStatus::changed: return DiskProblem::changed;
        case DiskStatus::wrong_drive: return DiskProblem::wrong_drive;
        case DiskStatus::failed: break;
    }
    return failure;
}

StringView explain(DiskProblem problem) {
    switch (problem) {
        case DiskProblem::none: break;
        case DiskProblem::no_drive: return "there is no floppy drive";
        case DiskProblem::no_disk: return "there is no disk in the drive";
        case DiskProblem::write_protected: return "the disk is write-protected";
        case DiskProblem::changed: return "the disk was changed";
        case DiskProblem::unreadable: return "the disk cannot be read";
        case DiskProblem::unwritable: return "the disk cannot be written";
        case DiskProblem::wrong_drive: return "the drive cannot read a disk of this size";
        case DiskProblem::not_fat12: return "the disk is not formatted as FAT12";
        case DiskProblem::damaged_disk: return "the disk's file system is damaged";
        case DiskProblem::disk_full: return "the disk is full";
        case DiskProblem::not_found: return "no such file";
        case DiskProblem::is_directory: return "it is a directory";
        case DiskProblem::utf16: return "it is UTF-16; save it as UTF-8 or ANSI";
        case DiskProblem::not_text: return "it is not text: it has NUL bytes";
        case DiskProblem::foreign: return "the disk is not a Phosphor disk";
        case DiskProblem::swapped: return "the disk was swapped";
        case DiskProblem::no_save_file: return "the disk has no SAVE.DAT";
        case DiskProblem::read_only: return "SAVE.DAT is marked read-only";
        case DiskProblem::short_save: return "SAVE.DAT has been cut short";
        case DiskProblem::damaged_save: return "SAVE.DAT is damaged";
        case DiskProblem::newer_save: return "SAVE.DAT is from a newer Phosphor";
        case DiskProblem::save_full: return "SAVE.DAT is full";
        case DiskProblem::damaged_replay: return "the saved recording is damaged";
        case DiskProblem::replay_left_out: return "a replay, though the scores were";
    }
    return {};
}
