#include "shell/console/console.h"

#include "cabinet/devices/display.h"
#include "kernel/platform.h"
#include "shell/console/mirror.h"
#include "shell/console/text_grid.h"
#include "shell/console/text_painter.h"

namespace console {
namespace {

constexpr size_t formatted_length_max = 200;
constexpr int page_overlap_lines = 2;

constinit TextGrid grid;
constinit TextPainter painter;
int mode_changes_seen;

void attach() {
    mode_changes_seen = display::mode_changes();
    load_palette(platform::screen());
    painter.attach(platform::screen(), platform::font());
}

void follow_mode_change() {
    if (mode_changes_seen == display::mode_changes()) return;
    attach();
    painter.wipe();
    grid.mark_all_changed();
    if (columns() * Font::width > platform::screen().mode().width) clear();
}

}  // namespace

void init() {
    attach();
    clear();
}

int columns() { return grid.columns(); }
int rows() { return grid.rows(); }

void write(StringView text, Colour colour) {
    grid.write(text, colour);
    mirror::write(text);
}

void write_line(StringView text, Colour colour) {
    write(text, colour);
    write("\n");
}

void write_formatted(Colour colour, StringView pattern, Span<const FormatArgument> arguments) {
    char buffer[formatted_length_max];
    write_line(format_to(buffer, pattern, arguments), colour);
}

void end_line() {
    if (grid.column() != 0) write_line();
}

void flush() {
    follow_mode_change();
    const TextGrid::Rows changed = grid.take_changed_rows();
    for (int row = changed.first; row < changed.end; ++row) painter.paint_row(row, grid.row(row));
    platform::screen().show();
}

void clear() {
    const ScreenMode& mode = platform::screen().mode();
    grid.resize(min(mode.width / Font::width, text_columns_max), min(mode.height / Font::height, text_rows_max));
}

void hide() {
    follow_mode_change();
    const CellRow blank{};
    for (int row = 0; row < rows(); ++row) painter.paint_row(row, blank);
    platform::screen().show();
    grid.mark_all_changed();
}

void decorate(StringView text, Colour colour) { grid.write(text, colour); }

int column() { return grid.column(); }
int line_number() { return grid.line(); }
int lines_kept() { return TextGrid::lines_max; }
void turn_page(int direction) { grid.scroll(direction * (rows() - page_overlap_lines)); }

void write_prompt(StringView prompt, Colour colour) {
    end_line();
    grid.write(prompt, colour);
    grid.show_cursor();
    flush();
    mirror::write(prompt);
}

void step_back(size_t count) {
    grid.step_back(count);
    mirror::step_back(count);
}

void show_cursor() { grid.show_cursor(); }

void take_over(StringView text, Colour colour) {
    init();
    painter.wipe();
    grid.write(text, colour);
    flush();
}

}  // namespace console
