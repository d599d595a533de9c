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
        Cell* const shown = shown_[row].data();
        int first = 0;
        int end = text_columns_max;
        while (first < end && shown[first] == cells.items[first]) ++first;
        while (first < end && shown[end - 1] == cells.items[end - 1]) --end;
        if (first == end) return;
        writer_.write_cells({shown + first, &cells[first], end - first}, first, row);
        __builtin_memcpy(shown + first, &cells[first], (end - first) * sizeof(Cell));
    }

private:
    ScreenWriter writer_;
    Array<CellRow, text_rows_max> shown_{};
};
