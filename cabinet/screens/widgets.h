// The lettering and furniture that the cabinet's screens share.
#pragma once

#include "games/lib/game_spec.h"

namespace widgets {

constexpr int margin = 20;
constexpr int subtitle_y = 80;
constexpr int status_y = 552;
constexpr int hints_y = 576;
constexpr int notice_top = 230;
constexpr int high_notice_top = 110;  // Clear of the middle, where a game begins.
constexpr Colour highlight = Colour::yellow;

// In canvas units, which differs on plain VGA.
int cell_width();
int cell_height();
// The text scale that comes nearest to double size on this screen.
int large_scale();

void centred(Canvas& canvas, StringView text, int y, Colour colour, int scale = 1);
void rule(Canvas& canvas, Point from, int width, Colour colour);
// Big striped capitals, centred.
void marquee(Canvas& canvas, StringView text, Colour colour, int top = margin);
// A centred line in which each [key] stands out.
void hints(Canvas& canvas, StringView text, int y = hints_y);
// The same along the bottom edge, where games have least going on. It costs little to keep up.
void caption(Canvas& canvas, StringView text);
// The same on a plate of its own, which hides whatever is at the foot of the screen.
void toast(Canvas& canvas, StringView text);
// A framed card over a game.
void notice(Canvas& canvas, StringView heading, Colour colour, StringView message, int top);
// They burst within the rectangle.
void fireworks(Canvas& canvas, uint32_t frame, const Rect& sky);
// Down both sides of a winner's screen.
void fireworks(Canvas& canvas, uint32_t frame);

}  // namespace widgets
