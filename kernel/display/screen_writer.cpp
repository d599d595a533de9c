#include "kernel/display/screen_writer.h"

void ScreenWriter::attach(Screen& screen) {
    constexpr int one_huge_window = 30;
    screen_ = &screen;
    const ScreenMode& mode = screen.mode();
    const int screen_bytes = mode.pitch * mode.height;
    const bool banked = static_cast<int>(mode.window_bytes) < screen_bytes;
    pitch_ = mode.pitch;
    window_shift_ = banked ? __builtin_ctz(mode.window_bytes) : one_huge_window;
    bank_shift_ = min(window_shift_, place_bits);
    bank_count_ = bank_of(screen_bytes - 1) + 1;
    ASSERT(bank_count_ <= banks_max && (!banked || mode.window_bytes == 1U << window_shift_));
}

uint8_t* ScreenWriter::open_bank(int bank) {
    const int start = start_of(bank);
    screen_->select_bank(start >> window_shift_);
    return screen_->mode().window + (start & ((1 << window_shift_) - 1));
}

PlanarWriter& ScreenWriter::open_planes() {
    screen_->select_bank(0);
    planar_writer_.begin(*screen_);
    return planar_writer_;
}

void ScreenWriter::use_font(const Font& font) {
    cell_pictures.prepare(font);
    packed_writer::prepare_for_cells(pitch_);
}

// The pitch is a multiple of eight, so no bank ends in the middle of a cell.
void ScreenWriter::write_cells(const CellChange& change, int column, int row) {
    const int top = row * Font::height * pitch_;
    if (planar()) return open_planes().write_cells(change, screen_->mode().window + top + column);
    const int corner = top + column * Font::width;
    for_each_part(corner, Font::height, change.count * Font::width, [&](int offset, int lines, int width) {
        const int bank = bank_of(offset);
        const int line = (offset - corner) / pitch_;
        const int skipped = (offset - corner) % pitch_ / Font::width;
        packed_writer::write_cells({change.before + skipped, change.after + skipped, width / Font::width},
                                   {line, line + lines}, open_bank(bank) + (offset - start_of(bank)));
    });
}

void ScreenWriter::clear() {
    if (planar()) open_planes();
    for (int bank = 0; bank < bank_count_; ++bank) {
        const int bytes = min(start_of(bank + 1), pitch_ * screen_->mode().height) - start_of(bank);
        __builtin_memset(open_bank(bank), planar() ? all_eight_pixels : 0, bytes);
    }
}
