// Sorts the changed parts of the back buffer by bank, and copies them to video memory a bank at a time.
#pragma once

#include "kernel/display/back_buffer.h"
#include "kernel/display/boxes.h"
#include "kernel/display/differences.h"
#include "kernel/display/planar_writer.h"

class Sender {
public:
    static constexpr int banks_max = screen_pitch_max * screen_height_max / 4096;
    // Even if each bank ends in the middle of one of its rows.
    static constexpr int parcels_per_item_max = 4 * banks_max;

    void attach(Screen& screen, const BackBuffer& buffer);

    // The parcel, and any list of addresses, must stay as they are until they are sent.
    void add(Parcel& parcel) {
        parcel.next = by_bank_[parcel.bank];
        by_bank_[parcel.bank] = &parcel;
    }

    // These take as many parcels from the pool as there are banks to go to.
    [[gnu::always_inline]] void add(const Item& item, const Trail& trail, Pool<Parcel>& pool) {
        if (const int bank = bank_of(item); bank == two_banks) add_across_banks(item, trail, pool);
        else add(item, trail, bank, pool);
    }
    // The trail of one line of a figure, which joins the parcel before it if it can.
    [[gnu::always_inline]] void add(const Item& figure, const Item& line, const Trail& trail, Pool<Parcel>& pool) {
        const int bank = bank_of(line);
        if (bank == two_banks) return add_across_banks(figure, trail, pool);
        if (pool.end != pool.first) {
            Parcel& last = pool.end[-1];
            if (last.form == trail.form && last.bank == bank && last.item == &figure) {
                last.count += trail.end - trail.first;
                return;
            }
        }
        add(figure, trail, bank, pool);
    }
    // A box's left and right edges must be multiples of box_alignment().
    void add(const Rect& box, Pool<Parcel>& pool);
    void add(const Boxes::Entry& entry, Pool<Parcel>& pool);
    int box_alignment() const { return box_alignment_; }

    void forget();
    void send();

private:
    static constexpr int two_banks = -1;

    int bank_of(const uint8_t* address) const { return (address - buffer_->pixels()) >> bank_shift_; }
    int bank_of(const Item& item) const {
        const int bank = row_banks_[item.first.y];
        return bank == row_banks_[item.last.y] ? bank : two_banks;
    }
    const uint8_t* start_of(int bank) const { return buffer_->pixels() + (bank << bank_shift_); }

    [[gnu::always_inline]] void add(const Item& item, const Trail& trail, int bank, Pool<Parcel>& pool) {
        Parcel& parcel = *pool.end++;
        parcel.item = &item;
        parcel.list = trail.first;
        parcel.count = trail.end - trail.first;
        parcel.form = trail.form;
        parcel.bank = bank;
        add(parcel);
    }
    void add_across_banks(const Item& item, const Trail& trail, Pool<Parcel>& pool);
    void add_rows(const uint8_t* corner, int count, int width, Pool<Parcel>& pool);

    Screen* screen_ = nullptr;
    const BackBuffer* buffer_ = nullptr;
    int box_alignment_ = 0;
    int bank_shift_ = 0;
    int bank_count_ = 0;
    Differences differences_;
    PlanarWriter planar_writer_;
    Parcel* by_bank_[banks_max]{};
    int16_t row_banks_[screen_height_max]{};  // A bank may end in the middle of a row.
};
