#include "kernel/display/screen_writer.h"

void ScreenWriter::attach(Screen& screen) {
    constexpr int one_huge_bank = 30;
    screen_ = &screen;
    const ScreenMode& mode = screen.mode();
    pitch_ = mode.pitch_in_pixels();
    box_alignment_ = planar() ? PlanarWriter::box_alignment : packed_writer::box_alignment;
    const bool banked = static_cast<int>(mode.window_bytes) < mode.pitch * mode.height;
    bank_shift_ = banked ? __builtin_ctz(mode.window_bytes) : one_huge_bank;
    bank_count_ = bank_of(pitch_ * mode.height - 1) + 1;
    ASSERT(!banked || (mode.window_bytes == 1U << bank_shift_ && bank_count_ <= banks_max));
}

void ScreenWriter::copy(const CopyJob& jobs, const uint8_t* pixels) {
    screen_->select_bank(jobs.bank);
    if (!planar()) return packed_writer::copy(&jobs, pixels + start_of(jobs.bank), screen_->mode());
    planar_writer_.begin(*screen_);
    planar_writer_.copy(&jobs, pixels);
}

void ScreenWriter::use_font(const Font& font) {
    cell_pictures.prepare(font);
    packed_writer::prepare_for_cells(pitch_);
}

// The pitch is a multiple of eight, so no bank ends in the middle of a cell.
void ScreenWriter::write_cells(const CellChange& change, int column, int row) {
    uint8_t* const window = screen_->mode().window;
    const int corner = row * Font::height * pitch_ + column * Font::width;
    if (planar()) {
        screen_->select_bank(0);
        planar_writer_.begin(*screen_);
        return planar_writer_.write_cells(change, window + corner / 8);
    }
    for_each_part(corner, Font::height, change.count * Font::width, [&](int offset, int lines, int width) {
        screen_->select_bank(bank_of(offset));
        const int line = (offset - corner) / pitch_;
        const int skipped = (offset - corner) % pitch_ / Font::width;
        packed_writer::write_cells({change.before + skipped, change.after + skipped, width / Font::width},
                                   {line, line + lines}, window + (offset - start_of(bank_of(offset))));
    });
}

void ScreenWriter::clear() {
    const ScreenMode& mode = screen_->mode();
    if (planar()) planar_writer_.begin(*screen_);
    for (int bank = 0; bank < bank_count_; ++bank) {
        screen_->select_bank(bank);
        const uint32_t bytes_left = mode.pitch * mode.height - start_of(bank);
        __builtin_memset(mode.window, planar() ? all_eight_pixels : 0, min(mode.window_bytes, bytes_left));
    }
}
