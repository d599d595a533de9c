// A column of things to pick from, which works as well with a joystick as with keys.
#pragma once

#include "cabinet/stage.h"
#include "kernel/base/fixed_vector.h"

// Finishes on Space, Enter or button A, and on left or right in a row that has a value. Backspace and button B quit.
class ListCard : public CabinetScreen {
public:
    struct Row {
        FixedString<32> label;
        FixedString<24> value{};
        Colour colour = Colour::white;
    };

    // The rows that fit between `top` and the foot of the screen are shown, and the rest scroll.
    ListCard(StringView title, StringView subtitle, int top, Kind screen_kind = Kind::other)
        : CabinetScreen(screen_kind), title_(title), subtitle_(subtitle), top_(top) {}

    Status on_tap(const Tap& tap) override;
    void draw(Canvas& canvas) const override;

    FixedVector<Row, 32> rows;
    size_t selected = 0;
    int sideways = 0;  // -1 or 1 if that is what finished it.
    StringView status;
    StringView hints = "[Arrows] choose   [Space] pick   [Esc] back";
    Colour colour = Colour::green;

private:
    StringView title_;
    StringView subtitle_;
    int top_;
};
