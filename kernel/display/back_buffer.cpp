#include "kernel/display/back_buffer.h"

namespace {

// One to three pixels.
[[gnu::always_inline]] inline void fill_few(uint8_t* at, int width, uint32_t ink) {
    if (width != 1) store(at + width - 2, static_cast<uint16_t>(ink));
    if (width != 2) store(at, static_cast<uint8_t>(ink));
}

// Goes down a disc, which is every pixel less than its radius and a half from the centre.
class DiscRows {
public:
    DiscRows(int radius, int y) : y_(y), slack_(radius * radius + radius - y * y) {
        for (int bit = 1 << (31 - __builtin_clz(radius | 1)); bit != 0; bit >>= 1)
            if ((reach_ + bit) * (reach_ + bit) <= slack_) reach_ += bit;
        slack_ -= reach_ * reach_;
    }

    // How many pixels the next row has from the centre's column to the right.
    [[gnu::always_inline]] int next() {
        while (slack_ >= 0) slack_ -= 2 * reach_++ + 1;
        while (reach_ > 0 && slack_ + 2 * reach_ - 1 < 0) slack_ += 2 * reach_-- - 1;
        slack_ -= 2 * y_++ + 1;
        return reach_;
    }

private:
    int y_;  // From the centre.
    int reach_ = 0;
    int slack_;  // Negative if the pixel at reach_, y_ is outside.
};

}  // namespace

void BackBuffer::attach(const ScreenMode& mode) {
    pitch_ = mode.pitch_in_pixels();
    area_ = {0, 0, mode.width, mode.height};
    ASSERT(pitch_ % 8 == 0 && pitch_ <= screen_pitch_max && mode.height <= screen_height_max);
    for (int y = 0; y < mode.height; ++y) rows_[y] = pixels_ + y * pitch_;
    forget_sprites();
}

void BackBuffer::fill(const Rect& rect, Colour colour) {
    const uint32_t ink = four_of(colour);
    uint8_t* at = rows_[rect.y] + rect.x;
    const int width = rect.width;
    const int pitch = pitch_;
    if (width < 4) {
        for (int rows = rect.height; rows != 0; --rows, at += pitch) fill_few(at, width, ink);
        return;
    }
    // The first store takes care of the odd bytes, and overlaps the second.
    const size_t dwords = (width - 1) >> 2;
    const int lead = width - dwords * 4;
    for (int rows = rect.height; rows != 0; --rows, at += pitch - width) {
        store(at, ink);
        at += lead;
        fill_dwords(at, ink, dwords);
    }
}

void BackBuffer::draw_bitmap(const Item& bitmap) {
    const int scale = bitmap.scale();
    const bool whole = area_.contains(bitmap.first.point()) && area_.contains(bitmap.last.point());
    if (whole && bitmap_cache_.draw(bitmap, rows_[bitmap.first.y] + bitmap.first.x, pitch_)) return;

    const auto* row = static_cast<const uint32_t*>(bitmap.rows);
    for (int y = bitmap.first.y; y <= bitmap.last.y; y += scale)
        for_each_run(*row++, [&](int x, int length) {
            const Rect run = area_.intersection({bitmap.first.x + x * scale, y, length * scale, scale});
            if (!run.empty()) fill(run, bitmap.colour());
        });
}

void BackBuffer::draw_pixmap(const Item& pixmap) {
    const Rect box = pixmap.box().intersection(area_);
    const int left = pixmap.first.x;
    const uint32_t on_screen = UINT32_MAX << (strip_width - box.width) >> (box.x - left);
    const auto* row = static_cast<const ColourRow*>(pixmap.rows) + (box.y - pixmap.first.y);
    uint8_t* at = rows_[box.y];
    for (const ColourRow* end = row + box.height; row != end; ++row, at += pitch_)
        for_each_run(row->lit & on_screen, [&](int x, int length) {
            uint8_t* to = at + (left + x);
            const auto* from = reinterpret_cast<const uint8_t*>(row->colours.data() + x);
            copy_dwords(to, from, length >> 2);
            if ((length & 2) != 0) __builtin_memcpy(to + (length & 1), from + (length & 1), 2);
            if ((length & 1) != 0) *to = *from;
        });
}

// A circle is the pixels of a disc that have a side on its outside.
Address* BackBuffer::draw_round(const Item& item, Colour colour, Address* list) {
    const Point centre = item.centre().point();
    DiscRows rows(item.radius(), item.first.y - 1 - centre.y);
    int above = rows.next();
    int reach = rows.next();
    for (int y = item.first.y; y <= item.last.y; ++y) {
        const auto draw_run = [&](int from, int to) __attribute__((always_inline)) {
            const int left = max(centre.x + from, item.first.x);
            const int right = min(centre.x + to, item.last.x);
            if (left > right) return;
            Address row = rows_[y];
            if (right - left < 3) fill_few(row + left, right - left + 1, four_of(colour));
            else fill({left, y, right - left + 1, 1}, colour);
            if (list != nullptr)
                for (Address pair = row + (left & ~1); pair <= row + right; pair += 2) *list++ = pair;
        };
        const int below = rows.next();
        const int hollow = item.kind() == Item::Kind::disc ? 0 : min(min(above, below), reach - 1);
        if (hollow > 0) draw_run(1 - reach, -hollow);
        draw_run(hollow > 0 ? hollow : 1 - reach, reach - 1);
        above = reach;
        reach = below;
    }
    return list;
}

void BackBuffer::draw(const Item& item) {
    CopyJob::Form unused{};
    if (item.kind() == Item::Kind::line && !is_fill(item)) draw_line<false>(item, item.colour(), nullptr, unused);
    else if (item.kind() == Item::Kind::bitmap) draw_bitmap(item);
    else if (item.kind() == Item::Kind::dot) plot(item, item.colour());
    else if (is_fill(item)) fill(item.box(), item.colour());
    else if (item.kind() == Item::Kind::pixmap) draw_pixmap(item);
    else if (item.kind() == Item::Kind::figure) item.for_each_line([this](const Item& line) { draw(line); });
    else draw_round(item, item.colour(), nullptr);
}

Address* BackBuffer::draw_small_box(const Item& box, Colour colour, Address* list) {
    const uint32_t ink = four_of(colour);
    const int odd = box.first.x & 1;
    const int width = box.last.x - box.first.x + 1;
    Address at = rows_[box.first.y] + box.first.x;
    for (int rows = box.last.y - box.first.y; rows >= 0; --rows, at += pitch_) {
        fill_few(at, width, ink);
        *list++ = at - odd;
        if (odd + width > 2) *list++ = at - odd + 2;
    }
    return list;
}
