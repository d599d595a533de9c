// The names, scores and gauges round the arena.
#pragma once

#include "games/spacewar/rules/world.h"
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

struct Players {
    int own_side;
    PlayerNames names;  // Empty for those who gave none.
    uint32_t best_score;
};

// A name, or such as "you", "ace" or "player 2".
StringView player_name(const World& world, int side, const Players& players);

// The part that changes only with the round or the score.
void draw_panels(Canvas& canvas, const World& world, const Players& players);
// The rest.
void draw_gauges(Canvas& canvas, const World& world);

}  // namespace spacewar
