#pragma once

#include "kernel/fs/fat12.h"

// Reads the entries of an opened directory in turn, the volume label among them.
class Directory {
public:
    Directory(const Fat12& volume, const FileEntry& directory) : volume_(volume), directory_(directory) {}

    // Nothing at the end, or after an error.
    Optional<FileEntry> next();
    Error error() const { return error_; }

private:
    const Fat12& volume_;
    FileEntry directory_;
    uint32_t offset_ = 0;
    Error error_ = no_error;
    Array<uint8_t, sector_bytes> sector_{};
};

// Finds and opens a file or directory by short names in any letter case, such as "a:\notes/todo.txt".
Error open_path(const Fat12& volume, StringView path, FileEntry& found);
