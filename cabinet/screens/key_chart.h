// A game's keys as they are bound, laid out in as many columns as it takes.
#pragma once

#include "cabinet/bindings.h"

// Where the lists on a title card go.
struct ListFrame {
    static constexpr int rows_max = 12;
    static constexpr int heading_height = 25;

    Point corner;
    int row_pitch;
    Colour colour;

    // Both in character cells from the corner.
    Point cell(int column, int row) const;
    void draw_heading(Canvas& canvas, StringView text, int column, int columns) const;
};

class KeyChart {
public:
    // Leaves out second keys, and then cuts names, until it is at most `columns_max` characters wide.
    void lay_out(const Bindings& bindings, const Choices& choices, bool with_advanced, int columns_max);
    void draw(Canvas& canvas, const ListFrame& frame) const;

    int columns() const;
    int rows() const { return rows_; }

private:
    static constexpr size_t blocks_max = (actions_max - 1) / ListFrame::rows_max + 1;

    // One for each name: two players' keys for the same thing stand side by side.
    struct Line {
        StringView name;
        Array<FixedString<40>, players_max> keys{};
    };

    // The widths of lines that stand one above the other. Each includes the gap after it.
    struct Block {
        int name = 0;
        Array<int, players_max> keys{};

        int columns() const { return name + keys[0] + keys[1]; }
        int key_column(int player) const { return name + player * keys[0]; }
    };

    void gather(const Bindings& bindings, const Choices& choices, bool with_advanced, int keys_each);
    void measure(int name_length_max);

    FixedVector<Line, actions_max> lines_;
    Array<Block, blocks_max> blocks_{};
    int rows_ = 0;
};
