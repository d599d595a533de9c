#include "cabinet/records/save_store.h"

#include "kernel/base/crc32.h"

namespace {

// Copies of a disk share its serial number, so they are told apart by what is saved on them.
uint32_t fingerprint(const Fat12& volume, Bytes records) { return crc32(records, volume.serial_number()); }

DiskProblem open_fully(SaveFile& file) {
    TRY(file.open());
    return file.check_blank();
}

bool lacks_size(DiskProblem problem) {
    return problem == DiskProblem::no_save_file || problem == DiskProblem::short_save;
}

// On a stack frame of its own, since the save that follows needs most of the stack.
[[gnu::noinline]] DiskProblem make_usable(Fat12& volume) {
    SaveFile file(volume);
    DiskProblem problem = open_fully(file);
    if (lacks_size(problem)) {
        TRY(file.grow());
        problem = open_fully(file);
    }
    if (problem != DiskProblem::damaged_save && problem != DiskProblem::newer_save) return problem;
    TRY(file.prepare_to_write());
    return file.write_records({});
}

}  // namespace

void SaveStore::merge_records_with(StringView name_prefix, Merge merge) {
    merged_prefix_ = name_prefix;
    merge_ = merge;
}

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

DiskProblem SaveStore::load(Fat12& volume, bool& twin_damaged) {
    SaveFile file(volume);
    TRY(file.open());
    adopt(volume, file.records());
    saved_replays::load(file, replays_);
    twin_damaged = file.one_twin_damaged() && !file.records().empty();
    return file.read_only() ? DiskProblem::read_only : DiskProblem::none;
}

DiskProblem SaveStore::synchronise(Fat12& volume, Disks allowed) {
    SaveFile file(volume);
    TRY(open_fully(file));
    const uint32_t found = fingerprint(volume, file.records());
    const bool may_differ = allowed == Disks::any || (allowed == Disks::same_or_unused && file.records().empty());
    if (!is_swapped(found)) known_disk_ = found;
    else if (!may_differ) return DiskProblem::swapped;

    SaveRecords joined;
    joined.assign(file.records());
    TRY(join_all(joined));
    // Scores matter more than replays, so they are not held up by a replay that finds no good slot.
    const DiskProblem replay_problem = saved_replays::write(file, replays_, joined);
    if (replay_problem != DiskProblem::replay_left_out) TRY(replay_problem);
    if (file.twins_differ() || !same_bytes(joined.packed(), file.records())) {
        TRY(file.prepare_to_write());
        disk_if_written_ = fingerprint(volume, joined.packed());
        TRY(file.write_records(joined.packed()));
    }
    adopt(volume, joined.packed());
    saved_replays::load(file, replays_);
    replays_unwritten_ = replay_problem != DiskProblem::none;
    return replay_problem;
}

DiskProblem SaveStore::erase(Fat12& volume) {
    SaveFile file(volume);
    TRY(open_fully(file));
    if (!file.records().empty() && is_swapped(fingerprint(volume, file.records()))) return DiskProblem::swapped;
    TRY(file.prepare_to_write());
    TRY(file.write_records({}));
    forget_everything();
    adopt(volume, {});
    return DiskProblem::none;
}

bool SaveStore::needs_renewing(Fat12& volume) {
    SaveFile file(volume);
    const DiskProblem problem = open_fully(file);
    return lacks_size(problem) || problem == DiskProblem::damaged_save || problem == DiskProblem::newer_save;
}

DiskProblem SaveStore::renew(Fat12& volume) {
    TRY(make_usable(volume));
    return synchronise(volume, Disks::same_or_unused);
}

bool SaveStore::is_swapped(uint32_t fingerprint) const {
    return knows_a_disk() && known_disk_ != fingerprint && disk_if_written_ != fingerprint;
}

// First the records that were removed here, which makes room for the rest.
DiskProblem SaveStore::join_all(SaveRecords& joined) const {
    saved_replays::unlist_deleted(joined, synced_.packed(), records_.packed());
    for (Bytes rest = synced_.packed(); const auto old = take_record(rest);)
        if (record(old->name).empty()) join(joined, old->name);
    for (Bytes rest = records_.packed(); const auto ours = take_record(rest);)
        if (!join(joined, ours->name)) return DiskProblem::save_full;
    return DiskProblem::none;
}

// Brings one record from memory into `joined`, which holds the disk's. False if it would be lost for lack of room.
bool SaveStore::join(SaveRecords& joined, StringView name) const {
    if (saved_replays::is_listing(name)) return true;
    const Bytes ours = records_.value(name);
    const Bytes before = synced_.value(name);
    const Bytes theirs = joined.value(name);
    const bool changed_here = !same_bytes(ours, before);
    const bool conflict = !theirs.empty() && !same_bytes(theirs, before) && !same_bytes(theirs, ours);
    Array<uint8_t, merged_bytes_max> merged{};
    Bytes value = ours;
    if (conflict && merge_ != nullptr && name.starts_with(merged_prefix_))
        value = Bytes(merged).first(merge_(before, ours, theirs, merged));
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
