#pragma once

#include "games/lib/game_spec.h"
#include "kernel/base/bytes.h"
#include "kernel/base/string_view.h"

struct Initials {
    static constexpr size_t length = 3;
    static constexpr StringView alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";

    // Anything outside the alphabet becomes '-'.
    static Initials from(Bytes bytes);
    // Its first letters.
    static Initials of_name(StringView name);
    Bytes bytes() const { return as_bytes(text()); }
    StringView text() const { return {letters.data(), length}; }
    bool operator==(const Initials&) const = default;

    Array<char, length> letters{'A', 'A', 'A'};
};

constexpr Initials unsigned_initials{{'-', '-', '-'}};

struct ScoreEntry {
    Initials initials;
    uint32_t score = 0;
    uint16_t stamp = 0;  // Tells two games with the same result from two copies of one.

    // Whether they are one game, which may have been signed since.
    bool same_game(const ScoreEntry& other) const;
    bool operator==(const ScoreEntry&) const = default;
};

// A top ten, best first. Of equal scores, the older ranks higher.
class ScoreTable {
public:
    static constexpr StringView record_prefix = "scores.";
    static constexpr size_t places = 10;

    explicit ScoreTable(Bytes saved = {});
    void write(ByteWriter& writer) const;

    Span<const ScoreEntry> entries() const { return entries_; }
    // Counted from 0; nothing if the score does not qualify, even in place of `replaced`.
    Optional<size_t> place_for(uint32_t score, const Optional<ScoreEntry>& replaced = {}) const;
    // Of the same game.
    Optional<size_t> place_of(const ScoreEntry& entry) const;
    // When the table is full, the last entry drops out.
    void enter(const ScoreEntry& entry);
    void sign(size_t place, Initials initials) { entries_[place].initials = initials; }
    void remove(size_t place) { entries_.erase(place); }

private:
    FixedVector<ScoreEntry, places> entries_;
};

// For SaveStore::Merger. It keeps the best of both tables, each game once, and none that was deleted in memory.
size_t merge_score_tables(Bytes before, Bytes in_memory, Bytes on_disk, Span<uint8_t> merged);

// Whether a game with these options may enter the table.
bool is_ranked(const GameSpec& game, const Choices& choices);
