// The text that the console wants shown, and the lines that have scrolled off above it.
#pragma once

#include "kernel/base/array.h"
#include "kernel/base/string_view.h"
#include "kernel/display/cell.h"

constexpr int text_columns_max = 100;
constexpr int text_rows_max = 37;
using CellRow = Array<Cell, text_columns_max>;

class TextGrid {
public:
    static constexpr int lines_max = 256;  // When full, the oldest line is forgotten.

    // Also clears it.
    void resize(int columns, int rows);
    int columns() const { return columns_; }
    int rows() const { return rows_; }

    // Wraps at the right edge. Hides the cursor, and scrolls to the end.
    void write(StringView text, Colour colour);
    // Stays within the text written since the last '\n'.
    void step_back(size_t count);
    void show_cursor();
    // Negative is towards older lines.
    void scroll(int lines);

    // Counts every line since the grid was cleared, wrapped ones included.
    int line() const { return line_; }
    int column() const { return column_; }

    // A row of the screen, with the cursor if it is there.
    CellRow row(int index) const;

    struct Rows {
        int first;
        int end;
    };
    // Those that may have changed since the last call.
    Rows take_changed_rows();
    void mark_all_changed() { top_when_taken_ = -1; }

private:
    int top() const { return max(line_count_ - rows_, 0) - scrolled_back_; }
    CellRow& open_line();
    void touch();

    Array<CellRow, lines_max> lines_{};  // A ring.
    int columns_ = 0;
    int rows_ = 0;
    // A line is counted only once something is on it, so that a '\n' alone costs no scroll.
    int line_count_ = 0;
    int line_ = 0;
    int column_ = 0;
    int scrolled_back_ = 0;
    int first_changed_line_ = 0;
    int top_when_taken_ = 0;
    bool cursor_shown_ = false;
};
