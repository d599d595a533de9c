#include "cabinet/records/score_table.h"

Initials Initials::from(Bytes bytes) {
    Initials initials;
    for (size_t at = 0; at < min(length, bytes.size()); ++at) {
        const auto letter = static_cast<char>(bytes[at]);
        initials.letters[at] = alphabet.find(letter) ? letter : '-';
    }
    return initials;
}

Initials Initials::of_name(StringView name) {
    Array<char, length> first{};
    for (size_t at = 0; at < length; ++at) first[at] = at < name.size() ? to_upper(name[at]) : ' ';
    return from(as_bytes({first.data(), length}));
}

bool ScoreEntry::same_game(const ScoreEntry& other) const {
    const bool either_unsigned = initials == unsigned_initials || other.initials == unsigned_initials;
    return score == other.score && stamp == other.stamp && (initials == other.initials || either_unsigned);
}

ScoreTable::ScoreTable(Bytes saved) {
    for (ByteReader reader(saved); !reader.rest().empty();) {
        const ScoreEntry entry{Initials::from(reader.bytes(Initials::length)), reader.u32(), reader.u16()};
        if (!reader.ok()) return;
        enter(entry);
    }
}

void ScoreTable::write(ByteWriter& writer) const {
    for (const ScoreEntry& entry : entries_) {
        writer.bytes(entry.initials.bytes());
        writer.u32(entry.score);
        writer.u16(entry.stamp);
    }
}

Optional<size_t> ScoreTable::place_for(uint32_t score, const Optional<ScoreEntry>& replaced) const {
    const size_t place = count_if(entries_, [&](auto& entry) { return entry.score >= score && replaced != entry; });
    if (score == 0 || place == places) return {};
    return place;
}

Optional<size_t> ScoreTable::place_of(const ScoreEntry& entry) const {
    for (size_t place = entries_.size(); place-- > 0;)
        if (entries_[place].same_game(entry)) return place;
    return {};
}

void ScoreTable::enter(const ScoreEntry& entry) {
    const auto place = place_for(entry.score);
    if (!place) return;
    if (entries_.full()) entries_.pop_back();
    entries_.insert(*place, entry);
}

size_t merge_score_tables(Bytes before, Bytes in_memory, Bytes on_disk, Span<uint8_t> merged) {
    const ScoreTable old(before);
    const ScoreTable ours(in_memory);
    const ScoreTable theirs(on_disk);
    ScoreTable table;
    for (ScoreEntry entry : theirs.entries()) {
        const Optional<size_t> our_place = ours.place_of(entry);
        if (our_place && entry.initials == unsigned_initials) entry = ours.entries()[*our_place];
        if (our_place || !old.place_of(entry)) table.enter(entry);
    }
    for (const ScoreEntry& entry : ours.entries())
        if (!theirs.place_of(entry)) table.enter(entry);
    ByteWriter writer(merged);
    table.write(writer);
    return writer.written().size();
}

bool is_ranked(const GameSpec& game, const Choices& choices) {
    for (const AnyOption* option : game.options)
        if (option->affects_rank && game.applies(*option, choices) && choices.index(*option) != 0) return false;
    return true;
}
