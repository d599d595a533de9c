// The BIOS's disk calls. Each uses the start of bios::buffer(), and stalls the clock.
#pragma once

#include "drivers/disk/disk.h"

namespace int13 {

enum class Transfer : uint8_t { read = 0x02, write = 0x03 };

enum class Error : uint8_t {
    none = 0x00,
    bad_request = 0x01,
    write_protected = 0x03,
    disk_changed = 0x06,
    unknown_media = 0x0C,
    controller_failed = 0x20,  // SeaBIOS's answer for an empty drive.
    no_media = 0x31,
    timed_out = 0x80,
    not_ready = 0xAA,
    undefined = 0xBB,
    no_data_rate = 0xC0,  // SeaBIOS's answer for a floppy that is too dense for its drive.
};

constexpr uint32_t sectors_max = 63;  // In one transfer.

struct Geometry {
    uint16_t cylinders;
    uint16_t heads;
    uint16_t sectors_per_track;
};

// False only if the BIOS says so: the oldest cannot.
bool may_exist(uint8_t drive);

bool has_lba(uint8_t drive);

// For a floppy drive, that of the largest disk that it takes.
Optional<Geometry> geometry(uint8_t drive);

// One attempt, which must stay on one track. `sector` counts from the start of the whole disk.
Error transfer(Transfer direction, const disk::Drive& drive, uint32_t sector, uint8_t count);

// Whether the floppy controller's last transfer stopped just at the end of a track on head 0.
bool floppy_ended_first_side();

void reset(uint8_t drive);

// The floppy controller stops at the last sector that the table at vector 1Eh names.
void set_last_floppy_sector(uint8_t drive, uint8_t sector);

}  // namespace int13
