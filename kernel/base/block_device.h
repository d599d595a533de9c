#pragma once

#include "kernel/base/span.h"

constexpr size_t sector_bytes = 512;

enum class DiskStatus : uint8_t { ok, no_disk, write_protected, changed, wrong_drive, failed };

// Buffers hold whole sectors.
class BlockDevice {
public:
    [[nodiscard]] virtual DiskStatus read(uint32_t first_sector, Span<uint8_t> buffer) = 0;
    // Never retried after a disk change, which it reports as `changed`.
    [[nodiscard]] virtual DiskStatus write(uint32_t first_sector, Bytes buffer) = 0;
};
