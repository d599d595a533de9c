#include "cabinet/records/save_file.h"

#include "cabinet/records/record_list.h"
#include "kernel/base/crc32.h"
#include "kernel/base/string_view.h"
#include "kernel/fs/cluster_map.h"
#include "kernel/fs/directory.h"
#include "kernel/fs/grow_file.h"

namespace {

constexpr StringView phosphor_label = "PHOSPHOR";
constexpr StringView file_name = "SAVE.DAT";
constexpr StringView padded_file_name = "SAVE    DAT";
constexpr uint32_t megabyte = 1024 * 1024;
constexpr size_t track_bytes = 18 * sector_bytes;  // Each read waits for the disk to come round.
constexpr StringView magic = "PHOSSAVE";
constexpr size_t checked_from = magic.size() + sizeof(uint32_t);  // The checksum covers what follows it.
constexpr uint16_t format_version = 1;
constexpr uint32_t slot_sectors = SaveFile::slot_bytes / sector_bytes;

bool all_zero(Bytes bytes) {
    return find_if(bytes, [](uint8_t byte) { return byte != 0; }) == nullptr;
}

Span<uint8_t> whole_sectors(Span<uint8_t> buffer, size_t size) {
    return buffer.first(sectors_for(size) * sector_bytes);
}

uint32_t replay_sector(int slot) { return 2 * slot_sectors + slot * (SaveFile::replay_slot_bytes / sector_bytes); }

}  // namespace

Error SaveFile::open() {
    TRY(find());
    int unreadable = 0;
    for (int index = 0; index < 2; ++index) {
        // A sector that was being written when the power went may be unreadable. That is what the twin is for.
        const Error error = read_slot(index);
        if (error == disk_error::unreadable) ++unreadable;
        else TRY(error);
    }
    const Slot& first = slots_[0];
    const Slot& second = slots_[1];
    const bool later = static_cast<int32_t>(second.generation - first.generation) > 0;
    current_ = second.state > first.state || (second.state == first.state && later) ? 1 : 0;
    if (slots_[current_].state == State::newer) return save_error::newer_save;
    // A first save goes to slot 0, so while slot 1 is blank no save has ever finished.
    if (slots_[current_].state == State::valid || second.state == State::blank) return no_error;
    if (unreadable == 2) return disk_error::unreadable;
    const bool both_newer = first.version > format_version && first.version == second.version;
    return both_newer ? save_error::newer_save : save_error::damaged_save;
}

// Windows relabels only the directory, and other tools only the boot sector, so either may disown the disk.
Error SaveFile::find() {
    file_ = {};
    FileEntry::Name label = volume_.boot_label();
    if (!label.empty() && label != phosphor_label) return save_error::foreign;
    Directory root(volume_, volume_.root());
    while (const auto entry = root.next()) {
        if (entry->is(FileEntry::volume_label)) label = entry->name;
        else if (file_.name.empty() && entry->name == file_name) file_ = *entry;
    }
    TRY(root.error());
    if (label != phosphor_label) return save_error::foreign;
    if (file_.name.empty()) return save_error::no_save_file;
    if (file_.is(FileEntry::directory)) return file_error::is_directory;
    return file_.size < full_size() ? save_error::short_save : volume_.open(file_);
}

uint32_t SaveFile::full_size() const { return volume_.capacity_bytes() < megabyte ? bytes_on_small_disks : bytes; }

Error SaveFile::grow() {
    if (read_only()) return save_error::read_only;
    return grow_file(volume_, padded_file_name, file_.name.empty() ? nullptr : &file_, full_size(), 2 * slot_bytes);
}

// Reads no more sectors than the records fill.
Error SaveFile::read_slot(int index) {
    Slot& slot = slots_[index];
    slot.state = State::damaged;
    const Span<uint8_t> first_sector(slot.bytes.data(), sector_bytes);
    TRY(volume_.read(file_, index * slot_sectors, first_sector));
    if (all_zero(first_sector)) slot.state = State::blank;

    ByteReader header(first_sector);
    if (as_text(header.bytes(magic.size())) != magic) return no_error;
    const uint32_t checksum = header.u32();
    slot.version = header.u16();
    slot.records_size = header.u16();
    slot.generation = header.u32();
    if (slot.records_size > records_bytes_max) return no_error;
    const Bytes used(slot.bytes.data(), header_bytes + slot.records_size);
    TRY(volume_.read(file_, index * slot_sectors + 1, whole_sectors(slot.bytes, used.size()).subspan(sector_bytes)));
    if (crc32(used.subspan(checked_from)) != checksum) return no_error;
    if (slot.version > format_version) slot.state = State::newer;
    if (slot.version == format_version && well_formed_records(used.subspan(header_bytes))) slot.state = State::valid;
    return no_error;
}

