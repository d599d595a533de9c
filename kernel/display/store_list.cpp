#include "kernel/display/store_list.h"

void BitmapCache::forget() {
    for (Entry& entry : entries_) entry.rows = nullptr;
    last_ = entries_;
}

[[gnu::noinline]] void BitmapCache::compile(Entry& entry, const Item& bitmap, int pitch) {
    entry.rows = bitmap.rows;
    entry.scale_and_version = bitmap.scale_and_version();
    StoreList& list = entry.list;
    const int scale = bitmap.scale();
    list.begin(scale);
    const auto* row = static_cast<const uint32_t*>(bitmap.rows);
    for (int y = 0, row_start = 0, row_step = scale * pitch; y < bitmap.height(); y += scale, row_start += row_step)
        for_each_run(*row++, [&](int x, int length) {
            const int start = row_start + x * scale;
            const int width = length * scale;
            if (width >= 4) {  // The last store overlaps the one before.
                for (int done = 0; done < width; done += 4) list.dwords.add(start + min(done, width - 4));
                return;
            }
            if (width != 1) list.words.add(start + width - 2);
            if (width != 2) list.bytes.add(start);
        });
    entry.usable = list.fits(bitmap.height(), pitch);
}

bool BitmapCache::draw(const Item& bitmap, uint8_t* corner, int pitch) {
    if (bitmap.scale() > StoreList::scale_max) return false;
    const auto is_of_bitmap = [&](const Entry* entry) {
        return entry->rows == bitmap.rows && entry->scale_and_version == bitmap.scale_and_version();
    };
    if (!is_of_bitmap(last_)) {
        last_ = entries_ + (reinterpret_cast<uintptr_t>(bitmap.rows) + bitmap.scale()) % entries_max;
        if (!is_of_bitmap(last_)) compile(*last_, bitmap, pitch);
    }
    if (!last_->usable) return false;
    last_->list.apply(corner, pitch, [ink = four_of(bitmap.colour())](uint8_t* at, auto word) {
        store(at, static_cast<decltype(word)>(ink));
    });
    return true;
}

[[gnu::noinline]] void BitmapDifferences::compile(StoreList& list, const Move& move, int height, int pitch) {
    const int scale = move.scale;
    const int shift = move.distance / scale;
    list.begin(scale);
    const auto* from = static_cast<const uint32_t*>(move.from);
    const auto* to = static_cast<const uint32_t*>(move.to);
    for (int y = 0, row_start = move.odd; y < height; y += scale, row_start += scale * pitch)
        for_each_run(*from++ >> max(-shift, 0) ^ *to++ >> max(shift, 0), [&](int x, int length) {
            int at = (row_start + x * scale) & ~1;
            const int end = row_start + (x + length) * scale;
            for (; end - at > 2; at += 4) list.dwords.add(at);
            if (at < end) list.words.add(at);
        });
}

const StoreList* BitmapDifferences::between(const Item& gone, const Item& came, int pitch) {
    const Move move{gone.rows, came.rows, came.first.x - gone.first.x, min(gone.first.x, came.first.x) & 1,
                    came.scale()};
    // A changeable bitmap's old picture is no longer known.
    if (gone.style != came.style || came.kind() != Item::Kind::bitmap || came.may_change() ||
        gone.first.y != came.first.y || gone.last.y != came.last.y)
        return nullptr;
    if (count_ != 0 && move == last_move_) return last_list_;

    const int span = max(gone.last.x, came.last.x) - min(gone.first.x, came.first.x) + 1;
    if (count_ == lists_max || move.scale > StoreList::scale_max || move.distance % move.scale != 0 ||
        span > strip_width * move.scale)
        return nullptr;
    StoreList& list = lists_[count_++];
    compile(list, move, came.height(), pitch);
    last_move_ = move;
    return last_list_ = list.fits(came.height(), pitch) ? &list : nullptr;
}
