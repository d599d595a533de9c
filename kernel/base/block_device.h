#pragma once

#include "kernel/base/error.h"

constexpr size_t sector_bytes = 512;

namespace disk_error {
// A machine that has another reason to be without a disk puts that here, at boot.
inline constinit ErrorKind no_drive{"there is no floppy drive"};
inline constexpr ErrorKind no_disk{"there is no disk in the drive"};
inline constexpr ErrorKind wrong_drive{"the drive cannot read a disk of this size"};
inline constexpr ErrorKind write_protected{"the disk is write-protected"};
inline constexpr ErrorKind changed{"the disk was changed"};
inline constexpr ErrorKind unreadable{"the disk cannot be read"};
inline constexpr ErrorKind unwritable{"the disk cannot be written"};
}  // namespace disk_error

// Buffers hold whole sectors.
class BlockDevice {
public:
    virtual Error read(uint32_t first_sector, Span<uint8_t> buffer) = 0;
    // Never retried after a disk change, which it reports.
    virtual Error write(uint32_t first_sector, Bytes buffer) = 0;
};
