// Firmware that holds its callers to the UEFI specification's rules for Block I/O, which OVMF does not.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "drivers/uefi/firmware.h"

using Path = std::vector<uint8_t>;  // Without the node that ends it.

Path sata_port(uint8_t number);
Path partition_of(Path disk, uint64_t first_sector);
Path el_torito_image_of(Path disk);

// What a handle points to.
struct FakeDevice {
    EFI_BLOCK_IO io{};  // First, so that its functions can find the rest.
    EFI_BLOCK_IO_MEDIA media{};
    Path path;
    std::string contents;  // Empty for a volume, which has a file system instead.
    std::string cached;    // The contents, with the writes that have not been flushed.
    bool is_mounted = false;
    EFI_STATUS transfer_status = EFI_SUCCESS;
    EFI_STATUS flush_status = EFI_SUCCESS;
};

class FakeFirmware {
public:
    FakeFirmware();

    FakeDevice& add_disk(const Path& path, const std::string& contents);
    FakeDevice& add_volume(const Path& path);
    // Frees it, as firmware does.
    void unplug(const FakeDevice& device);
    // Starts the disk driver, as a program loaded from there.
    void boot_from(FakeDevice* device);

    std::list<FakeDevice> devices;
    EFI_LOADED_IMAGE program{};
    EFI_TPL priority = TPL_APPLICATION;

private:
    EFI_BOOT_SERVICES services_{};
    EFI_SYSTEM_TABLE system_{};
};
