#include "kernel/display/pixel_writers.h"

namespace {

constexpr uint8_t all_planes = 0x0F;

}  // namespace

[[gnu::noinline]] void PlanarWriter::select(Eight ink) {
    selected_ = ink;
    selected_and_listed_ = ink | eight::listed;
    screen_->select_colour(ink >> eight::colour_shift);
}

void PlanarWriter::begin(Screen& screen) {
    screen_ = &screen;
    window_ = screen.mode().window;
    waiting_end_ = waiting_;
    // Reading a black byte, made just past the last pixel, leaves black in the latches.
    volatile uint8_t* black = window_ + screen.mode().pitch * screen.mode().height;
    select(0);
    *black = all_eight_pixels;
    [[maybe_unused]] const uint8_t latched = *black;
}

[[gnu::noinline]] void PlanarWriter::write_waiting(const uint8_t* plane) {
    uint8_t* const window = window_;
#pragma GCC unroll 4
    for (const Place *place = waiting_, *end = waiting_end_; place != end; ++place)
        window[*place] = plane[*place * size_t{eight::plane_count}];
}

void PlanarWriter::flush(const PlanarBuffer& buffer) {
    if (waiting_end_ == waiting_) return;
    select(all_planes << eight::colour_shift);
    for (int plane = 0; plane < eight::plane_count; ++plane) {
        screen_->select_planes(1 << plane);
        write_waiting(buffer.planes() + plane);
    }
    screen_->select_planes(all_planes);
    waiting_end_ = waiting_;
}

[[gnu::always_inline]] inline void PlanarWriter::copy(const PlanarBuffer& buffer, size_t at, uint8_t* window) {
    const unsigned pixels = buffer.at(at);
    if (pixels == 0 || ((pixels ^ selected_) & eight::ink) == 0) [[likely]] {
        window[at] = pixels;
    } else if ((pixels & eight::mixed) == 0) {
        select(pixels & eight::ink);
        window[at] = pixels;
    } else {
        *waiting_end_ = at;
        if (++waiting_end_ == waiting_ + waiting_max) flush(buffer);
    }
}

void PlanarWriter::copy_drawn(const PlanarBuffer& buffer, const PlaceLists& lists) {
    const auto copy_place = [&, window = window_](size_t at) {
        const unsigned lit = buffer.at(at) - selected_and_listed_;
        if (lit <= eight::lit) [[likely]] {
            window[at] = lit;
        } else {
            copy_one(buffer, at);
        }
    };
    lists.for_each<4>(0, PlaceLists::single, copy_place);
}

void PlanarWriter::copy_erased(const PlanarBuffer& buffer, const PlaceLists& lists) {
    lists.for_each<4>(0, PlaceLists::single, [&, window = window_](size_t at) {
        const Eight pixels = buffer.at(at);
        if (pixels == 0) window[at] = 0;
        else if ((pixels & eight::listed) == 0) copy_one(buffer, at);
    });
}

[[gnu::noinline]] void PlanarWriter::copy_one(const PlanarBuffer& buffer, size_t at) { copy(buffer, at, window_); }

void PlanarWriter::copy_box(const PlanarBuffer& buffer, const Rect& box) {
    uint8_t* const window = window_;
    const size_t width = box.width / eight::width;
    size_t row = PlanarBuffer::offset_of({box.x, box.y});
    for (int rows = box.height; rows != 0; --rows, row += PlanarBuffer::pitch)
        for (size_t at = row, end = row + width; at != end; ++at) copy(buffer, at, window);
}

void PlanarWriter::write_cells(const CellChange& change, volatile uint8_t* target) {
    const int pitch = screen_->mode().pitch;
    for (int column = 0; column < change.count; ++column) {
        const Cell cell = change.after[column];
        if (cell == change.before[column]) continue;
        const Eight ink = eight::ink_of(cell.colour());
        if (ink != selected_ && cell != Cell{}) select(ink);
        // Testing a line would cost more than writing it.
        const LineRange lit = cell_pictures.lit_lines(change.before[column], cell);
        const uint8_t* line = cell_pictures.lines_of(cell) + lit.first;
        volatile uint8_t* to = target + lit.first * pitch + column;
        for (int count = lit.end - lit.first; count > 0; --count, to += pitch) *to = *line++;
    }
}
