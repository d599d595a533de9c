// The code that stores into video memory, for each layout of pixels. Both writers copy from the back buffer for
// the canvas, and change cells for the console. ScreenWriter picks one, and selects the bank.
#pragma once

#include "kernel/display/cell.h"
#include "kernel/display/copy_job.h"

// For a screen with a byte for each pixel.
namespace packed_writer {

constexpr int box_alignment = 2;

// `bank_start` is the pixel of the back buffer that belongs at the start of the window.
void copy(const CopyJob* jobs, const uint8_t* bank_start, const ScreenMode& mode);

void prepare_for_cells(int pitch);
// `target` is the first of those lines in the first cell.
void write_cells(const CellChange& change, LineRange lines, uint8_t* target);

}  // namespace packed_writer

// For plain VGA, eight pixels at a time.
//
// A write colours the pixels of a mask and takes the rest from the latches. With black left in the latches,
// one colour on black is a single write, and nothing need be read. Eight pixels of several colours wait
// their turn, and then go a plane at a time.
class PlanarWriter {
public:
    static constexpr int box_alignment = 8;

    // Comes before each batch of writes.
    void begin(Screen& screen);
    void copy(const CopyJob* job, const uint8_t* pixels);
    // `target` is the top line of the first cell.
    void write_cells(const CellChange& change, volatile uint8_t* target);

private:
    static constexpr int planes = 4;
    static constexpr int waiting_max = 128;

    struct Waiting {
        uint8_t* to;
        uint32_t plane_bytes;
    };

    void write_list(const CopyJob& job);
    void write_rows(const CopyJob& box);
    void copy_eight(const uint8_t* from);
    void copy_other_colours(const uint8_t* from, uint8_t* to);
    void select(uint32_t colour);
    void flush();

    Screen* screen_ = nullptr;
    uintptr_t origin_ = 0;  // Added to an eighth of an address in the back buffer, gives the one on the screen.
    uint32_t four_selected_ = 0;
    Waiting* waiting_end_ = nullptr;
    Waiting waiting_[waiting_max]{};
};
