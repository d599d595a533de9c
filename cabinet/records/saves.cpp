#include "cabinet/records/saves.h"

#include "cabinet/records/mounted_disk.h"
#include "shell/console/console.h"

namespace saves {
namespace {

constinit SaveStore store;
DiskProblem last_problem;

DiskProblem synchronise(SaveStore::Disks allowed) {
    return last_problem = MountedDisk().with_volume([&](Fat12& volume) { return store.synchronise(volume, allowed); });
}

StringView remedy(DiskProblem problem) {
    switch (problem) {
        case DiskProblem::no_drive: return "scores last until the PC is switched off";
        case DiskProblem::no_disk: return "put in a Phosphor disk and 'save'";
        case DiskProblem::wrong_drive:
        case DiskProblem::not_fat12: return "put in another and 'save'";
        case DiskProblem::foreign: return "'save' needs one labelled PHOSPHOR";
        case DiskProblem::damaged_disk: return "run CHKDSK /F or fsck, then 'save'";
        case DiskProblem::disk_full: return "delete some files, then 'save reset'";
        case DiskProblem::is_directory: return "remove the one named SAVE.DAT, then 'save reset'";
        case DiskProblem::swapped: return "put it back and 'save', or use 'save merge'";
        case DiskProblem::no_save_file: return "'save reset' makes one";
        case DiskProblem::short_save: return "'save reset' mends it";
        case DiskProblem::damaged_save:
        case DiskProblem::newer_save: return "'save reset' replaces it";
        case DiskProblem::read_only: return "run ATTRIB -R on it, then 'save'";
        case DiskProblem::save_full: return "put in an unused Phosphor disk and 'save'";
        default: return "'save' tries again";
    }
}

StringView with_remedy(DiskProblem problem) {
    static constinit FixedString<80> text;
    if (problem == DiskProblem::none) return {};
    return text = format<80>("{}; {}", explain(problem), remedy(problem));
}

bool complain_unless_none(StringView outcome, DiskProblem problem) {
    return problem == DiskProblem::none || console::complain("{}: {}", outcome, with_remedy(problem));
}

}  // namespace

void load(MountedDisk& disk) {
    store.forget_everything();
    store.forget_disk();
    bool twin_damaged = false;
    last_problem = disk.with_volume([&](Fat12& volume) { return store.load(volume, twin_damaged); });
    if (twin_damaged) console::write_line("One copy of the scores in SAVE.DAT is damaged; its twin was loaded.");
    const bool none_missed =
        store.knows_a_disk() || last_problem == DiskProblem::no_disk || last_problem == DiskProblem::no_drive;
    complain_unless_none(none_missed ? "cannot save" : "scores not loaded", last_problem);
}

Bytes record(StringView name) { return store.record(name); }

bool set_record(StringView name, Bytes value) {
    ASSERT(name.size() <= name_length_max && !saved_replays::is_listing(name));
    if (value.size() > record_bytes_max) return false;
    Array<uint8_t, record_bytes_max> copy{};  // The value may be part of a record that is about to move.
    copy_bytes(copy, value);
    return store.set_record(name, Bytes(copy).first(value.size()));
}

void merge_records_with(StringView name_prefix, SaveStore::Merge merge) {
    store.merge_records_with(name_prefix, merge);
}

Replay replay(StringView game) { return store.replay(game); }

bool lists_replay(StringView game) { return store.lists_replay(game); }

bool offer_replay(StringView game, const Replay& replay) { return store.offer_replay(game, replay); }

void remove_replay(StringView game, const Optional<Replay>& only) { store.remove_replay(game, only); }

bool has_changes() { return store.has_changes(); }

StringView write() { return store.has_changes() ? with_remedy(synchronise(SaveStore::Disks::same_only)) : ""; }

bool write_or_explain() { return write().empty() || complain_unless_none("not saved", last_problem); }

bool write_now() { return complain_unless_none("not saved", synchronise(SaveStore::Disks::same_or_unused)); }

bool merge_with_disk() { return complain_unless_none("not saved", synchronise(SaveStore::Disks::any)); }

bool erase() {
    last_problem = MountedDisk().with_volume([](Fat12& volume) { return store.erase(volume); });
    if (last_problem == DiskProblem::none) {
        console::write_line("Scores, settings and replays were erased.");
    } else if (last_problem == DiskProblem::no_disk || last_problem == DiskProblem::no_drive) {
        store.forget_everything();
        console::write_line("Scores, settings and replays were erased from memory; there is no disk.");
    } else {
        return console::complain("nothing was erased: {}", explain(last_problem));
    }
    return true;
}

bool file_needs_renewing() {
    bool needed = false;
    static_cast<void>(MountedDisk().with_volume([&](Fat12& volume) {
        needed = SaveStore::needs_renewing(volume);
        return DiskProblem::none;
    }));
    return needed;
}

bool renew_file() {
    last_problem = MountedDisk().with_volume([](Fat12& volume) { return store.renew(volume); });
    return complain_unless_none("not saved", last_problem);
}

StringView description() {
    static constinit FixedString<70> text;
    if (last_problem != DiskProblem::none) return text = format("in memory only: {}", explain(last_problem)).view();
    return store.has_changes() ? "in SAVE.DAT, with changes yet to be written" : "in SAVE.DAT";
}

}  // namespace saves
