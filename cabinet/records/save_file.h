// SAVE.DAT: twin slots of records, then slots for replays. docs/formats.md has the layout and the reasoning.
#pragma once

#include "kernel/fs/fat12.h"

namespace save_error {
inline constexpr ErrorKind foreign{"the disk is not a Phosphor disk"};
inline constexpr ErrorKind swapped{"the disk was swapped"};
inline constexpr ErrorKind no_save_file{"the disk has no SAVE.DAT"};
inline constexpr ErrorKind read_only{"SAVE.DAT is marked read-only"};
inline constexpr ErrorKind short_save{"SAVE.DAT has been cut short"};
inline constexpr ErrorKind damaged_save{"SAVE.DAT is damaged"};
inline constexpr ErrorKind newer_save{"SAVE.DAT is from a newer Phosphor"};
inline constexpr ErrorKind save_full{"SAVE.DAT is full"};
inline constexpr ErrorKind damaged_replay{"the saved recording is damaged"};
inline constexpr ErrorKind replay_left_out{"a replay, though the scores were"};
}  // namespace save_error

class SaveFile {
public:
    static constexpr uint32_t bytes = 512 * 1024;
    static constexpr uint32_t bytes_on_small_disks = 264 * 1024;  // Those under 1 MB.
    static constexpr size_t slot_bytes = 4096;
    static constexpr size_t header_bytes = 20;
    static constexpr size_t records_bytes_max = slot_bytes - header_bytes;
    static constexpr size_t replay_slot_bytes = 32 * 1024;
    static constexpr int replay_slots_max = (bytes - 2 * slot_bytes) / replay_slot_bytes;

    // Where a recording, or a part of one, lies, and how to tell that it is whole.
    struct Place {
        uint8_t slot = 0;
        uint32_t size = 0;
        uint32_t checksum = 0;
    };

    explicit SaveFile(Fat12& volume) : volume_(volume) {}

    // Finds the file, if this is a Phosphor disk, and reads its records.
    // After damaged_save and newer_save, the file can still be overwritten.
    Error open();
    // After no_save_file and short_save: gives the file its full size. It must then be opened again.
    Error grow();
    Bytes records() const;
    bool read_only() const { return file_.is(FileEntry::read_only); }
    // Whether one slot is damaged, or was left behind by a power cut.
    bool twins_differ() const;
    bool one_twin_damaged() const { return slots_[1 - current_].state == State::damaged; }

    // The checks that are too slow for boot. Nothing may be written until they have passed.
    Error prepare_to_write();
    // Makes sure that a file which looks unused has not merely lost its headers.
    Error check_blank();
    // Wherever this is cut short, the file holds the old records or the new.
    Error write_records(Bytes records);

    int replay_slots() const { return (min(file_.size, bytes) - 2 * slot_bytes) / replay_slot_bytes; }
    // With no buffer it is only checked.
    Error read_replay(Place place, Span<uint8_t> buffer = {}) const;
    Error write_replay(Place place, Bytes recording) const;

private:
    // In order of preference.
    enum class State : uint8_t { damaged, blank, valid, newer };

    struct Slot {
        State state = State::damaged;
        uint16_t version = 0;
        uint16_t records_size = 0;
        uint32_t generation = 0;
        Array<uint8_t, slot_bytes> bytes;
    };

    Error find();
    uint32_t full_size() const;
    Error read_slot(int index);
    Error write_slot(int index, Bytes records, uint32_t generation);

    Fat12& volume_;
    FileEntry file_;
    Array<Slot, 2> slots_;
    int current_ = 0;
    bool may_write_ = false;
};
