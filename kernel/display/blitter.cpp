#include "kernel/display/blitter.h"

[[gnu::always_inline]] inline void Blitter::add(const Job& job) {
    const Job*& first = by_bank_[writer_.bank_of(job.corner)];
    Job& added = jobs_[job_count_++] = job;
    added.next = first;
    first = &added;
}

const StoreList* Blitter::differences_in(const BackBuffer& buffer, const Boxes::Entry& entry) {
    const Rect& box = entry.box;
    // A box that touches an edge may have been clipped.
    if (entry.replacement == nullptr || box.x == 0 || box.y == 0 || box.right() == buffer.area().width ||
        box.bottom() == buffer.area().height)
        return nullptr;
    if (writer_.bank_of(buffer.offset_of({box.x, box.y})) !=
        writer_.bank_of(buffer.offset_of({box.right() - 1, box.bottom() - 1})))
        return nullptr;
    return differences_.between(*entry.gone, *entry.replacement, buffer.pitch());
}

void Blitter::add(const BackBuffer& buffer, const Boxes::Entry& entry) {
    const Rect& box = entry.box;
    const size_t corner = buffer.offset_of({box.x, box.y});
    if (const StoreList* stores = differences_in(buffer, entry)) return add({nullptr, corner, stores, 0, 0});
    writer_.for_each_part(corner, box.height, box.width, [this](size_t offset, int16_t rows, int16_t width) {
        add({nullptr, offset, nullptr, width, rows});
    });
}

void Blitter::send_bank(const BackBuffer& buffer, const Changes& changes, int bank) {
    const uint8_t* const pixels = buffer.pixels();
    const uintptr_t distance = reinterpret_cast<uintptr_t>(writer_.open_bank(bank)) -
                               reinterpret_cast<uintptr_t>(pixels + writer_.start_of(bank));
    // What moved a little is then still in the cache when its old places are sent.
    for (const PlaceLists::Width width : Array<PlaceLists::Width, 2>{{PlaceLists::single, PlaceLists::pair}}) {
        packed_writer::copy_places(changes.drawn, bank, width, pixels, distance);
        packed_writer::copy_places(changes.erased, bank, width, pixels, distance);
    }
    for (const Job* job = by_bank_[bank]; job != nullptr; job = job->next) {
        const uint8_t* corner = pixels + job->corner;
        if (job->stores != nullptr) packed_writer::copy_stores(corner, *job->stores, buffer.pitch(), distance);
        else packed_writer::copy_rows(corner, {job->width, job->rows}, buffer.pitch(), distance);
    }
    by_bank_[bank] = nullptr;
}

// It goes round again if there are more boxes than jobs.
void Blitter::send(const BackBuffer& buffer, const Changes& changes) {
    const Boxes::Entry* box = changes.boxes.begin();
    do {
        job_count_ = 0;
        differences_.clear();
        while (box != changes.boxes.end() && job_count_ < jobs_max - jobs_per_box_max) add(buffer, *box++);
        for (int bank = 0; bank < writer_.bank_count(); ++bank)
            if (by_bank_[bank] != nullptr || changes.drawn.has_any_in(bank) || changes.erased.has_any_in(bank))
                send_bank(buffer, changes, bank);
    } while (box != changes.boxes.end());
}

void Blitter::send(const PlanarBuffer& buffer, const Changes& changes) {
    if (changes.boxes.empty() && !changes.drawn.has_any_in(0) && !changes.erased.has_any_in(0)) return;
    PlanarWriter& planes = writer_.open_planes();
    planes.copy_drawn(buffer, changes.drawn);
    planes.copy_erased(buffer, changes.erased);
    for (const Boxes::Entry& entry : changes.boxes) planes.copy_box(buffer, entry.box);
    planes.flush(buffer);
}
