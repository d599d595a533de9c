// Each game's best recording, in memory, so that it can follow its score to another disk.
#pragma once

#include "cabinet/records/save_file.h"

struct Replay {
    uint32_t score = 0;
    Optional<uint16_t> stamp{};  // That of its score's entry. Version 1.0.0 stored none.
    Bytes recording{};

    // Of equal scores the one that came first stays, unless the other is a later state of the same game.
    bool gives_way_to(const Replay& other) const {
        return other.score > score || (other.score == score && stamp && other.stamp == *stamp);
    }
};

class ReplayCache {
public:
    static constexpr size_t slots_each_max = 3;
    static constexpr size_t recording_bytes_max = slots_each_max * SaveFile::replay_slot_bytes;
    static constexpr size_t name_length_max = 24;

    size_t size() const { return entries_.size(); }
    StringView game(size_t index) const { return entries_[index].game; }
    // Its recording is empty if there is none, and is valid until the next change.
    Replay find(StringView game) const;

    // Replaces the game's. False, with nothing changed, if there is no room.
    [[nodiscard]] bool put(StringView game, const Replay& replay);
    void remove(StringView game);
    void clear();

    // Room to read a recording into, before it is put.
    Span<uint8_t> spare() { return Span<uint8_t>(storage_).subspan(used_); }

private:
    struct Entry {
        FixedString<name_length_max> game;
        Replay replay;
    };

    FixedVector<Entry, SaveFile::replay_slots_max> entries_;
    // All that a disk can hold, end to end in the order of the entries.
    Array<uint8_t, SaveFile::replay_slots_max * SaveFile::replay_slot_bytes> storage_{};
    size_t used_ = 0;
};
