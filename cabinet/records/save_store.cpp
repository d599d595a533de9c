#include "cabinet/records/save_store.h"

#include "kernel/base/crc32.h"

namespace {

// Copies of a disk share its serial number, so they are told apart by what is saved on them.
uint32_t fingerprint(const Fat12& volume, Bytes records) { return crc32(records, volume.serial_number()); }

Error open_fully(SaveFile& file) {
    TRY(file.open());
    return file.check_blank();
}

bool lacks_size(Error error) { return error == save_error::no_save_file || error == save_error::short_save; }

// On a stack frame of its own, since the save that follows needs most of the stack.
[[gnu::noinline]] Error make_usable(Fat12& volume) {
    SaveFile file(volume);
    Error error = open_fully(file);
    if (lacks_size(error)) {
        TRY(file.grow());
        error = open_fully(file);
    }
    if (error != save_error::damaged_save && error != save_error::newer_save) return error;
    TRY(file.prepare_to_write());
    return file.write_records({});
}

}  // namespace

bool SaveStore::offer_replay(StringView game, const Replay& replay) {
    const Replay kept = replays_.find(game);
    if (!kept.recording.empty() && !kept.gives_way_to(replay)) return true;
    if (!replays_.put(game, replay)) return false;
    return replays_unwritten_ = true;
}

void SaveStore::remove_replay(StringView game, const Optional<Replay>& only) {
    const auto is_meant = [&](const Replay& replay) {
        return !only || (replay.score == only->score && (!replay.stamp || only->stamp == *replay.stamp));
    };
    if (is_meant(replays_.find(game))) replays_.remove(game);
    if (replays_.size() == 0) replays_unwritten_ = false;
    if (is_meant(saved_replays::listed(records_.packed(), game).value_or({}))) saved_replays::unlist(records_, game);
}

void SaveStore::forget_everything() {
    records_.assign({});
    synced_.assign({});
    replays_.clear();
    replays_unwritten_ = false;
}

Error SaveStore::load(Fat12& volume, bool& twin_damaged) {
    SaveFile file(volume);
    TRY(file.open());
    adopt(volume, file.records());
    saved_replays::load(file, replays_);
    twin_damaged = file.one_twin_damaged() && !file.records().empty();
    return file.read_only() ? save_error::read_only : no_error;
}

Error SaveStore::synchronise(Fat12& volume, Disks allowed, const Merger& merger) {
    SaveFile file(volume);
    TRY(open_fully(file));
    const uint32_t found = fingerprint(volume, file.records());
    const bool may_differ = allowed == Disks::any || (allowed == Disks::same_or_unused && file.records().empty());
    if (!is_swapped(found)) known_disk_ = found;
    else if (!may_differ) return save_error::swapped;

    SaveRecords joined;
    joined.assign(file.records());
    TRY(join_all(joined, merger));
    // Scores matter more than replays, so they are not held up by a replay that finds no good slot.
    const Error replay_error = saved_replays::write(file, replays_, joined);
    if (replay_error != save_error::replay_left_out) TRY(replay_error);
    if (file.twins_differ() || !same_bytes(joined.packed(), file.records())) {
        TRY(file.prepare_to_write());
        disk_if_written_ = fingerprint(volume, joined.packed());
        TRY(file.write_records(joined.packed()));
    }
    adopt(volume, joined.packed());
    saved_replays::load(file, replays_);
    replays_unwritten_ = bool(replay_error);
    return replay_error;
}

Error SaveStore::erase(Fat12& volume) {
    SaveFile file(volume);
    TRY(open_fully(file));
    if (!file.records().empty() && is_swapped(fingerprint(volume, file.records()))) return save_error::swapped;
    TRY(file.prepare_to_write());
    TRY(file.write_records({}));
    forget_everything();
    adopt(volume, {});
    return no_error;
}

Error SaveStore::check_file(Fat12& volume) {
    SaveFile file(volume);
    return open_fully(file);
}

bool SaveStore::can_renew(Error error) {
    return lacks_size(error) || error == save_error::damaged_save || error == save_error::newer_save;
}

Error SaveStore::renew(Fat12& volume, const Merger& merger) {
    TRY(make_usable(volume));
    return synchronise(volume, Disks::same_or_unused, merger);
}

bool SaveStore::is_swapped(uint32_t fingerprint) const {
    return knows_a_disk() && known_disk_ != fingerprint && disk_if_written_ != fingerprint;
}

// First the records that were removed here, which makes room for the rest.
Error SaveStore::join_all(SaveRecords& joined, const Merger& merger) const {
    saved_replays::unlist_deleted(joined, synced_.packed(), records_.packed());
    for (Bytes rest = synced_.packed(); const auto old = take_record(rest);)
        if (record(old->name).empty()) join(joined, old->name, merger);
    for (Bytes rest = records_.packed(); const auto ours = take_record(rest);)
        if (!join(joined, ours->name, merger)) return save_error::save_full;
    return no_error;
}

// Brings one record from memory into `joined`, which holds the disk's. False if it would be lost for lack of room.
bool SaveStore::join(SaveRecords& joined, StringView name, const Merger& merger) const {
    if (saved_replays::is_listing(name)) return true;
    const Bytes ours = records_.value(name);
    const Bytes before = synced_.value(name);
    const Bytes theirs = joined.value(name);
    const bool changed_here = !same_bytes(ours, before);
    const bool conflict = !theirs.empty() && !same_bytes(theirs, before) && !same_bytes(theirs, ours);
    Array<uint8_t, merged_bytes_max> merged{};
    Bytes value = ours;
    if (conflict && name.starts_with(merger.name_prefix))
        value = Bytes(merged).first(merger.merge(before, ours, theirs, merged));
    else if (conflict && !changed_here) return true;
    // What has not changed here is safe on the disk that it came from.
    return joined.set(name, value) || !changed_here;
}

void SaveStore::adopt(const Fat12& volume, Bytes records) {
    known_disk_ = fingerprint(volume, records);
    disk_if_written_.reset();
    records_.assign(records);
    synced_.assign(records);
}
