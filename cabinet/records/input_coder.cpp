#include "cabinet/records/input_coder.h"

Players InputCoder::code(const Players& players) {
    Players coded;
    for (size_t player = 0; player < players_max; ++player) {
        code_buttons(histories_[player], players[player]);
        code_axes(histories_[player], players[player]);
        coded[player] = histories_[player].controls;
    }
    return coded;
}

// Going down usually presses, so only the exceptions to that are coded.
void InputCoder::code_buttons(History& history, const Controls& now) {
    const uint32_t was_held = history.controls.held;
    const uint32_t flips =
        code_set(history.any_held[history.quiet_frames], history.held, was_held, now.held ^ was_held);
    const uint32_t went_down = flips & ~was_held;
    const uint32_t exceptions = code_set(history.any_pressed, history.pressed, was_held, now.pressed ^ went_down);
    history.controls.held = was_held ^ flips;
    history.controls.pressed = went_down ^ exceptions;
    history.quiet_frames = flips != 0 ? 0 : min(history.quiet_frames + 1, quiet_frames_max);
}

uint32_t InputCoder::code_set(Odds& any, ActionOdds& odds, uint32_t was_held, uint32_t set) {
    uint32_t coded = 0;
    bool more = coder_.code(any, set != 0);
    for (size_t action = 0; more && action < actions_max; ++action) {
        if (!coder_.code(odds.in_set[action][was_held >> action & 1], (set >> action & 1) != 0)) continue;
        coded |= Controls::bit(action);
        more = coder_.code(odds.more_follow[action], set >> action > 1);
    }
    return coded;
}

void InputCoder::code_axes(History& history, const Controls& now) {
    Controls& before = history.controls;
    const bool was_moving = history.move_x != 0 || history.move_y != 0;
    const bool moves =
        coder_.code(history.any_move[was_moving], now.axis_x != before.axis_x || now.axis_y != before.axis_y);
    history.move_x = moves ? code_move(history.move_x, now.axis_x - before.axis_x) : 0;
    history.move_y = moves ? code_move(history.move_y, now.axis_y - before.axis_y) : 0;
    before.axis_x += history.move_x;
    before.axis_y += history.move_y;
}

// A hand tends to keep its speed, so each speed has odds of its own.
int8_t InputCoder::code_move(int8_t last_move, uint8_t move) {
    const int size = abs<int>(last_move);
    Odds* odds = move_bits_[speeds / 2 + sign(last_move) * (1 + (size > 2) + (size > 6))];
    unsigned bits = 1;
    for (int shift = 7; shift >= 0; --shift) bits = bits << 1 | coder_.code(odds[bits], (move >> shift & 1) != 0);
    return static_cast<int8_t>(bits);
}
