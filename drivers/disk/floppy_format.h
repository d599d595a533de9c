// What a floppy's boot sector says of its shape.
#pragma once

#include "kernel/base/block_device.h"
#include "kernel/base/bytes.h"
#include "kernel/base/optional.h"

namespace disk {

struct FloppyFormat {
    uint16_t total_sectors;
    uint16_t sectors_per_track;
    uint16_t heads;

    bool is_possible() const {
        constexpr int cylinders_max = 84;
        return sectors_per_track >= 8 && sectors_per_track <= 48 && heads >= 1 && heads <= 2 &&
               total_sectors <= cylinders_max * heads * sectors_per_track;
    }
};

// Nothing if the sector has no parameter block.
inline Optional<FloppyFormat> floppy_format(Bytes boot_sector) {
    enum Field { bytes_per_sector = 11, total_sectors = 19, sectors_per_track = 24, heads = 26 };
    const auto field = [&](Field offset) { return ByteReader(boot_sector.subspan(offset)).u16(); };
    if (field(bytes_per_sector) != sector_bytes) return {};
    const FloppyFormat stated{field(total_sectors), field(sectors_per_track), field(heads)};
    if (stated.is_possible()) return stated;

    // Tools that make images may give a hard disk's shape, or none.
    constexpr int usual_cylinders = 80;
    return FloppyFormat{stated.total_sectors, static_cast<uint16_t>(stated.total_sectors / usual_cylinders / 2), 2};
}

}  // namespace disk
