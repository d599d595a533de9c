#include "kernel/display/place_lists.h"

void PlaceLists::attach(int bank_shift, int bank_count, int pitch) {
    bank_shift_ = bank_shift;
    bank_mask_ = start_of(1) - 1;
    bank_count_ = bank_count;
    rows_per_bank_ = start_of(1) / pitch + 2;
    clear();
}

void PlaceLists::clear() {
    for (int bank = 0; bank < bank_count_; ++bank)
        if (has_any_in(bank)) lists_[bank][single] = lists_[bank][pair] = {};
    places_taken_ = full_piece_count_ = 0;
    overflowed_ = false;
}

// The fewer the banks, the more room each list can be given to spare.
void PlaceLists::add_piece(Piece& last, int room) {
    constexpr int spare_shift = 7;
    room += 1 << (bank_shift_ - spare_shift);
    if (places_taken_ + room > places_max || full_piece_count_ == full_pieces_max) {
        overflowed_ = true;
        places_taken_ = full_piece_count_ = 0;
    }
    if (last.end != nullptr) last.previous = &(full_pieces_[full_piece_count_++] = last);
    last.first = last.end = places_ + places_taken_;
    last.limit = last.first + room;
    places_taken_ += room;
}

Place* PlaceLists::Cursor::open(size_t offset) {
    opened_at_ = offset;
    end_ = &lists_.end_of(lists_.bank_of(offset), pair, room_);
    return *end_;
}

Place* PlaceLists::Cursor::move(Place* end, size_t offset) {
    close(end);
    return open(offset);
}
