#include "cabinet/screens/key_chart.h"

#include "cabinet/screens/widgets.h"

namespace {

constexpr int gap_columns = 2;
constexpr int name_length_most = 24;
constexpr StringView player_headings[] = {"PLAYER 1", "PLAYER 2"};

int columns_for(StringView text) { return static_cast<int>(text.size()) + gap_columns; }

}  // namespace

Point ListFrame::cell(int column, int row) const {
    return corner + Point{column * widgets::cell_width(), heading_height + row * row_pitch};
}

void ListFrame::draw_heading(Canvas& canvas, StringView text, int column, int columns) const {
    constexpr int rule_y = 20;
    const int x = cell(column, 0).x;
    canvas.text(text, {x, corner.y}, colour);
    widgets::rule(canvas, {x, corner.y + rule_y}, columns * widgets::cell_width(), colour);
}

void KeyChart::lay_out(const Bindings& bindings, const Choices& choices, bool with_advanced, int columns_max) {
    for (int keys_each = Bindings::slot_count; keys_each > 0; --keys_each) {
        gather(bindings, choices, with_advanced, keys_each);
        measure(name_length_most);
        if (columns() <= columns_max) return;
    }
    for (int length = name_length_most; columns() > columns_max && length > 0; --length) measure(length);
}

void KeyChart::gather(const Bindings& bindings, const Choices& choices, bool with_advanced, int keys_each) {
    lines_.clear();
    for (size_t index = 0; index < bindings.game().actions.size(); ++index) {
        const Action& action = bindings.game().actions[index];
        const auto keys = bindings.describe(index, keys_each);
        if (!action.applies.holds(choices) || keys.empty() || (action.advanced && !with_advanced)) continue;
        Line* line = find_if(lines_, [&](const Line& other) { return other.name == action.name; });
        if (line == nullptr || !line->keys[action.player].empty()) {
            lines_.push_back({action.name});
            line = &lines_.back();
        }
        line->keys[action.player] = keys;
    }
}

void KeyChart::measure(int name_length_max) {
    const int lines = lines_.size();
    const int blocks = (lines - 1) / ListFrame::rows_max + 1;
    rows_ = (lines + blocks - 1) / blocks;
    blocks_ = {};
    for (int at = 0; at < lines; ++at) {
        Block& block = blocks_[at / rows_];
        const Line& line = lines_[at];
        block.name = max(block.name, columns_for(line.name.substr(0, name_length_max)));
        for (int player = 0; player < players_max; ++player) {
            if (!line.keys[player].empty())
                block.keys[player] = max(block.keys[player], columns_for(line.keys[player]));
            if (!line.keys[1].empty())
                block.keys[player] = max(block.keys[player], columns_for(player_headings[player]));
        }
    }
}

int KeyChart::columns() const {
    int total = -gap_columns;
    for (const Block& block : blocks_) total += block.columns();
    return total;
}

void KeyChart::draw(Canvas& canvas, const ListFrame& frame) const {
    frame.draw_heading(canvas, "KEYS", 0, columns());
    const Line* line = lines_.begin();
    int left = 0;
    for (const Block& block : blocks_) {
        for (int player = 0; block.keys[1] > 0 && player < players_max; ++player)
            frame.draw_heading(canvas, player_headings[player], left + block.key_column(player), 0);
        for (int row = 0; row < rows_ && line != lines_.end(); ++row, ++line) {
            canvas.text(line->name.substr(0, block.name - 1), frame.cell(left, row), Colour::grey);
            for (int player = 0; player < players_max; ++player)
                canvas.text(line->keys[player], frame.cell(left + block.key_column(player), row), Colour::white);
        }
        left += block.columns();
    }
}
