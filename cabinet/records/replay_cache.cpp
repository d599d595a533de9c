#include "cabinet/records/replay_cache.h"

#include "kernel/base/bytes.h"

Replay ReplayCache::find(StringView game) const {
    const Entry* entry = find_if(entries_, [&](const Entry& other) { return other.game == game; });
    return entry != nullptr ? entry->replay : Replay{};
}

bool ReplayCache::put(StringView game, const Replay& replay) {
    const size_t size = replay.recording.size();
    const size_t old_size = find(game).recording.size();
    ASSERT(size > 0 && size <= recording_bytes_max);
    if (game.size() > name_length_max || size > spare().size() + old_size || (entries_.full() && old_size == 0))
        return false;
    remove(game);
    copy_bytes(spare(), replay.recording);
    entries_.push_back({game, {replay.score, replay.stamp, spare().first(size)}});
    used_ += size;
    return true;
}

void ReplayCache::remove(StringView game) {
    entries_.erase_if([&](const Entry& entry) { return entry.game == game; });
    used_ = 0;
    for (Entry& entry : entries_) {
        Bytes& recording = entry.replay.recording;
        if (recording.data() != spare().data()) copy_bytes(spare(), recording);
        recording = spare().first(recording.size());
        used_ += recording.size();
    }
}

void ReplayCache::clear() {
    entries_.clear();
    used_ = 0;
}
