// Floppies, USB sticks and hard disks alike, through INT 13h.
#include "drivers/disk/disk.h"

#include "drivers/disk/floppy_format.h"
#include "drivers/disk/int13.h"
#include "kernel/fs/score_partition.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/cpu.h"

namespace disk {
namespace {

using BiosError = int13::Error;
using int13::Transfer;

constexpr int attempts_max = 4;  // The first few may fail while the motor comes up to speed.
constexpr int13::Geometry usual_drive{.cylinders = 80, .heads = 2, .sectors_per_track = 18};

constexpr uint16_t has_floppy_drive = 1 << 0;
constexpr Port digital_output{0x3F2};
constexpr uint8_t motors_off = 0x0C;  // The controller, its DMA and its IRQ stay on.
constexpr uint16_t motor_status = 0x43F;
constexpr uint8_t motors_running = 0x0F;

Error failure_to(Transfer direction) {
    return direction == Transfer::read ? disk_error::unreadable : disk_error::unwritable;
}

Error error_of(BiosError error, Transfer direction) {
    switch (error) {
        case BiosError::none: return no_error;
        case BiosError::write_protected: return disk_error::write_protected;
        case BiosError::disk_changed: return disk_error::changed;
        case BiosError::unknown_media:
        case BiosError::no_data_rate: return disk_error::wrong_drive;
        case BiosError::controller_failed:
        case BiosError::no_media:
        case BiosError::timed_out:
        case BiosError::not_ready: return disk_error::no_disk;
        default: return failure_to(direction);
    }
}

Span<uint8_t> buffered(uint32_t first, uint32_t count) {
    return bios::buffer().subspan(first * sector_bytes, count * sector_bytes);
}

class BiosDisk final : public BlockDevice {
public:
    constexpr BiosDisk() = default;

    explicit BiosDisk(Drive drive) : drive_(drive) {
        if (!drive.is_floppy() || drive.has_lba || drive.first_sector != 0) return;
        const int13::Geometry told = int13::geometry(drive.number).value_or(usual_drive);
        if (told.heads == usual_drive.heads) {
            floppy_drive_ = told;
        } else {  // A stick, passed off as a floppy.
            drive_.sectors_per_track = told.sectors_per_track;
            drive_.heads = told.heads;
        }
    }

    const Drive& drive() const { return drive_; }

    Error read(uint32_t first_sector, Span<uint8_t> buffer) override {
        for (uint32_t sector = first_sector; !buffer.empty();) {
            const bool tells_format = floppy_drive_ && sector == 0;
            const Run run = next_run(sector, tells_format ? sector_bytes : buffer.size());
            TRY(transfer(Transfer::read, sector - run.lead_in, run.lead_in + run.count));
            copy_bytes(buffer, buffered(run.lead_in, run.count));
            if (tells_format) TRY(take_format(buffer));
            buffer = buffer.subspan(run.count * sector_bytes);
            sector += run.count;
        }
        return no_error;
    }

    Error write(uint32_t first_sector, Bytes buffer) override {
        for (uint32_t sector = first_sector; !buffer.empty();) {
            const Run run = next_run(sector, buffer.size());
            const uint32_t start = sector - run.lead_in;
            if (run.lead_in != 0) TRY(transfer(Transfer::read, start, run.lead_in));
            copy_bytes(buffered(run.lead_in, run.count), buffer.first(run.count * sector_bytes));
            TRY(transfer(Transfer::write, start, run.lead_in + run.count));
            buffer = buffer.subspan(run.count * sector_bytes);
            sector += run.count;
        }
        return no_error;
    }

private:
    // The sectors of one transfer.
    struct Run {
        uint32_t lead_in;  // Not wanted, but the BIOS will start no later.
        uint32_t count;
    };

    // Not every BIOS will run on past the end of a track.
    Run next_run(uint32_t sector, size_t bytes_left) const {
        ASSERT(bytes_left % sector_bytes == 0);
        const uint32_t place = (drive_.first_sector + sector) % drive_.sectors_per_track;
        const uint32_t on_track = min(drive_.sectors_per_track - place, int13::sectors_max);
        return {place - min(place, last_start_), min<uint32_t>(bytes_left / sector_bytes, on_track)};
    }

    Error transfer(Transfer direction, uint32_t sector, uint32_t count) {
        const uint32_t end = drive_.partition_sectors;
        if (drive_.first_sector != 0 && (sector >= end || count > end - sector)) return failure_to(direction);
        for (int attempt = 1;; ++attempt) {
            const Error error =
                error_of(int13::transfer(direction, drive_, drive_.first_sector + sector, count), direction);
            if (!error || error == disk_error::write_protected || error == disk_error::changed) return error;
            if (attempt == attempts_max) return explained(error, direction, sector);
            int13::reset(drive_.number);
        }
    }

