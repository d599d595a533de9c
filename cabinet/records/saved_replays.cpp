#include "cabinet/records/saved_replays.h"

#include "kernel/base/crc32.h"
#include "kernel/base/format.h"

namespace saved_replays {
namespace {

constexpr StringView record_prefix = "replay.";
constexpr size_t slot_bytes = SaveFile::replay_slot_bytes;
constexpr size_t record_bytes = 15;
constexpr int bad_slots_max = 3;  // After so many failures it is the drive, not a spot on the disk.

// A recording has a record for each slot that it fills.
struct Part {
    Replay replay;  // Without its recording.
    SaveFile::Place place;
};
using Listing = FixedVector<Part, ReplayCache::slots_each_max>;

FixedString<40> record_name(StringView game, size_t part) {
    return format<40>(part == 0 ? "{}{}" : "{}{}.{}", record_prefix, game, part + 1);
}

// Empty unless the record is a recording's first.
StringView game_of(StringView record_name) {
    const StringView rest = is_listing(record_name) ? record_name.substr(record_prefix.size()) : "";
    return rest.find('.') ? "" : rest;
}

Optional<Part> parse_part(Bytes value) {
    ByteReader reader(value);
    Part part{{reader.u32()}, {reader.u8(), reader.u32(), reader.u32()}};
    if (!reader.ok()) return {};
    if (!reader.rest().empty()) part.replay.stamp = reader.u16();
    return part;
}

// Version 1.0.0 replaces only a first record, so the others count only while they agree with it.
Listing find_listing(Bytes records, StringView game) {
    Listing listing;
    while (!listing.full() && (listing.empty() || listing.back().place.size == slot_bytes)) {
        const auto part = parse_part(find_record(records, record_name(game, listing.size())).value_or({}).value);
        if (!part || (!listing.empty() && part->replay.score != listing[0].replay.score)) break;
        listing.push_back(*part);
    }
    return listing;
}

// False, with nothing changed, if there is no room.
bool list(SaveRecords& records, StringView game, const Listing& listing) {
    SaveRecords changed = records;
    unlist(changed, game);
    for (const Part& part : listing) {
        uint8_t value[record_bytes];
        ByteWriter writer(value);
        writer.u32(part.replay.score);
        writer.u8(part.place.slot);
        writer.u32(part.place.size);
        writer.u32(part.place.checksum);
        if (part.replay.stamp) writer.u16(*part.replay.stamp);
        if (!changed.set(record_name(game, &part - listing.begin()), writer.written())) return false;
    }
    records = changed;
    return true;
}

Bytes bytes_of_part(Bytes recording, size_t part) {
    const Bytes rest = recording.subspan(part * slot_bytes);
    return rest.first(min(rest.size(), slot_bytes));
}

// With its slots yet to be chosen.
Listing listing_for(const Replay& replay) {
    Listing listing;
    while (listing.size() * slot_bytes < replay.recording.size()) {
        const Bytes bytes = bytes_of_part(replay.recording, listing.size());
        listing.push_back({{replay.score, replay.stamp}, {0, static_cast<uint32_t>(bytes.size()), crc32(bytes)}});
    }
    return listing;
}

// The checksum alone would not do: it is the same for all bytes that end in their own, as a recording does.
bool same_recording(const Listing& a, const Listing& b) {
    const auto same = [](const Part& one, const Part& other) {
        return one.replay.score == other.replay.score &&
               one.replay.stamp.value_or(0) == other.replay.stamp.value_or(0) && one.place.size == other.place.size &&
               one.place.checksum == other.place.checksum;
    };
    for (size_t at = 0; at < min(a.size(), b.size()); ++at)
        if (!same(a[at], b[at])) return false;
    return a.size() == b.size();
}

// A bit for each.
uint32_t slots_used(Bytes records) {
    uint32_t slots = 0;
    while (const auto record = take_record(records)) {
        const auto part = parse_part(record->value);
        if (is_listing(record->name) && part && part->place.slot < SaveFile::replay_slots_max)
            slots |= 1 << part->place.slot;
    }
    return slots;
}

Error check(const SaveFile& file, const Listing& listing) {
    for (const Part& part : listing) TRY(file.read_replay(part.place));
    return no_error;
}

Error load_one(const SaveFile& file, ReplayCache& cache, StringView game) {
    const Listing listing = find_listing(file.records(), game);
    if (listing.empty()) return no_error;
    if (const Replay ours = cache.find(game); !ours.recording.empty()) {
        if (listing[0].replay.gives_way_to(ours) || same_recording(listing, listing_for(ours))) return no_error;
        TRY(check(file, listing));
        cache.remove(game);
    }
    size_t size = 0;
    for (const Part& part : listing) {
        if (part.place.size == 0 || part.place.size > cache.spare().size() - size) return save_error::damaged_replay;
        TRY(file.read_replay(part.place, cache.spare().subspan(size, part.place.size)));
        size += part.place.size;
    }
    const Replay theirs{listing[0].replay.score, listing[0].replay.stamp, cache.spare().first(size)};
    return cache.put(game, theirs) ? no_error : save_error::save_full;
}

// Gives save_full if there are too few free slots.
Error fill_slots(SaveFile& file, uint32_t used, Bytes recording, Listing& listing) {
    TRY(file.prepare_to_write());
    int bad_slots = 0;
    size_t done = 0;
    for (int slot = 0; slot < file.replay_slots() && done < listing.size(); ++slot) {
        if ((used >> slot & 1) != 0) continue;
        listing[done].place.slot = slot;
        const Error error = file.write_replay(listing[done].place, bytes_of_part(recording, done));
        if (!error) ++done;
        else if (error != disk_error::unwritable) return error;
        else if (++bad_slots == bad_slots_max) return save_error::replay_left_out;
    }
    if (done == listing.size()) return no_error;
    return bad_slots == 0 ? save_error::save_full : save_error::replay_left_out;
}

Error write_one(SaveFile& file, SaveRecords& records, StringView game, const Replay& ours) {
    Listing listing = listing_for(ours);
    const Listing old = find_listing(records.packed(), game);
    if (same_recording(old, listing)) return no_error;
    if (!old.empty() && !old[0].replay.gives_way_to(ours)) {
        // It holds its place unless it proves to be damaged.
        const Error error = check(file, old);
        if (error == disk_error::unreadable) return no_error;
        if (error != save_error::damaged_replay) return error;
    }
    const uint32_t used = slots_used(file.records()) | slots_used(records.packed());
    const Error error = fill_slots(file, used, ours.recording, listing);
    if (error == save_error::save_full) {
        unlist(records, game);  // It is beaten, and the next save can then use its slots.
        return save_error::replay_left_out;
    }
    TRY(error);
    return list(records, game, listing) ? no_error : save_error::replay_left_out;
}

}  // namespace

bool is_listing(StringView record_name) { return record_name.starts_with(record_prefix); }

Optional<Replay> listed(Bytes records, StringView game) {
    const Listing listing = find_listing(records, game);
    if (listing.empty()) return {};
    return listing[0].replay;
}

void unlist(SaveRecords& records, StringView game) {
    for (size_t part = 0; part < Listing::capacity(); ++part) records.set(record_name(game, part), {});
}

void unlist_deleted(SaveRecords& records, Bytes before, Bytes after) {
    for (Bytes rest = before; const auto record = take_record(rest);) {
        const StringView game = game_of(record->name);
        if (game.empty() || find_record(after, record->name)) continue;
        if (same_recording(find_listing(before, game), find_listing(records.packed(), game))) unlist(records, game);
    }
}

void load(const SaveFile& file, ReplayCache& cache) {
    for (Bytes rest = file.records(); const auto record = take_record(rest);) {
        const StringView game = game_of(record->name);
        const Error error = game.empty() ? no_error : load_one(file, cache, game);
        if (error == disk_error::changed || error == disk_error::no_disk) return;
    }
}

Error write(SaveFile& file, const ReplayCache& cache, SaveRecords& records) {
    Error outcome = no_error;
    for (size_t index = 0; index < cache.size(); ++index) {
        const Error error = write_one(file, records, cache.game(index), cache.find(cache.game(index)));
        if (error == save_error::replay_left_out) outcome = error;
        else TRY(error);
    }
    return outcome;
}

}  // namespace saved_replays
