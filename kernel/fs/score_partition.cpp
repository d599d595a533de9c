#include "kernel/fs/score_partition.h"

#include "kernel/base/array.h"
#include "kernel/base/string_view.h"

namespace {

// ISO 9660's primary volume descriptor. On a CD, whose sectors are larger, this sector is something else.
constexpr uint32_t descriptor_sector = 64;
constexpr StringView descriptor_mark = "\1CD001";
constexpr size_t volume_blocks_offset = 80;
constexpr uint32_t block_sectors = 2048 / sector_bytes;
constexpr uint32_t alignment_sectors = 4096 / sector_bytes;

struct TableEntry {
    uint8_t status, first_chs[3];
    uint8_t type, last_chs[3];
    Partition partition;
};
constexpr size_t table_offset = 446;
constexpr uint8_t unused_type = 0;

}  // namespace

// It is known by where it starts. Tools renumber partitions, and any partition can be given a type or a label.
ErrorOr<Partition> find_score_partition(BlockDevice& whole_disk) {
    Array<uint8_t, sector_bytes> sector;
    TRY(whole_disk.read(descriptor_sector, sector));
    if (!as_text(sector).starts_with(descriptor_mark)) return disk_error::no_drive;
    uint32_t volume_blocks = 0;
    __builtin_memcpy(&volume_blocks, &sector[volume_blocks_offset], sizeof volume_blocks);
    const uint32_t start = (volume_blocks * block_sectors + alignment_sectors - 1) & ~(alignment_sectors - 1);

    TRY(whole_disk.read(0, sector));
    TableEntry table[4];
    __builtin_memcpy(table, &sector[table_offset], sizeof table);
    for (const TableEntry& entry : table)
        if (entry.type != unused_type && entry.partition.first_sector == start && start > descriptor_sector)
            return entry.partition;
    return disk_error::no_drive;
}
