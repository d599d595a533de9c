// Lettering made of lines, at many sizes: capitals, digits and ASCII punctuation, all equally wide.
// Small letters are drawn as capitals, and anything else as a question mark. A character is about six lines.
#pragma once

#include "games/lib/canvas.h"

struct Lettering {
    int height = 18;  // Of a capital. Multiples of 6 are the most even.
    Colour colour = Colour::white;
    Align align = Align::left;
};

// `at.y` is the top of the capitals.
void stroke_text(Canvas& canvas, StringView text, Point at, const Lettering& lettering);
