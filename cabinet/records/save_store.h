// The records and replays in memory, and how they are joined with those of whichever disk is in the drive.
#pragma once

#include "cabinet/records/saved_replays.h"

class SaveStore {
public:
    // When a record that changed in memory meets another on a disk, the one in memory wins, unless it has this prefix.
    struct Merger {
        StringView name_prefix;
        // Joins the changes that turned `before` into `in_memory` with the disk's, and returns the result's size.
        size_t (*merge)(Bytes before, Bytes in_memory, Bytes on_disk, Span<uint8_t> merged);
    };
    static constexpr size_t merged_bytes_max = 255;

    // Which may be written. Another disk may be someone else's, so it takes a request.
    enum class Disks : uint8_t { same_only, same_or_unused, any };

    Bytes record(StringView name) const { return records_.value(name); }
    bool set_record(StringView name, Bytes value) { return records_.set(name, value); }

    Replay replay(StringView game) const { return replays_.find(game); }
    // True with no replay in memory if the disk's has not been read.
    bool lists_replay(StringView game) const { return saved_replays::listed(records_.packed(), game).has_value(); }
    // Never replaces one that beats it. False if there is no room.
    bool offer_replay(StringView game, const Replay& replay);
    // When one is given, only if it has that one's score and stamp.
    void remove_replay(StringView game, const Optional<Replay>& only = {});

    bool has_changes() const { return replays_unwritten_ || !same_bytes(records_.packed(), synced_.packed()); }
    bool knows_a_disk() const { return known_disk_.has_value(); }
    void forget_everything();
    void forget_disk() { known_disk_ = disk_if_written_ = {}; }

    // Into an empty store. It succeeds on a file that is read-only, and then gives that error.
    Error load(Fat12& volume, bool& twin_damaged);
    // Joins memory with the disk, and leaves the result in both. After an error, memory is as it was.
    Error synchronise(Fat12& volume, Disks allowed, const Merger& merger);
    // Empties both, unless the disk holds someone else's scores.
    Error erase(Fat12& volume);

    static Error check_file(Fat12& volume);
    // Whether that error is of a file that is missing, short, damaged or newer.
    static bool can_renew(Error error);
    // Makes such a file usable, and saves what is in memory to it.
    Error renew(Fat12& volume, const Merger& merger);

private:
    bool is_swapped(uint32_t fingerprint) const;
    Error join_all(SaveRecords& joined, const Merger& merger) const;
    bool join(SaveRecords& joined, StringView name, const Merger& merger) const;
    void adopt(const Fat12& volume, Bytes records);

    SaveRecords records_;
    SaveRecords synced_;                  // As they were when memory and a disk last agreed.
    Optional<uint32_t> known_disk_;       // The fingerprint of the disk last read or written.
    Optional<uint32_t> disk_if_written_;  // What a save that failed may yet have made of it.
    ReplayCache replays_;
    bool replays_unwritten_ = false;
};
