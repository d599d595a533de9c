// A FAT12 volume. Files are overwritten in place; only grow_file changes the FAT or a directory.
#pragma once

#include "kernel/base/array.h"
#include "kernel/fs/disk_problem.h"
#include "kernel/fs/file_entry.h"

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
    DiskProblem mount(BlockDevice& device);

    // The label in the boot sector; empty if there is none.
    StringView boot_label() const { return boot_label_; }
    uint32_t serial_number() const { return serial_number_; }
    uint32_t capacity_bytes() const { return (cluster_end_ - first_cluster) * cluster_sectors_ * sector_bytes; }
    uint32_t free_bytes() const;
    FileEntry root() const;

    // Checks that the file's chain is whole and as long as its size, and gives a directory its size.
    DiskProblem open(FileEntry& file) const;
    // Whole sectors of an opened file, which must have them.
    DiskProblem read(const FileEntry& file, uint32_t sector, Span<uint8_t> buffer) const;
    DiskProblem write(const FileEntry& file, uint32_t sector, Bytes buffer) const;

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
    DiskProblem compare_fat_copies(const ClusterMap* only = nullptr) const;

    // In memory, until write_fat.
    void set_next_cluster(uint32_t cluster, uint32_t next);
    // Writes the sectors that differ, a copy at a time, so that one copy is always whole.
    DiskProblem write_fat() const;

private:
    static constexpr size_t fat_bytes_max = 12 * sector_bytes;

    // Sectors that follow each other on the disk.
    struct Run {
        uint32_t first;
        uint32_t count;
    };

    DiskProblem parse_boot_sector(Bytes sector);
    DiskProblem read_sectors(uint32_t first, Span<uint8_t> buffer) const;
    DiskProblem write_sectors(uint32_t first, Bytes buffer) const;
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
