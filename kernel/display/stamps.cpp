#include "kernel/display/stamps.h"

void Stamps::forget() {
    for (Entry& entry : entries_) entry.rows = nullptr;
    last_ = entries_;
}

[[gnu::noinline]] void Stamps::carve(Entry& entry, const Item& bitmap, int pitch) {
    entry.rows = bitmap.rows;
    entry.scale_and_version = bitmap.scale_and_version();
    Stamp& stamp = entry.stamp;
    const int scale = bitmap.scale();
    stamp.begin(scale);
    const auto* row = static_cast<const uint32_t*>(bitmap.rows);
    for (int y = 0, row_start = 0, row_step = scale * pitch; y < bitmap.height(); y += scale, row_start += row_step)
        for_each_run(*row++, [&](int x, int length) {
            const int start = row_start + x * scale;
            const int width = length * scale;
            if (width >= 4) {  // The last store overlaps the one before.
                for (int done = 0; done < width; done += 4) stamp.dwords.add(start + min(done, width - 4));
                return;
            }
            if (width != 1) stamp.words.add(start + width - 2);
            if (width != 2) stamp.bytes.add(start);
        });
    entry.usable = stamp.fits(bitmap.height(), pitch);
}

bool Stamps::draw(const Item& bitmap, uint8_t* corner, int pitch) {
    if (bitmap.scale() > Stamp::scale_max) return false;
    const auto is_of_bitmap = [&](const Entry* entry) {
        return entry->rows == bitmap.rows && entry->scale_and_version == bitmap.scale_and_version();
    };
    if (!is_of_bitmap(last_)) {
        last_ = entries_ + (reinterpret_cast<uintptr_t>(bitmap.rows) + bitmap.scale()) % entries_max;
        if (!is_of_bitmap(last_)) carve(*last_, bitmap, pitch);
    }
    if (!last_->usable) return false;
    last_->stamp.apply(corner, pitch, [ink = four_of(bitmap.colour())](uint8_t* at, auto word) {
        store(at, static_cast<decltype(word)>(ink));
    });
    return true;
}
