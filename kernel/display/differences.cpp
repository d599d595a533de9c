#include "kernel/display/differences.h"

[[gnu::noinline]] void Differences::carve(Stamp& stamp, const Move& move, int height, int pitch) {
    const int scale = move.scale;
    const int shift = move.distance / scale;
    stamp.begin(scale);
    const auto* from = static_cast<const uint32_t*>(move.from);
    const auto* to = static_cast<const uint32_t*>(move.to);
    for (int y = 0, row_start = move.odd; y < height; y += scale, row_start += scale * pitch)
        for_each_run(*from++ >> max(-shift, 0) ^ *to++ >> max(shift, 0), [&](int x, int length) {
            int at = (row_start + x * scale) & ~1;
            const int end = row_start + (x + length) * scale;
            for (; end - at > 2; at += 4) stamp.dwords.add(at);
            if (at < end) stamp.words.add(at);
        });
}

const Stamp* Differences::between(const Item& gone, const Item& came, int pitch) {
    const Move move{gone.rows, came.rows, came.first.x - gone.first.x, min(gone.first.x, came.first.x) & 1,
                    came.scale()};
    // A changeable bitmap's old picture is no longer known.
    if (gone.style != came.style || came.kind() != Item::Kind::bitmap || came.may_change() ||
        gone.first.y != came.first.y || gone.last.y != came.last.y)
        return nullptr;
    if (count_ != 0 && move == last_move_) return last_stamp_;

    const int span = max(gone.last.x, came.last.x) - min(gone.first.x, came.first.x) + 1;
    if (count_ == stamps_max || move.scale > Stamp::scale_max || move.distance % move.scale != 0 ||
        span > strip_width * move.scale)
        return nullptr;
    Stamp& stamp = stamps_[count_++];
    carve(stamp, move, came.height(), pitch);
    last_move_ = move;
    return last_stamp_ = stamp.fits(came.height(), pitch) ? &stamp : nullptr;
}
