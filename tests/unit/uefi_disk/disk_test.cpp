#include "drivers/uefi/disk.h"

#include <cstring>

#include "drivers/uefi/boot_disk.h"
#include "tests/unit/support/test.h"
#include "tests/unit/uefi_disk/fake_firmware.h"

namespace {

constexpr uint32_t scores_start = 104;  // The ISO 9660 volume ends at 100.
constexpr uint32_t scores_sectors = 200;
constexpr size_t descriptor = 64 * sector_bytes;

void put(std::string& image, size_t offset, uint32_t value) { std::memcpy(&image[offset], &value, sizeof value); }

void put_entry(std::string& image, int index, uint8_t type, uint32_t start, uint32_t sectors) {
    const size_t entry = 446 + 16 * index;
    put(image, entry + 4, type);
    put(image, entry + 8, start);
    put(image, entry + 12, sectors);
}

// Its first entry is a decoy.
std::string stick_image() {
    std::string image(400 * sector_bytes, '\0');
    image.replace(descriptor, 6, "\1CD001");
    put(image, descriptor + 80, 25);
    put_entry(image, 0, 1, 304, 96);
    put_entry(image, 2, 1, scores_start, scores_sectors);
    return image;
}

Error begin_job() {
    Array<uint8_t, sector_bytes> sector;
    return uefi::disk::home()->read(0, sector);
}

Error write(uint32_t sector, uint32_t count = 1) {
    return uefi::disk::home()->write(sector, std::vector<uint8_t>(count * sector_bytes, 'w'));
}

struct TwoSticks {
    FakeFirmware firmware;
    FakeDevice& twin = firmware.add_disk(sata_port(0), stick_image());
    FakeDevice& disk = firmware.add_disk(sata_port(1), stick_image());

    void boot() { firmware.boot_from(&firmware.add_volume(partition_of(sata_port(1), 80))); }
    bool untouched() const { return disk.cached == stick_image() && twin.cached == stick_image(); }
};

}  // namespace

TEST_CASE_FIXTURE(TwoSticks, "a write reaches the boot disk's partition, at any alignment, and is flushed") {
    SUBCASE("from the EFI partition") { boot(); }
    SUBCASE("from El Torito's image") { firmware.boot_from(&firmware.add_volume(el_torito_image_of(sata_port(1)))); }
    std::vector<uint8_t> data(1 + (scores_sectors - 1) * sector_bytes);
    const Span<uint8_t> misaligned = Span<uint8_t>(data).subspan(1);
    for (const uint32_t alignment : {0, 1, 4, 4096, 65536}) {
        disk.media.IoAlign = alignment;
        for (size_t at = 0; at < misaligned.size(); ++at) misaligned[at] = at % 251 + alignment / 3;
        const std::string written(misaligned.begin(), misaligned.end());
        REQUIRE(begin_job() == no_error);
        REQUIRE(uefi::disk::home()->write(1, misaligned) == no_error);
        CHECK((disk.contents == stick_image().replace((scores_start + 1) * sector_bytes, written.size(), written)));
        std::fill(data.begin(), data.end(), 0);
        REQUIRE(uefi::disk::home()->read(1, misaligned) == no_error);
        CHECK((written == std::string(misaligned.begin(), misaligned.end())));
    }
    CHECK((twin.cached == stick_image()));
    CHECK(firmware.priority == TPL_APPLICATION);
}

TEST_CASE_FIXTURE(TwoSticks, "nothing is written past the partition's end, or to a read-only disk") {
    boot();
    CHECK(write(scores_sectors) == disk_error::unwritable);
    CHECK(write(scores_sectors - 1, 2) == disk_error::unwritable);
    CHECK(write(0xFFFFFFFF, 2) == disk_error::unwritable);
    disk.media.ReadOnly = TRUE;
    CHECK(write(1) == disk_error::write_protected);
    CHECK(untouched());
}

