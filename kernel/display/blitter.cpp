#include "kernel/display/blitter.h"

void Blitter::attach(Screen& screen, const BackBuffer& buffer) {
    writer_.attach(screen);
    buffer_ = &buffer;
    const ScreenMode& mode = screen.mode();
    for (int y = 0; y < mode.height; ++y) {
        const int bank = bank_of(buffer.address(0, y));
        row_banks_[y] = bank == bank_of(buffer.address(mode.width - 1, y)) ? bank : two_banks;
    }
    forget();
}

void Blitter::forget() {
    differences_.clear();
    for (int bank = 0; bank < writer_.bank_count(); ++bank) by_bank_[bank] = nullptr;
}

// A list's rows are in order, so it can be searched in strides, except near the row where the bank ends.
void Blitter::add_across_banks(const Item& item, const AddressList& list, Pool<CopyJob>& pool) {
    constexpr int stride = 6;
    const size_t bank_bytes = writer_.start_of(1);
    const size_t pitch = buffer_->pitch();
    const Address* const end = list.end;
    for (const Address* first = list.first; first != end;) {
        const int bank = bank_of(*first);
        const uint8_t* start = buffer_->pixels() + writer_.start_of(bank);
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

void Blitter::add(const Rect& box, Pool<CopyJob>& pool) {
    const int corner = buffer_->address(box.x, box.y) - buffer_->pixels();
    writer_.for_each_part(corner, box.height, box.width, [&](int offset, int rows, int width) {
        CopyJob& job = *pool.end++;
        job.corner = buffer_->pixels() + offset;
        job.count = rows;
        job.width = width;
        job.form = CopyJob::Form::rows;
        job.bank = writer_.bank_of(offset);
        add(job);
    });
}

void Blitter::add(const Boxes::Entry& entry, Pool<CopyJob>& pool) {
    const Rect& box = entry.box;
    const Rect& screen = buffer_->area();
    // A box that touches an edge may have been clipped.
    if (entry.replacement == nullptr || box_alignment() != packed_writer::box_alignment || box.x == 0 || box.y == 0 ||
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
    for (int bank = 0; bank < writer_.bank_count(); ++bank)
        if (by_bank_[bank] != nullptr) writer_.copy(*by_bank_[bank], buffer_->pixels());
    forget();
}
