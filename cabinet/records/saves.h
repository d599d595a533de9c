// What survives a reboot: small named records and one replay a game, kept in SAVE.DAT.
// Everything works in memory, without a disk.
#pragma once

#include "cabinet/records/save_store.h"

class MountedDisk;

namespace saves {

constexpr size_t name_length_max = ReplayCache::name_length_max;
constexpr size_t record_bytes_max = SaveStore::merged_bytes_max;
constexpr size_t replay_bytes_max = ReplayCache::recording_bytes_max;

// Reads the disk at boot, and says in one line if scores cannot be kept on it.
void load(MountedDisk& disk);

// Empty if there is none. Valid until the next change.
Bytes record(StringView name);
// An empty value removes the record. False if there is no room.
bool set_record(StringView name, Bytes value);
// When a record that changed in memory meets another on a disk, the one in memory wins, unless it has this prefix.
void merge_records_with(StringView name_prefix, SaveStore::Merge merge);

// As SaveStore's.
Replay replay(StringView game);
bool lists_replay(StringView game);
[[nodiscard]] bool offer_replay(StringView game, const Replay& replay);
void remove_replay(StringView game, const Optional<Replay>& only = {});
bool has_changes();

// Writes what has changed. Returns why it could not and what to do, or nothing. Valid until the next call.
[[nodiscard]] StringView write();
// The same, but prints that as one line, and is then false.
bool write_or_explain();

// For the `save` command: these go to the disk even if nothing has changed, and name their own problems.
// Only `merge_with_disk` writes to a disk that has been swapped in with records of its own.
bool write_now();
bool merge_with_disk();
bool erase();
// For a SAVE.DAT that is missing, short, damaged or newer. It erases nothing from memory.
bool file_needs_renewing();
bool renew_file();

// One line for `sysinfo`.
StringView description();

}  // namespace saves
