#include "kernel/fs/fat12.h"

#include "kernel/base/bytes.h"
#include "kernel/fs/cluster_map.h"

namespace {

constexpr size_t parameter_block_offset = 11;
constexpr size_t geometry_bytes = 8;  // Sectors a track, heads and hidden sectors: the driver's business.
constexpr uint8_t has_label_signature = 0x29;
constexpr size_t label_bytes = 11;
constexpr uint32_t first_end_mark = 0xFF8;

// Two 12-bit entries share three bytes.
uint32_t entry_of(Bytes fat, uint32_t cluster) {
    const size_t at = cluster + cluster / 2;
    const uint32_t pair = fat[at] | fat[at + 1] << 8;
    return cluster % 2 == 0 ? pair & 0xFFF : pair >> 4;
}

}  // namespace

Error Fat12::mount(BlockDevice& device) {
    device_ = &device;
    const Span<uint8_t> boot_sector(fat_.data(), sector_bytes);
    Error error = device_->read(0, boot_sector);
    // A change of disk is harmless here, where nothing has been read yet.
    if (error == disk_error::changed) error = device_->read(0, boot_sector);
    TRY(error);
    TRY(parse_boot_sector(boot_sector));
    return device_->read(fat_start_, Span<uint8_t>(fat_).first(fat_bytes()));
}

Error Fat12::parse_boot_sector(Bytes sector) {
    ByteReader reader(sector.subspan(parameter_block_offset));
    const uint32_t bytes_per_sector = reader.u16();
    cluster_sectors_ = reader.u8();
    fat_start_ = reader.u16();
    const uint32_t fat_copies = reader.u8();
    root_entries_ = reader.u16();
    const uint32_t small_total = reader.u16();
    reader.u8();  // The media descriptor.
    fat_sectors_ = reader.u16();
    reader.bytes(geometry_bytes);
    const uint32_t large_total = reader.u32();
    reader.u16();  // The drive number and flags.
    const bool has_label = reader.u8() == has_label_signature;
    serial_number_ = reader.u32();
    boot_label_ = unpadded(reader.bytes(label_bytes));
    if (!has_label || boot_label_ == "NO NAME") boot_label_.clear();

    const uint32_t total = small_total != 0 ? small_total : large_total;
    root_start_ = fat_start_ + fat_copies * fat_sectors_;
    data_start_ = root_start_ + sectors_for(root_entries_ * FileEntry::bytes);
    const bool clusters_valid = cluster_sectors_ != 0 && (cluster_sectors_ & (cluster_sectors_ - 1)) == 0;
    if (bytes_per_sector != sector_bytes || !clusters_valid || fat_start_ == 0 || fat_copies == 0 ||
        root_entries_ == 0 || total <= data_start_)
        return file_error::not_fat12;
    const uint32_t clusters = (total - data_start_) / cluster_sectors_;
    cluster_end_ = first_cluster + clusters;
    if (clusters > clusters_max || fat_bytes() > fat_sectors_ * sector_bytes) return file_error::not_fat12;
    return no_error;
}

uint32_t Fat12::free_bytes() const {
    uint32_t clusters = 0;
    for (uint32_t cluster = first_cluster; cluster < cluster_end_; ++cluster)
        if (next_cluster(cluster) == free_cluster) ++clusters;
    return clusters * cluster_sectors_ * sector_bytes;
}

FileEntry Fat12::root() const {
    FileEntry entry;
    entry.attributes = FileEntry::directory;
    entry.size = root_entries_ * FileEntry::bytes;
    return entry;
}

