// What survives a reboot: small named records and one replay a game, kept in SAVE.DAT.
// Everything works in memory, without a disk.
#pragma once

#include "cabinet/records/save_store.h"

class MountedDisk;

namespace saves {

constexpr size_t name_length_max = ReplayCache::name_length_max;
constexpr size_t record_bytes_max = SaveStore::merged_bytes_max;
constexpr size_t replay_bytes_max = ReplayCache::recording_bytes_max;

// Every error from here is a whole line, which says what to do about it.

// At boot. Whatever it says, all that could be read has been.
Error load(MountedDisk& disk);

// Empty if there is none. Valid until the next change.
Bytes record(StringView name);
// An empty value removes the record.
Error set_record(StringView name, Bytes value);

// For its replays, which need no disk.
SaveStore& store();

// Goes to the disk only if something has changed, and only to the one that the saves came from.
Error write();
// For the `save` command, which goes to the disk in any case.
Error write_now(SaveStore::Disks allowed);
// Gives whether there was a disk to erase, as well as the memory.
ErrorOr<bool> erase();
// For a SAVE.DAT that is missing, short, damaged or newer. It erases nothing from memory.
bool file_needs_renewing();
Error renew_file();

// One line for `sysinfo`.
FixedString<70> description();

}  // namespace saves
