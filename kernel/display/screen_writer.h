// The one way to video memory, for the canvas and the console. It knows the banks and the layout of pixels.
// An offset counts pixels from the top left, and includes any that pad the rows.
#pragma once

#include "kernel/display/pixel_writers.h"

class ScreenWriter {
public:
    static constexpr int banks_max = screen_pitch_max * screen_height_max / 4096;

    void attach(Screen& screen);

    int bank_of(int offset) const { return offset >> bank_shift_; }
    int start_of(int bank) const { return bank << bank_shift_; }
    int bank_count() const { return bank_count_; }
    // The left and right edges of a box that is copied must be multiples of this.
    int box_alignment() const { return box_alignment_; }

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

    // Does a chain of jobs that are all in one bank. `pixels` is the back buffer.
    void copy(const CopyJob& jobs, const uint8_t* pixels);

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
    int box_alignment_ = 0;
    int bank_shift_ = 0;
    int bank_count_ = 0;
    PlanarWriter planar_writer_;
};
