#include "tests/unit/storage/test_disk.h"

#include <cstring>

#include "games/lib/random.h"

namespace {

constexpr size_t entry_bytes = 32;

bool contains(const std::vector<uint32_t>& sectors, uint32_t sector) {
    return count_if(sectors, [&](uint32_t other) { return other == sector; }) > 0;
}

}  // namespace

TestDisk::TestDisk(int cluster_sectors, int total_sectors)
    : image(total_sectors * sector_bytes, 0), cluster_sectors_(cluster_sectors) {
    put(11, sector_bytes, 2);
    put(13, cluster_sectors, 1);
    put(14, fat_start, 2);
    put(16, 2, 1);
    put(17, (data_start - root_start) * sector_bytes / entry_bytes, 2);
    put(19, total_sectors, 2);
    put(22, fat_sectors, 2);
    put(38, 0x29, 1);
    image.replace(boot_label_offset, 11, "NO NAME    ");
    set_fat(0, 0xFF0);
    set_fat(1, 0xFFF);
}

TestDisk TestDisk::phosphor(int cluster_sectors, bool fragmented) {
    TestDisk disk(cluster_sectors);
    disk.image.replace(boot_label_offset, 11, "PHOSPHOR   ");
    disk.add("PHOSPHOR   ", "", label);
    disk.add("KERNEL  BIN", std::string(3000, 'k'));
    disk.save = disk.add("SAVE    DAT", std::string(512 * 1024, 0), 0, fragmented);
    return disk;
}

TestDisk::File TestDisk::add(const char* name, const std::string& contents, uint8_t attributes, bool fragmented,
                             const File* parent) {
    File file{parent != nullptr ? offset_in(*parent, 0) : root_start * sector_bytes, {}};
    while (image[file.entry] != 0) file.entry += entry_bytes;
    const size_t cluster_bytes = cluster_sectors_ * sector_bytes;
    Random random(next_cluster_);
    for (size_t done = 0; done < contents.size(); done += cluster_bytes) {
        file.clusters.push_back(next_cluster_++);
        if (fragmented) exchange_values(file.clusters.back(), file.clusters[random.below(file.clusters.size())]);
    }
    for (size_t index = 0; index < file.clusters.size(); ++index) {
        set_fat(file.clusters[index], index + 1 < file.clusters.size() ? file.clusters[index + 1] : 0xFFF);
        contents.copy(&image[offset_in(file, index * cluster_bytes)], cluster_bytes, index * cluster_bytes);
    }
    image.replace(file.entry, 11, name, 11);
    put(file.entry + 11, attributes, 1);
    put(file.entry + 26, file.clusters.empty() ? 0 : file.clusters[0], 2);
    put(file.entry + 28, attributes == directory ? 0 : contents.size(), 4);
    return file;
}

void TestDisk::set_fat(int cluster, int value) {
    for (const int start : {fat_start, fat_start + fat_sectors}) {
        const size_t at = start * sector_bytes + cluster * 3 / 2;
        put(at, cluster % 2 == 0 ? (image[at + 1] & 0xF0) << 8 | value : (image[at] & 0x0F) | value << 4, 2);
    }
}

void TestDisk::put(size_t offset, uint32_t value, size_t size) {
    for (size_t at = 0; at < size; ++at) image[offset + at] = static_cast<char>(value >> 8 * at);
}

size_t TestDisk::offset_in(const File& file, size_t position) const {
    const size_t cluster_bytes = cluster_sectors_ * sector_bytes;
    const size_t cluster = file.clusters.at(position / cluster_bytes);
    return data_start * sector_bytes + (cluster - 2) * cluster_bytes + position % cluster_bytes;
}

bool TestDisk::holds(uint32_t first_sector, size_t bytes) const {
    ASSERT(bytes % sector_bytes == 0);
    return first_sector * sector_bytes + bytes <= image.size();
}

Error TestDisk::read(uint32_t first_sector, Span<uint8_t> buffer) {
    if (ejected) return disk_error::no_disk;
    cut_ = cut_ && cut_at_write >= 0;
    if (change_at_read-- == 0) return disk_error::changed;
    if (cut_ || !holds(first_sector, buffer.size())) return disk_error::unreadable;
    for (uint32_t sector = first_sector; sector < first_sector + buffer.size() / sector_bytes; ++sector, ++sectors_read)
        if (contains(bad_sectors, sector) || contains(torn_sectors, sector)) return disk_error::unreadable;
    std::memcpy(buffer.data(), &image[first_sector * sector_bytes], buffer.size());
    return no_error;
}

Error TestDisk::write(uint32_t first_sector, Bytes buffer) {
    if (write_status != no_error) return write_status;
    if (cut_ || !holds(first_sector, buffer.size())) return disk_error::unwritable;
    for (size_t done = 0; done < buffer.size(); done += sector_bytes) {
        const uint32_t sector = first_sector + done / sector_bytes;
        cut_ = static_cast<int>(sectors_written.size()) == cut_at_write;
        if (cut_) tear_sector(sector, &buffer[done]);
        if (cut_ || contains(bad_sectors, sector)) return disk_error::unwritable;
        std::memcpy(&image[sector * sector_bytes], &buffer[done], sector_bytes);
        std::erase(torn_sectors, sector);
        sectors_written.push_back(sector);
    }
    return no_error;
}

void TestDisk::tear_sector(uint32_t sector, const uint8_t* wanted) {
    if (tear == Tear::untouched) return;
    char* target = &image[sector * sector_bytes];
    std::memcpy(target, wanted, tear_bytes);
    Random random(sector);
    if (tear == Tear::start_then_noise)
        for (size_t at = tear_bytes; at < sector_bytes; ++at) target[at] = static_cast<char>(random.next());
    if (tear == Tear::unreadable) torn_sectors.push_back(sector);
}
