// The whole of the disk that the firmware loaded Phosphor from, through its Block I/O protocol.
//
// The firmware's own partitions would not do: it looks for El Torito before a partition table, and so may see only the
// CD's boot image on a stick. It also frees a stick's protocols when that is pulled out, so none is kept here.
#pragma once

#include "drivers/uefi/firmware.h"
#include "drivers/uefi/usb_identity.h"
#include "kernel/base/block_device.h"

namespace disk_error {
inline constexpr ErrorKind unplugged{"the boot disk is not in the port it booted from"};
inline constexpr ErrorKind another_stick{"another stick is in the boot stick's port"};
}  // namespace disk_error

namespace uefi {

class BootDisk final : public BlockDevice {
public:
    constexpr BootDisk() = default;

    // Learns its device path, and gives the size of its blocks. Nothing if Phosphor came from no disk.
    Optional<uint32_t> find();
    bool is_on_usb() const;

    // Takes the medium that is there now, unless it is another stick. Reads and writes then report any other as
    // disk_error::changed.
    Error attach();
    // Has the firmware's FAT driver write out and forget what it has cached of that partition.
    void dismount(uint32_t first_sector) const;

    Error read(uint32_t first_sector, Span<uint8_t> buffer) override;
    Error write(uint32_t first_sector, Bytes buffer) override;

private:
    static constexpr size_t path_bytes_max = 1024;  // A disk with a longer one is not found.

    EFI_HANDLE locate() const;
    EFI_HANDLE usb_device() const;
    template <class Call>
    Error with_block_io(Error failure, Call call) const;

    FixedVector<uint8_t, path_bytes_max> path_;  // Without the node that ends it.
    usb::Identity identity_;
    EFI_HANDLE attached_ = nullptr;  // Only to compare.
    uint32_t media_id_ = 0;
};

}  // namespace uefi
