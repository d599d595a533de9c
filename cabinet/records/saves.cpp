#include "cabinet/records/saves.h"

#include "cabinet/records/mounted_disk.h"
#include "cabinet/records/score_table.h"

namespace saves {
namespace {

constexpr SaveStore::Merger merger{ScoreTable::record_prefix, merge_score_tables};

struct Remedy {
    Error error;
    StringView advice;
};

constexpr Remedy remedies[] = {
    {disk_error::no_drive, "scores last until the PC is switched off"},
    {disk_error::no_disk, "put in a Phosphor disk and 'save'"},
    {disk_error::wrong_drive, "put in another and 'save'"},
    {file_error::not_fat12, "put in another and 'save'"},
    {file_error::damaged_disk, "run CHKDSK /F or fsck, then 'save'"},
    {file_error::disk_full, "delete some files, then 'save reset'"},
    {file_error::is_directory, "remove the one named SAVE.DAT, then 'save reset'"},
    {save_error::foreign, "'save' needs one labelled PHOSPHOR"},
    {save_error::swapped, "put it back and 'save', or use 'save merge'"},
    {save_error::no_save_file, "'save reset' makes one"},
    {save_error::short_save, "'save reset' mends it"},
    {save_error::damaged_save, "'save reset' replaces it"},
    {save_error::newer_save, "'save reset' replaces it"},
    {save_error::read_only, "run ATTRIB -R on it, then 'save'"},
    {save_error::save_full, "put in an unused Phosphor disk and 'save'"},
};

constinit SaveStore the_store;
constinit Error last_error;

Error with_advice(StringView outcome, Error error) {
    last_error = error;
    if (!error) return no_error;
    const Remedy* remedy =
        find_if(Span<const Remedy>(remedies), [&](const Remedy& other) { return other.error == error; });
    return fail("{}: {}; {}", outcome, error.message(), remedy != nullptr ? remedy->advice : "'save' tries again");
}

bool lacks_disk(Error error) { return error == disk_error::no_disk || error == disk_error::no_drive; }

}  // namespace

Error load(MountedDisk& disk) {
    the_store.forget_everything();
    the_store.forget_disk();
    bool twin_damaged = false;
    const Error error = disk.with_volume([&](Fat12& volume) { return the_store.load(volume, twin_damaged); });
    TRY(with_advice(the_store.knows_a_disk() || lacks_disk(error) ? "cannot save" : "scores not loaded", error));
    return twin_damaged ? fail("One copy of the scores in SAVE.DAT is damaged; its twin was loaded.") : no_error;
}

Bytes record(StringView name) { return the_store.record(name); }

Error set_record(StringView name, Bytes value) {
    ASSERT(name.size() <= name_length_max && value.size() <= record_bytes_max && !saved_replays::is_listing(name));
    Array<uint8_t, record_bytes_max> copy{};  // The value may be part of a record that is about to move.
    copy_bytes(copy, value);
    if (the_store.set_record(name, Bytes(copy).first(value.size()))) return no_error;
    return fail("not saved: there is no room left for scores and settings; 'save reset' makes some");
}

SaveStore& store() { return the_store; }

Error write() { return the_store.has_changes() ? write_now(SaveStore::Disks::same_only) : no_error; }

Error write_now(SaveStore::Disks allowed) {
    const auto job = [&](Fat12& volume) { return the_store.synchronise(volume, allowed, merger); };
    return with_advice("not saved", MountedDisk().with_volume(job));
}

ErrorOr<bool> erase() {
    last_error = MountedDisk().with_volume([](Fat12& volume) { return the_store.erase(volume); });
    if (last_error && !lacks_disk(last_error)) return fail("nothing was erased: {}", last_error.message());
    if (last_error) the_store.forget_everything();
    return !last_error;
}

bool file_needs_renewing() { return SaveStore::can_renew(MountedDisk().with_volume(SaveStore::check_file)); }

Error renew_file() {
    const auto job = [](Fat12& volume) { return the_store.renew(volume, merger); };
    return with_advice("not saved", MountedDisk().with_volume(job));
}

FixedString<70> description() {
    if (last_error) return format<70>("in memory only: {}", last_error.message());
    return the_store.has_changes() ? "in SAVE.DAT, with changes yet to be written" : "in SAVE.DAT";
}

}  // namespace saves
