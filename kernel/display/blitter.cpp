#include "kernel/display/blitter.h"

#include "kernel/display/packed_writer.h"

void Blitter::attach(Screen& screen, const BackBuffer& buffer) {
    constexpr int one_huge_bank = 30;
    screen_ = &screen;
    buffer_ = &buffer;
    const ScreenMode& mode = screen.mode();
    box_alignment_ = mode.layout == PixelLayout::packed ? PackedWriter::box_alignment : PlanarWriter::box_alignment;
    const bool banked = static_cast<int>(mode.window_bytes) < mode.pitch * mode.height;
    bank_shift_ = banked ? __builtin_ctz(mode.window_bytes) : one_huge_bank;
    bank_count_ = bank_of(buffer.address(mode.width - 1, mode.height - 1)) + 1;
    ASSERT(!banked || (mode.window_bytes == 1U << bank_shift_ && bank_count_ <= banks_max));
    for (int y = 0; y < mode.height; ++y) {
        const int bank = bank_of(buffer.address(0, y));
        row_banks_[y] = bank == bank_of(buffer.address(mode.width - 1, y)) ? bank : two_banks;
    }
    forget();
}

void Blitter::forget() {
    differences_.clear();
    for (int bank = 0; bank < bank_count_; ++bank) by_bank_[bank] = nullptr;
}

// A list's rows are in order, so it can be searched in strides, except near the row where the bank ends.
void Blitter::add_across_banks(const Item& item, const AddressList& list, Pool<CopyJob>& pool) {
    constexpr int stride = 6;
    const size_t bank_bytes = size_t{1} << bank_shift_;
    const size_t pitch = buffer_->pitch();
    const Address* const end = list.end;
    for (const Address* first = list.first; first != end;) {
        const int bank = bank_of(*first);
        const uint8_t* start = start_of(bank);
        const auto well_inside = [&](const Address* at) { return *at - start - pitch < bank_bytes - 2 * pitch; };
        const auto inside = [&](const Address* at) { return static_cast<size_t>(*at - start) < bank_bytes; };
        const Address* next = first;
        while (next != end && inside(next) && !well_inside(next)) ++next;
        if (next != end && inside(next))
            while (end - next > stride && well_inside(next + stride)) next += stride;
        while (next != end && inside(next)) ++next;
        add(item, {first, next, list.form}, bank, pool);
        first = next;
    }
}

[[gnu::always_inline]] inline void Blitter::add_rows(const uint8_t* corner, int count, int width, Pool<CopyJob>& pool) {
    CopyJob& job = *pool.end++;
    job.corner = corner;
    job.count = count;
    job.width = width;
    job.form = CopyJob::Form::rows;
    job.bank = bank_of(corner);
    add(job);
}

void Blitter::add(const Rect& box, Pool<CopyJob>& pool) {
    const int last_bank = bank_of(buffer_->address(box.right() - 1, box.bottom() - 1));
    for (int y = box.y; y < box.bottom();) {
        const uint8_t* corner = buffer_->address(box.x, y);
        const int bank = bank_of(corner);
        if (bank == last_bank) return add_rows(corner, box.bottom() - y, box.width, pool);

        const int room = start_of(bank + 1) - corner;
        if (room >= box.width) {
            const int rows = (room - box.width) / buffer_->pitch() + 1;
            add_rows(corner, rows, box.width, pool);
            y += rows;
        } else {
            add_rows(corner, 1, room, pool);
            add_rows(corner + room, 1, box.width - room, pool);
            ++y;
        }
    }
}

void Blitter::add(const Boxes::Entry& entry, Pool<CopyJob>& pool) {
    const Rect& box = entry.box;
    const Rect& screen = buffer_->area();
    // A box that touches an edge may have been clipped.
    if (entry.replacement == nullptr || box_alignment_ != PackedWriter::box_alignment || box.x == 0 || box.y == 0 ||
        box.right() == screen.width || box.bottom() == screen.height)
        return add(box, pool);
    const uint8_t* corner = buffer_->address(box.x, box.y);
    const int bank = bank_of(corner);
    if (bank != bank_of(buffer_->address(box.right() - 1, box.bottom() - 1))) return add(box, pool);
    const StoreList* stores = differences_.between(*entry.gone, *entry.replacement, buffer_->pitch());
    if (stores == nullptr) return add(box, pool);

    CopyJob& job = *pool.end++;
    job.corner = corner;
    job.stores = stores;
    job.form = CopyJob::Form::stores;
    job.bank = bank;
    add(job);
}

void Blitter::send() {
    const ScreenMode& mode = screen_->mode();
    for (int bank = 0; bank < bank_count_; ++bank) {
        if (by_bank_[bank] == nullptr) continue;
        screen_->select_bank(bank);
        if (mode.layout == PixelLayout::packed) PackedWriter(start_of(bank), *screen_).write(by_bank_[bank]);
        else planar_writer_.write(by_bank_[bank], start_of(bank), *screen_);
    }
    screen_->show();
    forget();
}
