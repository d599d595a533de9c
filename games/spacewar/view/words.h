// What the panels and the announcements both use.
#pragma once

#include "games/spacewar/match.h"
#include "kernel/base/format.h"

namespace spacewar {

constexpr Colour label_colour = Colour::dark_cyan;

// Formats up to two values. It is a fraction of the size of a format() at each call.
class Text {
public:
    [[gnu::noinline]] explicit Text(StringView pattern, const FormatArgument& first,
                                    const FormatArgument& second = "") {
        const FormatArgument arguments[] = {first, second};
        size_ = format_to(buffer_, pattern, arguments).size();
    }

    operator StringView() const { return {buffer_, size_}; }

private:
    char buffer_[64];
    size_t size_;
};

void centred(Canvas& canvas, StringView text, Point at, Colour colour = label_colour);

struct Pilots {
    int own_side;
    PlayerNames names;  // Empty for those who gave none.
};

// A name, or such as "you", "ace" or "player 2".
StringView pilot_of(const Match& match, int side, const Pilots& pilots);

}  // namespace spacewar
