// Where a frame's lines, dots and circles were drawn. The lists serve to send them, and in the next frame to erase
// them. Each bank of video memory has lists of its own, which do not record whose places they are, so that sending and
// erasing are a few long loops.
#pragma once

#include "kernel/display/screen.h"

// The low bits of an offset into the picture. Its list's bank gives the rest.
using Place = uint16_t;

constexpr int place_bits = 16;
constexpr int banks_max = screen_pitch_max * screen_height_max / 4096;

class PlaceLists {
public:
    // What a place names: a byte of video memory, or an even byte and the next, which an ISA bus takes for the
    // price of one.
    enum Width : uint8_t { single, pair };

    class Cursor;

    void attach(int bank_shift, int bank_count, int pitch);
    void clear();

    int bank_of(size_t offset) const { return offset >> bank_shift_; }
    size_t start_of(int bank) const { return size_t{1} * bank << bank_shift_; }
    size_t last_in_bank(size_t offset) const { return offset | bank_mask_; }
    // The offset that this bank's places count from.
    size_t base_of(int bank) const { return start_of(bank) >> place_bits << place_bits; }
    int bank_count() const { return bank_count_; }
    // Counting those that are only partly in it.
    int rows_per_bank() const { return rows_per_bank_; }

    // The end of a list, which the caller may advance over as many as `room` places.
    [[gnu::always_inline]] Place*& end_of(int bank, Width width, int room) {
        Piece* piece = &lists_[bank][width];
        if (reinterpret_cast<uintptr_t>(piece->end) + room * sizeof(Place) > reinterpret_cast<uintptr_t>(piece->limit))
            [[unlikely]]
            add_piece(*piece, room);
        return piece->end;
    }
    [[gnu::always_inline]] void add(size_t offset, Width width) { *end_of(bank_of(offset), width, 1)++ = offset; }

    // If so, the lists hold nonsense until they are cleared.
    bool overflowed() const { return overflowed_; }
    bool has_any_in(int bank) const { return lists_[bank][single].end != nullptr || lists_[bank][pair].end != nullptr; }

    // Calls `visit` with each place of a list.
    template <int Unrolled, class Visit>
    [[gnu::always_inline]] void for_each(int bank, Width width, Visit visit) const {
        for (const Piece* piece = &lists_[bank][width]; piece != nullptr; piece = piece->previous) {
            const Place* place = piece->first;
            const Place* const end = piece->end;
            for (const Place* odd_end = place + (end - place) % size_t{Unrolled}; place != odd_end; ++place)
                visit(*place);
            for (; place != end; place += Unrolled) {
#pragma GCC unroll 8
                for (int index = 0; index < Unrolled; ++index) visit(place[index]);
            }
        }
    }

private:
    static constexpr int places_max = 32 * 1024;
    static constexpr int full_pieces_max = 512;

    struct Piece {
        Place* end;
        Place* limit;
        Place* first;
        const Piece* previous;
    };

    void add_piece(Piece& last, int room);

    int bank_shift_ = 0;
    size_t bank_mask_ = 0;
    int bank_count_ = 0;
    int rows_per_bank_ = 0;
    int places_taken_ = 0;
    int full_piece_count_ = 0;
    bool overflowed_ = false;
    alignas(sizeof(Piece)) Piece lists_[banks_max][2]{};  // The last piece of each.
    Piece full_pieces_[full_pieces_max]{};
    Place places_[places_max]{};
};

// Lists the pairs of a shape that may wander from bank to bank. The caller keeps the end of the list, so that it can be
// in a register.
class PlaceLists::Cursor {
public:
    // `room` is the most places that the shape has in one bank.
    Cursor(PlaceLists& lists, int room) : lists_(lists), room_(room), bank_bytes_(lists.start_of(1)) {}

    Place* open(size_t offset);
    // Returns the new end.
    [[gnu::always_inline]] Place* add(Place* end, size_t offset) {
        if ((offset ^ opened_at_) >= bank_bytes_) [[unlikely]]
            end = move(end, offset);
        *end = offset;
        return end + 1;
    }
    void close(Place* end) { *end_ = end; }

private:
    Place* move(Place* end, size_t offset);

    PlaceLists& lists_;
    int room_;
    size_t bank_bytes_;
    size_t opened_at_;
    Place** end_;
};
