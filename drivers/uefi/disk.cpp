// The partition for scores, on the disk that Phosphor was loaded from and no other.
#include "drivers/uefi/disk.h"

#include "drivers/uefi/boot_disk.h"
#include "kernel/fs/score_partition.h"

namespace uefi::disk {
namespace {

constexpr uint32_t cd_block_bytes = 2048;

constinit BootDisk boot_disk;

class ScorePartition final : public BlockDevice {
public:
    constexpr ScorePartition() = default;

    // The disk may have been out since the last job, so each job finds the partition afresh.
    Error open() {
        place_ = {};
        TRY(boot_disk.attach());
        const ErrorOr<Partition> found = find_score_partition(boot_disk);
        TRY(found.error());
        place_ = *found;
        boot_disk.dismount(place_.first_sector);
        return no_error;
    }

    Error read(uint32_t first_sector, Span<uint8_t> buffer) override {
        if (const Error error = first_sector == 0 ? open() : no_error)
            return error == disk_error::no_drive ? disk_error::changed : error;
        if (!holds(first_sector, buffer)) return disk_error::unreadable;
        return boot_disk.read(place_.first_sector + first_sector, buffer);
    }

    Error write(uint32_t first_sector, Bytes buffer) override {
        if (!holds(first_sector, buffer)) return disk_error::unwritable;
        return boot_disk.write(place_.first_sector + first_sector, buffer);
    }

private:
    bool holds(uint32_t first_sector, Bytes buffer) const {
        ASSERT(buffer.size() % sector_bytes == 0);
        return first_sector + buffer.size() / sector_bytes <= place_.sectors;
    }

    Partition place_{};
};

constinit ScorePartition scores;
constinit Optional<uint32_t> block_bytes;
constinit bool has_scores = false;

// Nothing if there is somewhere. A disk that cannot be read now may be readable later.
StringView why_nowhere_to_save() {
    if (!block_bytes) return "Phosphor was not loaded from a disk";
    if (block_bytes == cd_block_bytes) return "the boot disk is a CD, or poses as one";
    if (block_bytes != sector_bytes) return "the boot disk's sectors are not of 512 bytes";
    if (scores.open() == disk_error::no_drive) return "the boot disk lacks the ISO's partition for scores";
    return {};
}

}  // namespace

void init() {
    block_bytes = boot_disk.find();
    const StringView reason = why_nowhere_to_save();
    has_scores = reason.empty();
    if (!has_scores) disk_error::no_drive.message = reason;
}

FixedString<80> booted_from() {
    if (!block_bytes) return "UEFI";
    if (block_bytes == cd_block_bytes) return "CD, by UEFI";
    return boot_disk.is_on_usb() ? "USB stick, by UEFI" : "hard disk, by UEFI";
}

BlockDevice* home() { return has_scores ? &scores : nullptr; }

}  // namespace uefi::disk
