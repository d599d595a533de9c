#include "kernel/display/pixel_writers.h"

namespace {

constexpr uint8_t all_planes = 0x0F;
constexpr uint32_t high_bits = 0x80808080;

// For each colour, its bit for each plane in a byte of its own.
constexpr auto plane_bits = [] {
    Array<uint32_t, palette_size> table{};
    for (int colour = 0; colour < palette_size; ++colour)
        for (int plane = 0; plane < 4; ++plane)
            table[colour] |= (static_cast<int>(nearest_named(static_cast<Colour>(colour))) >> plane & 1) << 8 * plane;
    return table;
}();

uint32_t four_pixels_at(const uint8_t* address) {
    uint32_t pixels = 0;
    __builtin_memcpy(&pixels, address, sizeof pixels);
    return pixels;
}

// Sets in `lit` the high bit of each pixel that is not black. False if one of those has another colour.
// No colour has the high bit, so adding 7Fh never carries into the next pixel.
[[gnu::always_inline]] inline bool one_colour_on_black(uint32_t pixels, uint32_t four_colours, uint32_t& lit) {
    lit = (pixels + ~high_bits) & high_bits;
    return ((lit - (lit >> 7)) & four_colours) == pixels;
}

// Gathers the high bits of eight pixels into a byte, the first pixel's highest.
[[gnu::always_inline]] inline uint8_t gathered(uint32_t left, uint32_t right) {
    uint32_t bits = __builtin_bswap32(left | right >> 4);
    bits |= bits << 14;
    return (bits | bits << 7) >> 24;
}

}  // namespace

void PlanarWriter::select(uint32_t colour) {
    screen_->select_colour(static_cast<uint8_t>(nearest_named(static_cast<Colour>(colour))));
    four_selected_ = colour * 0x01010101;
}

void PlanarWriter::flush() {
    if (waiting_end_ == waiting_) return;
    const auto selected = static_cast<uint8_t>(four_selected_);
    screen_->select_colour(all_planes);
    for (int plane = 0; plane < planes; ++plane) {
        screen_->select_planes(1 << plane);
        for (const Waiting *eight = waiting_, *end = waiting_end_; eight != end; ++eight)
            *eight->to = reinterpret_cast<const uint8_t*>(&eight->plane_bytes)[plane];
    }
    screen_->select_planes(all_planes);
    select(selected);
    waiting_end_ = waiting_;
}

[[gnu::noinline]] void PlanarWriter::copy_other_colours(const uint8_t* from, uint8_t* to) {
    const uint32_t left = four_pixels_at(from);
    const uint32_t right = four_pixels_at(from + 4);
    uint32_t mixed = left | right;
    mixed |= mixed << 16 | mixed >> 16;
    mixed |= mixed << 8 | mixed >> 24;
    if (uint32_t lit[2]; one_colour_on_black(left, mixed, lit[0]) && one_colour_on_black(right, mixed, lit[1])) {
        select(mixed & 0xFF);
        *to = gathered(lit[0], lit[1]);
        return;
    }
    uint32_t plane_bytes = 0;
#pragma GCC unroll 8
    for (int x = 0; x < 8; ++x) plane_bytes = plane_bytes * 2 + plane_bits.items[from[x]];
    *waiting_end_++ = {to, plane_bytes};
    if (waiting_end_ == waiting_ + waiting_max) flush();
}

[[gnu::always_inline]] inline void PlanarWriter::copy_eight(const uint8_t* from) {
    auto* to = reinterpret_cast<uint8_t*>(origin_ + reinterpret_cast<uintptr_t>(from) / 8);
    const uint32_t left = four_pixels_at(from);
    const uint32_t right = four_pixels_at(from + 4);
    uint32_t lit[2];
    const auto write = [to](uint8_t mask) { *to = mask; };
    if (left == 0) {  // A steep line has one half or the other black.
        if (right == 0) return write(0);
        if (one_colour_on_black(right, four_selected_, lit[1])) return write(gathered(0, lit[1]));
    } else if (one_colour_on_black(left, four_selected_, lit[0])) {
        if (right == 0) return write(gathered(lit[0], 0));
        if (one_colour_on_black(right, four_selected_, lit[1])) return write(gathered(lit[0], lit[1]));
    }
    copy_other_colours(from, to);
}

[[gnu::noinline]] void PlanarWriter::write_list(const CopyJob& job) {
    uintptr_t last = 0;
    for (const Address *address = job.list, *end = address + job.count; address != end; ++address)
        if (const uintptr_t eight = reinterpret_cast<uintptr_t>(*address) & -8; eight != last)
            copy_eight(reinterpret_cast<const uint8_t*>(last = eight));
}

[[gnu::noinline]] void PlanarWriter::write_rows(const CopyJob& box) {
    const int pitch = screen_->mode().pitch * 8;
    const uint8_t* row = box.corner;
    for (int rows = box.count; rows != 0; --rows, row += pitch)
        for (const uint8_t *from = row, *end = row + box.width; from != end; from += 8) copy_eight(from);
}

void PlanarWriter::begin(Screen& screen) {
    screen_ = &screen;
    // Reading a black byte, made just past the last pixel, leaves black in the latches.
    const ScreenMode& mode = screen.mode();
    volatile uint8_t* black = mode.window + mode.pitch * mode.height;
    select(0);
    *black = all_eight_pixels;
    [[maybe_unused]] const uint8_t latched = *black;
}

void PlanarWriter::copy(const CopyJob* job, const uint8_t* pixels) {
    origin_ = reinterpret_cast<uintptr_t>(screen_->mode().window) - reinterpret_cast<uintptr_t>(pixels) / 8;
    waiting_end_ = waiting_;
    for (; job != nullptr; job = job->next) {
        if (job->form == CopyJob::Form::rows) write_rows(*job);
        else write_list(*job);
    }
    flush();
}

void PlanarWriter::write_cells(const CellChange& change, volatile uint8_t* target) {
    const int pitch = screen_->mode().pitch;
    for (int column = 0; column < change.count; ++column) {
        const Cell cell = change.after[column];
        if (cell == change.before[column]) continue;
        const auto colour = static_cast<uint8_t>(cell.colour());
        if (colour != static_cast<uint8_t>(four_selected_) && cell != Cell{}) select(colour);
        // Testing a line would cost more than writing it.
        const LineRange lit = cell_pictures.lit_lines(change.before[column], cell);
        const uint8_t* line = cell_pictures.lines_of(cell) + lit.first;
        volatile uint8_t* to = target + lit.first * pitch + column;
        for (int count = lit.end - lit.first; count > 0; --count, to += pitch) *to = *line++;
    }
}
