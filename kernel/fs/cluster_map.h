#pragma once

#include "kernel/fs/fat12.h"

// Which clusters belong to the other files and directories on a volume, so that writing one file can harm none.
class ClusterMap {
public:
    // Of everything but `spared`, an entry of the root directory, which may be null.
    Error build(const Fat12& volume, const FileEntry* spared);

    bool taken(uint32_t cluster) const { return uses_[cluster] != Use::none; }
    // If a file's chain is broken, the rest of it lies in clusters that look free.
    bool complete() const { return complete_; }

private:
    enum class Use : uint8_t { none, taken, directory_to_search };

    Error search(const Fat12& volume, const FileEntry& opened, const FileEntry* spared);

    Array<Use, 1 << 12> uses_{};  // For every value that fits a FAT entry.
    bool complete_ = true;
};
