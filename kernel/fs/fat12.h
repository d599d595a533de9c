// A FAT12 volume. Files are overwritten in place; only grow_file changes the FAT or a directory.
#pragma once

#include "kernel/base/array.h"
#include "kernel/base/block_device.h"
#include "kernel/fs/file_entry.h"

namespace file_error {
inline constexpr ErrorKind not_fat12{"the disk is not formatted as FAT12"};
inline constexpr ErrorKind damaged_disk{"the disk's file system is damaged"};
inline constexpr ErrorKind disk_full{"the disk is full"};
inline constexpr ErrorKind not_found{"no such file"};
inline constexpr ErrorKind is_directory{"it is a directory"};
inline constexpr ErrorKind utf16{"it is UTF-16; save it as UTF-8 or ANSI"};
inline constexpr ErrorKind not_text{"it is not text: it has NUL bytes"};
}  // namespace file_error

constexpr uint32_t sectors_for(uint32_t bytes) { return bytes / sector_bytes + (bytes % sector_bytes != 0 ? 1 : 0); }

class ClusterMap;

class Fat12 {
public:
    static constexpr uint32_t first_cluster = 2;
    static constexpr uint32_t clusters_max = 4084;  // One more would make it FAT16.
    // Entries of the FAT that name no cluster.
    static constexpr uint32_t free_cluster = 0;
    static constexpr uint32_t bad_cluster = 0xFF7;
    static constexpr uint32_t end_of_chain = 0xFFF;

    // Reads the boot sector and the FAT. Call it again whenever the disk may have been changed.
    Error mount(BlockDevice& device);

    // The label in the boot sector; empty if there is none.
    StringView boot_label() const { return boot_label_; }
    uint32_t serial_number() const { return serial_number_; }
    uint32_t capacity_bytes() const { return (cluster_end_ - first_cluster) * cluster_sectors_ * sector_bytes; }
    uint32_t free_bytes() const;
    FileEntry root() const;

    // Checks that the file's chain is whole and as long as its size, and gives a directory its size.
    Error open(FileEntry& file) const;
    // Whole sectors of an opened file, which must have them.
    Error read(const FileEntry& file, uint32_t sector, Span<uint8_t> buffer) const;
    Error write(const FileEntry& file, uint32_t sector, Bytes buffer) const;

    // Clusters run from first_cluster up to, but not including, this.
    uint32_t cluster_end() const { return cluster_end_; }
    uint32_t cluster_sectors() const { return cluster_sectors_; }
    uint32_t clusters_for(uint32_t bytes) const {
        return (sectors_for(bytes) + cluster_sectors_ - 1) / cluster_sectors_;
    }
    bool is_cluster(uint32_t value) const { return value >= first_cluster && value < cluster_end_; }
    // The cluster's entry in the FAT.
    uint32_t next_cluster(uint32_t cluster) const;
    // They must agree on every cluster, or on those that the map has taken.
    Error compare_fat_copies(const ClusterMap* only = nullptr) const;

    // In memory, until write_fat.
    void set_next_cluster(uint32_t cluster, uint32_t next);
    // Writes the sectors that differ, a copy at a time, so that one copy is always whole.
    Error write_fat() const;

private:
    static constexpr size_t fat_bytes_max = 12 * sector_bytes;

    // Sectors that follow each other on the disk.
    struct Run {
        uint32_t first;
        uint32_t count;
    };

    Error parse_boot_sector(Bytes sector);
    size_t fat_bytes() const;
    Run run_at(const FileEntry& file, uint32_t sector, size_t bytes) const;

    BlockDevice* device_ = nullptr;
    FileEntry::Name boot_label_;
    uint32_t serial_number_ = 0;
    uint32_t cluster_sectors_ = 0;
    uint32_t fat_start_ = 0;
    uint32_t fat_sectors_ = 0;
    uint32_t root_start_ = 0;
    uint32_t root_entries_ = 0;
    uint32_t data_start_ = 0;
    uint32_t cluster_end_ = 0;
    Array<uint8_t, fat_bytes_max> fat_;
};
