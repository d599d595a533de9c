#include "drivers/disk/int13.h"

#include "drivers/board/pit.h"
#include "drivers/input/keyboard.h"
#include "kernel/base/bytes.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/cpu.h"

namespace int13 {
namespace {

enum Function : uint8_t { reset_drive = 0x00, get_geometry = 0x08, get_type = 0x15, by_lba = 0x40, check_lba = 0x41 };
constexpr uint8_t no_such_drive = 0;

constexpr uint32_t packet_offset = sectors_max * sector_bytes;
constexpr uint8_t packet_bytes = 16;
constexpr uint32_t cylinders_max = 1024;
constexpr uint8_t sector_bits = 0x3F;  // Of CL. The rest are the cylinder's two high bits.

constexpr uint16_t next_floppy_head = 0x446;  // Among the controller's results, which the BIOS keeps.
constexpr uint16_t next_floppy_sector = 0x447;

constexpr uint16_t parameters_vector = 0x1E * 4;
constexpr uint16_t own_parameters = 0x600;  // Where the floppy's loader keeps its copy too.
constexpr uint16_t parameters_bytes = 11;
constexpr uint16_t last_sector_field = 4;

bios::Registers call(const bios::Registers& request) {
    const InterruptsOff guard;
    pit::use_bios_rate();
    const bios::Registers result = bios::call_with_irqs(bios::Service::disk, request);
    pit::start();
    keyboard::catch_up();
    return result;
}

bios::Registers ask(Function function, uint8_t drive) {
    return call({.eax = bios::high_low(function, 0), .edx = drive});
}

Error error_of(const bios::Registers& result) {
    if (!result.carry()) return Error::none;
    return result.ah() != 0 ? static_cast<Error>(result.ah()) : Error::undefined;
}

Error transfer_by_chs(uint8_t function, const disk::Drive& drive, uint32_t sector, uint8_t count) {
    const uint32_t track = sector / drive.sectors_per_track;
    const uint32_t cylinder = track / drive.heads;
    if (cylinder >= cylinders_max) return Error::bad_request;
    return error_of(call({
        .eax = bios::high_low(function, count),
        .ecx = bios::high_low(cylinder, (cylinder >> 8) << 6 | (sector % drive.sectors_per_track + 1)),
        .edx = bios::high_low(track % drive.heads, drive.number),
        .es = bios::buffer_segment(),
    }));
}

Error transfer_by_lba(uint8_t function, const disk::Drive& drive, uint32_t sector, uint8_t count) {
    ByteWriter packet(bios::buffer().subspan(packet_offset, packet_bytes));
    packet.u16(packet_bytes);
    packet.u16(count);
    packet.u32(bios::buffer_segment() << 16);
    packet.u32(sector);
    packet.u32(0);
    return error_of(call({
        .eax = bios::high_low(by_lba | function, 0),
        .edx = drive.number,
        .esi = packet_offset,
        .ds = bios::buffer_segment(),
    }));
}

uint16_t bios_word(uint16_t address) { return bios::variable(address) | bios::variable(address + 1) << 8; }

}  // namespace

bool may_exist(uint8_t drive) {
    const bios::Registers type = ask(get_type, drive);
    return type.carry() || type.ah() != no_such_drive;
}

bool has_lba(uint8_t drive) {
    constexpr uint16_t question = 0x55AA;
    constexpr uint16_t answer = 0xAA55;
    constexpr uint16_t takes_packets = 1 << 0;
    const bios::Registers result = call({.eax = bios::high_low(check_lba, 0), .ebx = question, .edx = drive});
    return !result.carry() && static_cast<uint16_t>(result.ebx) == answer && (result.ecx & takes_packets) != 0;
}

Optional<Geometry> geometry(uint8_t drive) {
    const bios::Registers last = ask(get_geometry, drive);
    const uint8_t cl = last.ecx;
    const uint8_t ch = last.ecx >> 8;
    const uint8_t dh = last.edx >> 8;
    if (last.carry() || (cl & sector_bits) == 0) return {};
    return Geometry{static_cast<uint16_t>(bios::high_low(cl >> 6, ch) + 1), static_cast<uint16_t>(dh + 1),
                    static_cast<uint16_t>(cl & sector_bits)};
}

Error transfer(Transfer direction, const disk::Drive& drive, uint32_t sector, uint8_t count) {
    return (drive.has_lba ? transfer_by_lba : transfer_by_chs)(static_cast<uint8_t>(direction), drive, sector, count);
}

bool floppy_ended_first_side() {
    return bios::variable(next_floppy_head) == 1 && bios::variable(next_floppy_sector) == 1;
}

void reset(uint8_t drive) { ask(reset_drive, drive); }

void set_last_floppy_sector(uint8_t drive, uint8_t sector) {
    if (const uint8_t* rom = bios::from_far_pointer(bios_word(parameters_vector + 2), bios_word(parameters_vector))) {
        for (uint16_t index = 0; index < parameters_bytes; ++index) bios::variable(own_parameters + index) = rom[index];
        for (uint16_t index = 0; index < 4; ++index)
            bios::variable(parameters_vector + index) = uint32_t{own_parameters} >> 8 * index;
    }
    volatile uint8_t& last_sector = bios::variable(own_parameters + last_sector_field);
    if (last_sector == sector) return;
    last_sector = sector;
    reset(drive);  // Some BIOSes look at the table only then.
}

}  // namespace int13