    // Only a floppy can be the wrong size. SeaBIOS gives that code for whatever goes wrong with a stick.
    Error explained(Error error, Transfer direction, uint32_t sector) const {
        if (!floppy_drive_) return error == disk_error::wrong_drive ? failure_to(direction) : error;
        const uint32_t cylinder = sector / drive_.sectors_per_track / drive_.heads;
        return cylinder >= floppy_drive_->cylinders ? disk_error::wrong_drive : error;
    }

    // If the drive finds tracks of another length than the boot sector says, every read would get the wrong sectors.
    Error take_format(Bytes boot_sector) {
        const Optional<FloppyFormat> format = floppy_format(boot_sector);
        if (!format) return no_error;  // The file system will say what is wrong with it.
        if (!format->is_possible()) return disk_error::wrong_drive;
        drive_.sectors_per_track = format->sectors_per_track;
        drive_.heads = format->heads;
        last_start_ = int13::sectors_max;

        const uint16_t length = drive_.sectors_per_track;
        const uint16_t usual_length = floppy_drive_->sectors_per_track;
        if (length < usual_length && try_first_track(length, length + 1) == BiosError::none)
            return disk_error::wrong_drive;
        if (length > usual_length && try_first_track(length - 1, length) == BiosError::bad_request) {
            // SeaBIOS reads and writes long tracks such as DMF's, but will not start among their extra sectors.
            last_start_ = usual_length - 1;
            if (!first_track_reaches(length) || first_track_reaches(length + 1)) return disk_error::wrong_drive;
        }
        int13::set_last_floppy_sector(drive_.number, length);
        const Error error = read_end_of_cylinder(0);
        return error == disk_error::wrong_drive ? read_end_of_cylinder(1) : error;  // It may be one bad sector.
    }

    // One attempt to read from the first track, as if it were that long, from that place to its end.
    BiosError try_first_track(uint16_t place, uint16_t length) const {
        int13::set_last_floppy_sector(drive_.number, length);
        Drive supposed = drive_;
        supposed.sectors_per_track = length;
        const BiosError error = int13::transfer(Transfer::read, supposed, place, length - place);
        if (error != BiosError::none) int13::reset(drive_.number);
        return error;
    }

    // A read that runs out of track goes on to the next with no error. Only where it ended tells.
    bool first_track_reaches(uint16_t length) const {
        return try_first_track(last_start_, length) == BiosError::none && int13::floppy_ended_first_side();
    }

    Error read_end_of_cylinder(uint32_t cylinder) {
        const uint32_t sector = (cylinder + 1) * drive_.heads * drive_.sectors_per_track - 1;
        const uint32_t lead_in = next_run(sector, sector_bytes).lead_in;
        const Error error = transfer(Transfer::read, sector - lead_in, lead_in + 1);
        return !error || error == disk_error::changed ? error : disk_error::wrong_drive;
    }

    Drive drive_;
    Optional<int13::Geometry> floppy_drive_;    // Only for a true floppy drive, whose disks each have their own format.
    uint32_t last_start_ = int13::sectors_max;  // The last place on a track at which a transfer may start.
};

constinit Optional<BiosDisk> home_disk;

// Some BIOSes count a drive whenever there is a controller.
bool has_drive_a() {
    return (bios::call(bios::Service::equipment, {}).ax() & has_floppy_drive) != 0 && int13::may_exist(Drive{}.number);
}

}  // namespace

Optional<Drive> score_partition_on(uint8_t number) {
    const int13::Geometry shape = int13::geometry(number).value_or(usual_drive);
    Drive drive{number, int13::has_lba(number), shape.sectors_per_track, shape.heads};
    BiosDisk whole_disk(drive);
    const ErrorOr<Partition> partition = find_score_partition(whole_disk);
    if (!partition) return {};
    drive.first_sector = partition->first_sector;
    drive.partition_sectors = partition->sectors;
    return drive;
}

void init(Optional<Drive> boot_drive) {
    if (boot_drive || has_drive_a()) home_disk = BiosDisk(boot_drive.value_or(Drive{}));
    // GRUB has stopped it by holding the controller in reset. Ending that would raise an IRQ that no BIOS expects.
    if (boot_drive) stop_motor();
}

BlockDevice* home() { return home_disk ? &*home_disk : nullptr; }

// The BIOS would do this from its timer interrupt, which it no longer gets.
void stop_motor() {
    if (!home_disk || !home_disk->drive().is_floppy()) return;
    digital_output.write(motors_off);
    bios::variable(motor_status) = bios::variable(motor_status) & ~motors_running;
}

}  // namespace disk
