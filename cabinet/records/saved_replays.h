// The recordings in SAVE.DAT's replay slots, and the records that list them.
#pragma once

#include "cabinet/records/record_list.h"
#include "cabinet/records/replay_cache.h"

using SaveRecords = RecordList<SaveFile::records_bytes_max>;

namespace saved_replays {

// Whether a record says where a recording lies, which means nothing on another disk.
bool is_listing(StringView record_name);

// The game's, without its recording, if the records list one.
Optional<Replay> listed(Bytes records, StringView game);
void unlist(SaveRecords& records, StringView game);
// Unlists those that were in `before`, and are not in `after`.
void unlist_deleted(SaveRecords& records, Bytes before, Bytes after);

// Caches those of the file's that the cache lacks or has a lesser one for, if they can be read.
void load(const SaveFile& file, ReplayCache& cache);

// Writes those of the cache's that status the file's to slots that it does not use, and lists them in `records`.
// They count only once those records have been written. Gives replay_left_out if some found no place.
Error write(SaveFile& file, const ReplayCache& cache, SaveRecords& records);

}  // namespace saved_replays
