// The code that stores into video memory, for each layout of pixels. Both writers copy from a buffer for
// the canvas, and change cells for the console. ScreenWriter picks one, and selects the bank.
#pragma once

#include "kernel/display/cell.h"
#include "kernel/display/planar_buffer.h"
#include "kernel/display/store_list.h"

// For a screen with a byte for each pixel.
namespace packed_writer {

// Each pixel of the back buffer goes to its own address plus `distance`.
void copy_places(const PlaceLists& lists, int bank, PlaceLists::Width width, const uint8_t* pixels, uintptr_t distance);
void copy_rows(const uint8_t* from, Point size, int pitch, uintptr_t distance);
void copy_stores(const uint8_t* corner, const StoreList& stores, int pitch, uintptr_t distance);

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
    // Comes before each batch of writes.
    void begin(Screen& screen);

    void copy_drawn(const PlanarBuffer& buffer, const PlaceLists& lists);
    // It leaves out the places that have been drawn and listed again.
    void copy_erased(const PlanarBuffer& buffer, const PlaceLists& lists);
    void copy_box(const PlanarBuffer& buffer, const Rect& box);
    // Comes after the last copy.
    void flush(const PlanarBuffer& buffer);

    // `target` is the top line of the first cell.
    void write_cells(const CellChange& change, volatile uint8_t* target);

private:
    static constexpr int waiting_max = 128;

    void select(Eight ink);
    void copy(const PlanarBuffer& buffer, size_t at, uint8_t* window);
    void copy_one(const PlanarBuffer& buffer, size_t at);
    void write_waiting(const uint8_t* plane);

    Screen* screen_ = nullptr;
    uint8_t* window_ = nullptr;
    unsigned selected_ = 0;
    unsigned selected_and_listed_ = 0;
    Place* waiting_end_ = nullptr;
    Place waiting_[waiting_max]{};
};
