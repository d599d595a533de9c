// Puts rows of cells on the screen. It remembers what is showing, and writes only what differs.
#pragma once

#include "kernel/display/screen_writer.h"
#include "shell/console/text_grid.h"

class TextPainter {
public:
    // Takes the screen to be black.
    void attach(Screen& screen, const Font& font) {
        writer_.attach(screen);
        writer_.use_font(font);
        shown_.fill({});
    }

    // Makes the whole screen black, whatever is on it.
    void wipe() {
        writer_.clear();
        shown_.fill({});
    }

    void paint_row(int row, const CellRow& cells) {
        Cell* shown = shown_[row].begin();
        const Cell* first = cells.begin();
        while (*shown == *first) {
            ++shown;
            if (++first == cells.end()) return;
        }
        int count = static_cast<int>(cells.end() - first);
        while (shown[count - 1] == first[count - 1]) --count;
        writer_.write_cells({shown, first, count}, static_cast<int>(first - cells.begin()), row);
        __builtin_memcpy(shown, first, count * sizeof(Cell));
    }

private:
    ScreenWriter writer_;
    Array<CellRow, text_rows_max> shown_{};
};
