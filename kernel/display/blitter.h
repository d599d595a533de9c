// Copies the changed parts of a buffer to video memory, a bank at a time.
#pragma once

#include "kernel/display/back_buffer.h"
#include "kernel/display/boxes.h"
#include "kernel/display/screen_writer.h"

struct Changes {
    const PlaceLists& erased;
    const PlaceLists& drawn;
    Span<const Boxes::Entry> boxes;
};

class Blitter {
public:
    void attach(Screen& screen) { writer_.attach(screen); }
    const ScreenWriter& writer() const { return writer_; }

    void send(const BackBuffer& buffer, const Changes& changes);
    void send(const PlanarBuffer& buffer, const Changes& changes);

private:
    static constexpr int jobs_max = 2048;
    static constexpr int jobs_per_box_max = 4 * banks_max;  // Even if each bank ends in the middle of one of its rows.

    // The part of a box that lies in one bank.
    struct Job {
        const Job* next;
        size_t corner;
        const StoreList* stores;  // If it is enough to send these.
        int16_t width;
        int16_t rows;
    };

    void add(const Job& job);
    void add(const BackBuffer& buffer, const Boxes::Entry& entry);
    const StoreList* differences_in(const BackBuffer& buffer, const Boxes::Entry& entry);
    void send_bank(const BackBuffer& buffer, const Changes& changes, int bank);

    ScreenWriter writer_;
    BitmapDifferences differences_;
    const Job* by_bank_[banks_max]{};
    int job_count_ = 0;
    Job jobs_[jobs_max]{};
};
