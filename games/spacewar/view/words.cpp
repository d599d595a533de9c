#include "games/spacewar/view/words.h"

namespace spacewar {

void centred(Canvas& canvas, StringView text, Point at, Colour colour) {
    canvas.text(text, at, colour, 1, Align::centre);
}

StringView pilot_of(const Match& match, int side, const Pilots& pilots) {
    if (!pilots.names[side].empty()) return pilots.names[side];
    const Choices& choices = match.choices();
    if (choices[option::mode] == Mode::duel) return side == 0 ? "player 1" : "player 2";
    if (side == pilots.own_side) return "you";
    if (choices[option::mode] == Mode::solo) return "drone";
    if (option::on_lan.holds(choices)) return side == 0 ? "host" : "guest";
    return choices.word(option::skill);
}

}  // namespace spacewar