TEST_CASE_FIXTURE(TwoSticks, "the firmware's FAT driver is taken off that partition and no other") {
    const FakeDevice& ours = firmware.add_volume(partition_of(sata_port(1), scores_start));
    const FakeDevice& neighbour = firmware.add_volume(partition_of(sata_port(1), 304));
    const FakeDevice& twins = firmware.add_volume(partition_of(sata_port(0), scores_start));
    boot();
    CHECK((!ours.is_mounted && neighbour.is_mounted && twins.is_mounted));
}

TEST_CASE_FIXTURE(TwoSticks, "a write fails if the firmware says so, even only when it is flushed") {
    boot();
    disk.flush_status = EFI_DEVICE_ERROR;
    CHECK(write(1) == disk_error::unwritable);
    disk.flush_status = EFI_UNSUPPORTED;
    CHECK(write(1) == disk_error::unwritable);
    disk.media.WriteCaching = FALSE;
    CHECK(write(1) == no_error);
    disk.transfer_status = EFI_WRITE_PROTECTED;
    CHECK(write(1) == disk_error::write_protected);
    disk.transfer_status = EFI_MEDIA_CHANGED;
    CHECK(write(1) == disk_error::changed);
    disk.media.MediaPresent = FALSE;
    CHECK(begin_job() == disk_error::no_disk);
}

TEST_CASE_FIXTURE(TwoSticks, "a change of medium ends the job, and the next job looks at the new one") {
    boot();
    ++disk.media.MediaId;
    CHECK(write(1) == disk_error::changed);
    CHECK(write(1) == disk_error::changed);
    CHECK(begin_job() == no_error);

    disk.media.BlockSize = 256;
    CHECK(begin_job() == disk_error::unreadable);
    disk.media.BlockSize = sector_bytes;
    disk.cached[descriptor] = 0;
    CHECK(begin_job() == disk_error::changed);
    CHECK(write(1) == disk_error::unwritable);
    disk.cached[descriptor] = 1;
    CHECK(untouched());
}

TEST_CASE_FIXTURE(TwoSticks, "a disk that is gone is not touched, nor is its twin") {
    boot();
    firmware.unplug(disk);
    CHECK(write(1) == disk_error::unplugged);
    const FakeDevice& again = firmware.add_disk(sata_port(1), stick_image());
    CHECK(write(1) == disk_error::changed);
    CHECK(begin_job() == no_error);
    CHECK(write(1) == no_error);
    CHECK((again.contents != stick_image() && twin.cached == stick_image()));
}

TEST_CASE_FIXTURE(TwoSticks, "a disk that cannot be read at boot is tried again") {
    disk.transfer_status = EFI_DEVICE_ERROR;
    boot();
    CHECK(begin_job() == disk_error::unreadable);
    disk.transfer_status = EFI_SUCCESS;
    CHECK(begin_job() == no_error);
}

TEST_CASE_FIXTURE(TwoSticks, "with nowhere to save there is no disk, and the reason is given") {
    const auto refused_as = [](StringView words) {
        const StringView reason = disk_error::no_drive.message;
        return uefi::disk::home() == nullptr && std::string(reason.begin(), reason.end()).find(words.data()) != ~0UL;
    };
    firmware.boot_from(nullptr);
    CHECK(refused_as("not loaded from a disk"));
    disk.media.BlockSize = 2048;
    boot();
    CHECK(refused_as("a CD"));
    disk.media.BlockSize = 4096;
    boot();
    CHECK(refused_as("not of 512 bytes"));
    disk.media.BlockSize = sector_bytes;

    SUBCASE("deleted") { put_entry(disk.cached, 2, 0, scores_start, scores_sectors); }
    SUBCASE("moved") { put_entry(disk.cached, 2, 1, scores_start + 8, scores_sectors - 8); }
    SUBCASE("not an ISO") { disk.cached[descriptor + 1] = 'X'; }
    SUBCASE("an ISO of no size") {
        put(disk.cached, descriptor + 80, 0);
        put_entry(disk.cached, 2, 1, 0, 400);
    }
    boot();
    CHECK(refused_as("lacks the ISO's partition"));
}
