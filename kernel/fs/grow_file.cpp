#include "kernel/fs/grow_file.h"

#include "kernel/base/bytes.h"
#include "kernel/base/string_view.h"
#include "kernel/fs/cluster_map.h"

namespace {

using Sector = Array<uint8_t, sector_bytes>;

constexpr uint16_t first_of_january_2000 = 20 << 9 | 1 << 5 | 1;  // As on the files that the build makes.

// A file's clusters, as the FAT in memory links them.
struct Chain {
    uint32_t first = 0;
    uint32_t last = 0;
    uint32_t length = 0;

    void append(Fat12& volume, uint32_t cluster) {
        if (length++ == 0) first = cluster;
        else volume.set_next_cluster(last, cluster);
        volume.set_next_cluster(cluster, Fat12::end_of_chain);
        last = cluster;
    }
};

// Frees every cluster that no other file has, such as those that an earlier try lost, but the file's first few.
Chain keep_only_start(Fat12& volume, const ClusterMap& others, uint32_t cluster, uint32_t length_max) {
    Array<bool, 1 << 12> kept{};
    Chain chain;
    while (chain.length < length_max && volume.is_cluster(cluster) && !others.taken(cluster) && !kept[cluster]) {
        const uint32_t next = volume.next_cluster(cluster);
        if (next == Fat12::bad_cluster) break;
        chain.append(volume, cluster);
        kept[cluster] = true;
        cluster = next;
    }
    for (cluster = Fat12::first_cluster; cluster < volume.cluster_end(); ++cluster)
        if (!others.taken(cluster) && !kept[cluster] && volume.next_cluster(cluster) != Fat12::bad_cluster)
            volume.set_next_cluster(cluster, Fat12::free_cluster);
    return chain;
}

Error allocate(Fat12& volume, uint32_t length, Chain& chain) {
    for (uint32_t cluster = Fat12::first_cluster; cluster < volume.cluster_end() && chain.length < length; ++cluster)
        if (volume.next_cluster(cluster) == Fat12::free_cluster) chain.append(volume, cluster);
    return chain.length == length ? no_error : file_error::disk_full;
}

Error find_free_entry(const Fat12& volume, uint32_t& offset) {
    Sector sector;
    for (offset = 0; offset < volume.root().size; offset += FileEntry::bytes) {
        if (offset % sector_bytes == 0) TRY(volume.read(volume.root(), offset / sector_bytes, sector));
        const uint8_t mark = sector[offset % sector_bytes];
        if (mark == FileEntry::end_mark || mark == FileEntry::deleted_mark) return no_error;
    }
    return file_error::disk_full;
}

// A new entry is written as a deleted one first, so that it appears whole, by the change of one byte.
Error write_entry(const Fat12& volume, StringView name, const FileEntry& file, bool is_new) {
    Sector sector;
    const uint32_t index = file.offset / sector_bytes;
    TRY(volume.read(volume.root(), index, sector));
    const Span<uint8_t> raw = Span<uint8_t>(sector).subspan(file.offset % sector_bytes, FileEntry::bytes);
    pack_file_entry(name, file, raw);
    if (is_new) {
        raw[0] = FileEntry::deleted_mark;
        TRY(volume.write(volume.root(), index, sector));
        raw[0] = name[0];
    }
    return volume.write(volume.root(), index, sector);
}

}  // namespace

Error grow_file(Fat12& volume, StringView name, const FileEntry* existing, uint32_t size, uint32_t zeroed_size) {
    ClusterMap others;
    TRY(others.build(volume, existing));
    if (!others.complete()) return file_error::damaged_disk;
    TRY(volume.compare_fat_copies(&others));

    FileEntry file = existing != nullptr ? *existing : FileEntry{.packed_date = first_of_january_2000};
    if (existing == nullptr) TRY(find_free_entry(volume, file.offset));
    const Chain old = keep_only_start(volume, others, file.first_cluster, volume.clusters_for(file.size));
    Chain added;
    TRY(allocate(volume, volume.clusters_for(size) - old.length, added));

    // The new clusters are chained on the disk before anything there leads to them.
    TRY(volume.write_fat());
    if (old.length > 0 && added.length > 0) volume.set_next_cluster(old.last, added.first);
    const uint32_t sectors_kept = min(sectors_for(file.size), old.length * volume.cluster_sectors());
    file.first_cluster = old.length > 0 ? old.first : added.first;
    file.size = size;
    const Sector zeros{};
    for (uint32_t sector = sectors_kept; sector < sectors_for(zeroed_size); ++sector)
        TRY(volume.write(file, sector, zeros));
    TRY(volume.write_fat());
    return write_entry(volume, name, file, existing == nullptr);
}