Error Fat12::open(FileEntry& file) const {
    const bool is_directory = file.is(FileEntry::directory);
    if (file.first_cluster == 0) return file.size == 0 && !is_directory ? no_error : file_error::damaged_disk;
    uint32_t clusters = 0;
    uint32_t cluster = file.first_cluster;
    // A chain with more links than the disk has clusters is a loop.
    for (; is_cluster(cluster) && clusters < cluster_end_; cluster = next_cluster(cluster)) ++clusters;
    if (clusters == 0 || cluster < first_end_mark) return file_error::damaged_disk;
    if (is_directory) file.size = clusters * cluster_sectors_ * sector_bytes;
    return clusters == clusters_for(file.size) ? no_error : file_error::damaged_disk;
}

Error Fat12::read(const FileEntry& file, uint32_t sector, Span<uint8_t> buffer) const {
    while (!buffer.empty()) {
        const Run run = run_at(file, sector, buffer.size());
        TRY(device_->read(run.first, buffer.first(run.count * sector_bytes)));
        buffer = buffer.subspan(run.count * sector_bytes);
        sector += run.count;
    }
    return no_error;
}

Error Fat12::write(const FileEntry& file, uint32_t sector, Bytes buffer) const {
    while (!buffer.empty()) {
        const Run run = run_at(file, sector, buffer.size());
        TRY(device_->write(run.first, buffer.first(run.count * sector_bytes)));
        buffer = buffer.subspan(run.count * sector_bytes);
        sector += run.count;
    }
    return no_error;
}

uint32_t Fat12::next_cluster(uint32_t cluster) const { return entry_of(fat_, cluster); }

void Fat12::set_next_cluster(uint32_t cluster, uint32_t next) {
    const size_t at = cluster + cluster / 2;
    const uint32_t pair = cluster % 2 == 0 ? (fat_[at + 1] & 0xF0) << 8 | next : (fat_[at] & 0x0F) | next << 4;
    fat_[at] = pair;
    fat_[at + 1] = pair >> 8;
}

Error Fat12::compare_fat_copies(const ClusterMap* only) const {
    Array<uint8_t, fat_bytes_max> storage;
    const Span<uint8_t> copy(storage.data(), fat_bytes());
    for (uint32_t start = fat_start_ + fat_sectors_; start < root_start_; start += fat_sectors_) {
        TRY(device_->read(start, copy));
        for (uint32_t cluster = first_cluster; cluster < cluster_end_; ++cluster)
            if (entry_of(copy, cluster) != next_cluster(cluster) && (only == nullptr || only->taken(cluster)))
                return file_error::damaged_disk;
    }
    return no_error;
}

Error Fat12::write_fat() const {
    Array<uint8_t, fat_bytes_max> copy;
    for (uint32_t start = fat_start_; start < root_start_; start += fat_sectors_) {
        TRY(device_->read(start, {copy.data(), fat_bytes()}));
        for (size_t at = 0; at < fat_bytes(); at += sector_bytes) {
            const Bytes wanted = Bytes(fat_).subspan(at, sector_bytes);
            if (!same_bytes(wanted, {&copy[at], sector_bytes})) TRY(device_->write(start + at / sector_bytes, wanted));
        }
    }
    return no_error;
}

// The whole sectors of the FAT that hold entries.
size_t Fat12::fat_bytes() const { return sectors_for((cluster_end_ * 3 + 1) / 2) * sector_bytes; }

Fat12::Run Fat12::run_at(const FileEntry& file, uint32_t sector, size_t bytes) const {
    const uint32_t wanted = bytes / sector_bytes;
    ASSERT(bytes % sector_bytes == 0 && sector + wanted <= sectors_for(file.size));
    if (file.is_root()) return {root_start_ + sector, wanted};
    uint32_t cluster = file.first_cluster;
    for (; sector >= cluster_sectors_; sector -= cluster_sectors_) cluster = next_cluster(cluster);
    Run run{data_start_ + (cluster - first_cluster) * cluster_sectors_ + sector, cluster_sectors_ - sector};
    for (; run.count < wanted && next_cluster(cluster) == cluster + 1; ++cluster) run.count += cluster_sectors_;
    return {run.first, min(run.count, wanted)};
}
