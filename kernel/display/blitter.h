// Sorts the changed parts of the back buffer by bank, and copies them to video memory a bank at a time.
#pragma once

#include "kernel/display/back_buffer.h"
#include "kernel/display/boxes.h"
#include "kernel/display/screen_writer.h"

class Blitter {
public:
    // Even if each bank ends in the middle of one of its rows.
    static constexpr int jobs_per_item_max = 4 * ScreenWriter::banks_max;

    void attach(Screen& screen, const BackBuffer& buffer);

    // The job, and any list of addresses, must stay as they are until they are sent.
    void add(CopyJob& job) {
        job.next = by_bank_[job.bank];
        by_bank_[job.bank] = &job;
    }

    // These take as many jobs from the pool as there are banks to go to. `part` is the item, or one of its lines.
    [[gnu::always_inline]] void add(const Item& item, const Item& part, const AddressList& list, Pool<CopyJob>& pool) {
        if (const int bank = bank_of(part); bank == two_banks) add_across_banks(item, list, pool);
        else add(item, list, bank, pool);
    }
    // A box's left and right edges must be multiples of box_alignment().
    void add(const Rect& box, Pool<CopyJob>& pool);
    void add(const Boxes::Entry& entry, Pool<CopyJob>& pool);
    int box_alignment() const { return writer_.box_alignment(); }

    void forget();
    void send();

private:
    static constexpr int two_banks = -1;

    int bank_of(const uint8_t* address) const { return writer_.bank_of(address - buffer_->pixels()); }
    int bank_of(const Item& item) const {
        const int bank = row_banks_[item.first.y];
        return bank == row_banks_[item.last.y] ? bank : two_banks;
    }

    [[gnu::always_inline]] void add(const Item& item, const AddressList& list, int bank, Pool<CopyJob>& pool) {
        CopyJob& job = *pool.end++;
        job.item = &item;
        job.list = list.first;
        job.count = list.end - list.first;
        job.form = list.form;
        job.bank = bank;
        add(job);
    }
    void add_across_banks(const Item& item, const AddressList& list, Pool<CopyJob>& pool);

    const BackBuffer* buffer_ = nullptr;
    ScreenWriter writer_;
    BitmapDifferences differences_;
    CopyJob* by_bank_[ScreenWriter::banks_max]{};
    int16_t row_banks_[screen_height_max]{};  // A bank may end in the middle of a row.
};
