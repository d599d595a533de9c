// The one way to video memory, for the canvas and the console. It knows the banks and the layout of pixels.
// An offset counts bytes of video memory. A bank is the card's window, or as much of it as a Place can name.
#pragma once

#include "kernel/display/pixel_writers.h"

class ScreenWriter {
public:
    void attach(Screen& screen);

    int bank_of(int offset) const { return offset >> bank_shift_; }
    int start_of(int bank) const { return bank << bank_shift_; }
    int bank_count() const { return bank_count_; }
    int bank_shift() const { return bank_shift_; }

    // Cuts a box into parts that each lie in one bank, and calls visit(offset, rows, width) for each in order.
    template <class Visit>
    [[gnu::always_inline]] void for_each_part(int offset, int rows, int width, Visit visit) const {
        const int last_bank = bank_of(offset + (rows - 1) * pitch_ + width - 1);
        while (rows != 0) {
            if (bank_of(offset) == last_bank) return visit(offset, rows, width);
            const int room = start_of(bank_of(offset) + 1) - offset;
            const int whole_rows = room < width ? 1 : (room - width) / pitch_ + 1;
            visit(offset, whole_rows, min(room, width));
            if (room < width) visit(offset + room, 1, width - room);
            offset += whole_rows * pitch_;
            rows -= whole_rows;
        }
    }

    // One of these comes before each batch of writes. The first returns where the bank's first byte then is.
    uint8_t* open_bank(int bank);
    PlanarWriter& open_planes();

    // Comes before any cells are written.
    void use_font(const Font& font);
    // Rows that are written from the top down select each bank once.
    void write_cells(const CellChange& change, int column, int row);
    // Makes the whole screen black, whatever is on it.
    void clear();

private:
    bool planar() const { return screen_->mode().layout == PixelLayout::planar; }

    Screen* screen_ = nullptr;
    int pitch_ = 0;
    int window_shift_ = 0;
    int bank_shift_ = 0;
    int bank_count_ = 0;
    PlanarWriter planar_writer_;
};
