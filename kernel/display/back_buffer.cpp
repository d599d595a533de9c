#include "kernel/display/back_buffer.h"

#include "kernel/display/round_runs.h"

namespace {

// One to three pixels.
[[gnu::always_inline]] inline void fill_few(uint8_t* at, int width, uint32_t ink) {
    if (width != 1) store(at + width - 2, static_cast<uint16_t>(ink));
    if (width != 2) store(at, static_cast<uint8_t>(ink));
}

}  // namespace

void BackBuffer::attach(const ScreenMode& mode) {
    pitch_ = mode.pitch_in_pixels();
    area_ = {0, 0, mode.width, mode.height};
    ASSERT(pitch_ % 8 == 0 && pitch_ <= screen_pitch_max && mode.height <= screen_height_max);
    for (int y = 0; y < mode.height; ++y) row_offsets_[y] = y * pitch_;
    forget_sprites();
}

void BackBuffer::fill(const Rect& rect, Colour colour) {
    const uint32_t ink = four_of(colour);
    uint8_t* at = pixels_ + offset_of({rect.x, rect.y});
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
    if (whole && bitmap_cache_.draw(bitmap, pixels_ + offset_of(bitmap.first.point()), pitch_)) return;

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
    uint8_t* at = pixels_ + row_offsets_[box.y];
    for (const ColourRow* end = row + box.height; row != end; ++row, at += pitch_)
        for_each_run(row->lit & on_screen, [&](int x, int length) {
            uint8_t* to = at + (left + x);
            const auto* from = reinterpret_cast<const uint8_t*>(row->colours.data() + x);
            copy_dwords(to, from, length >> 2);
            if ((length & 2) != 0) __builtin_memcpy(to + (length & 1), from + (length & 1), 2);
            if ((length & 1) != 0) *to = *from;
        });
}

Place* BackBuffer::draw_round(const Item& item, PlaceLists::Cursor* cursor, Place* list) {
    const uint32_t ink = four_of(item.colour());
    const auto draw_run = [&](int y, int left, int right) __attribute__((always_inline)) {
        const size_t row = row_offsets_[y];
        if (right - left < 3) fill_few(pixels_ + row + left, right - left + 1, ink);
        else fill({left, y, right - left + 1, 1}, item.colour());
        if (cursor != nullptr)
            for (size_t pair = row + (left & ~1); pair <= row + right; pair += 2) list = cursor->add(list, pair);
    };
    for_each_round_run(item, draw_run);
    return list;
}

void BackBuffer::draw_circle(const Item& circle, PlaceLists& lists) {
    // Its top and bottom have a pair for every other column, and each row has two runs that may need two more each.
    PlaceLists::Cursor cursor(lists, circle.last.x - circle.first.x + 1 + 4 * circle.height());
    cursor.close(draw_round(circle, &cursor, cursor.open(offset_of(circle.first.point()))));
}

void BackBuffer::draw_small_box(const Item& box, PlaceLists& lists) {
    const uint32_t ink = four_of(box.colour());
    const int odd = box.first.x & 1;
    const int width = box.last.x - box.first.x + 1;
    size_t at = offset_of(box.first.point());
    for (int rows = box.last.y - box.first.y; rows >= 0; --rows, at += pitch_) {
        fill_few(pixels_ + at, width, ink);
        lists.add(at - odd, PlaceLists::pair);
        if (odd + width > 2) lists.add(at - odd + 2, PlaceLists::pair);
    }
}

void BackBuffer::draw(const Item& item) {
    if (item.kind() == Item::Kind::line && !item.is_fill()) draw_line(item, nullptr);
    else if (item.kind() == Item::Kind::bitmap) draw_bitmap(item);
    else if (item.kind() == Item::Kind::dot) plot(item);
    else if (item.is_fill()) fill(item.box(), item.colour());
    else if (item.kind() == Item::Kind::pixmap) draw_pixmap(item);
    else if (item.kind() != Item::Kind::figure) draw_round(item, nullptr, nullptr);
    else item.for_each_line([this](const Item& line) { draw_line(line, nullptr); });
}

void BackBuffer::draw_and_list_shape(const Item& item, PlaceLists& lists) {
    if (item.kind() == Item::Kind::small_box) draw_small_box(item, lists);
    else if (item.kind() == Item::Kind::circle) draw_circle(item, lists);
    else item.for_each_line([&](const Item& line) { draw_line(line, &lists); });
}

void BackBuffer::erase_and_list(const Item& item, PlaceLists& lists) {
    Item black = item;
    black.style -= static_cast<uint32_t>(item.colour());
    draw_and_list(black, lists);
}

void BackBuffer::erase(const PlaceLists& lists) {
    for (int bank = 0; bank < lists.bank_count(); ++bank) {
        if (!lists.has_any_in(bank)) continue;
        uint8_t* const base = pixels_ + lists.base_of(bank);
        lists.for_each<8>(bank, PlaceLists::single, [base](size_t place) { base[place] = 0; });
        lists.for_each<8>(bank, PlaceLists::pair, [base](size_t place) { store(base + place, uint16_t{0}); });
    }
}