Bytes SaveFile::records() const {
    const Slot& slot = slots_[current_];
    return slot.state == State::valid ? Bytes(slot.bytes).subspan(header_bytes, slot.records_size) : Bytes{};
}

bool SaveFile::twins_differ() const {
    return slots_[0].state != slots_[1].state || slots_[0].generation != slots_[1].generation;
}

Error SaveFile::prepare_to_write() {
    if (may_write_) return no_error;
    if (read_only()) return save_error::read_only;
    TRY(volume_.compare_fat_copies());
    ClusterMap others;
    TRY(others.build(volume_, &file_));
    for (uint32_t cluster = file_.first_cluster; volume_.is_cluster(cluster); cluster = volume_.next_cluster(cluster))
        if (others.taken(cluster)) return file_error::damaged_disk;
    may_write_ = true;
    return no_error;
}

Error SaveFile::check_blank() {
    if (slots_[current_].state != State::blank) return no_error;
    Slot& last = slots_[1];
    TRY(volume_.read(file_, slot_sectors, last.bytes));
    return all_zero(last.bytes) ? no_error : save_error::damaged_save;
}

// The slot in use is overwritten only once its twin has been written and read back.
Error SaveFile::write_records(Bytes records) {
    const uint32_t generation = slots_[current_].generation + 1;
    const int first = slots_[current_].state > State::blank ? 1 - current_ : 0;
    TRY(write_slot(first, records, generation));
    return write_slot(1 - first, records, generation);
}

Error SaveFile::write_slot(int index, Bytes records, uint32_t generation) {
    ASSERT(may_write_);
    Slot& slot = slots_[index];
    slot.bytes = {};
    ByteWriter body(Span<uint8_t>(slot.bytes).subspan(checked_from));
    body.u16(format_version);
    body.u16(records.size());
    body.u32(generation);
    body.bytes(records);
    ASSERT(body.ok());
    ByteWriter header(slot.bytes);
    header.bytes(as_bytes(magic));
    header.u32(crc32(body.written()));

    TRY(volume_.write(file_, index * slot_sectors, whole_sectors(slot.bytes, header_bytes + records.size())));
    TRY(read_slot(index));
    return slot.state == State::valid && slot.generation == generation ? no_error : disk_error::unwritable;
}

Error SaveFile::read_replay(Place place, Span<uint8_t> buffer) const {
    if (place.slot >= replay_slots() || place.size > replay_slot_bytes) return save_error::damaged_replay;
    Array<uint8_t, track_bytes> track;
    uint32_t checksum = 0;
    for (size_t done = 0; done < place.size; done += track_bytes) {
        const Bytes piece(track.data(), min(place.size - done, track_bytes));
        TRY(volume_.read(file_, replay_sector(place.slot) + done / sector_bytes, whole_sectors(track, piece.size())));
        checksum = crc32(piece, checksum);
        if (!buffer.empty()) copy_bytes(buffer.subspan(done), piece);
    }
    return checksum == place.checksum ? no_error : save_error::damaged_replay;
}

Error SaveFile::write_replay(Place place, Bytes recording) const {
    ASSERT(may_write_ && place.slot < replay_slots() && recording.size() == place.size);
    const size_t whole = recording.size() / sector_bytes;
    Array<uint8_t, sector_bytes> last{};
    copy_bytes(last, recording.subspan(whole * sector_bytes));
    TRY(volume_.write(file_, replay_sector(place.slot), recording.first(whole * sector_bytes)));
    if (whole < sectors_for(place.size)) TRY(volume_.write(file_, replay_sector(place.slot) + whole, last));
    const Error error = read_replay(place);
    const bool bad_spot = error == save_error::damaged_replay || error == disk_error::unreadable;
    return bad_spot ? disk_error::unwritable : error;
}
