#include "cabinet/records/input_tokens.h"

namespace {

// The inputs are one-byte tokens: two bits of kind, and six of detail.
constexpr uint8_t kind_mask = 0xC0;
constexpr uint8_t run_token = 0x00;      // Plays detail + 1 frames.
constexpr uint8_t held_token = 0x40;     // Flips a held bit; going down also presses.
constexpr uint8_t pressed_token = 0x80;  // Flips a pressed bit, for the next frame only.
// Any other is a small move of the first player's axes, or a player's new axes.
constexpr int nudge_max = 3;
constexpr int nudge_span = 2 * nudge_max + 1;
constexpr int nudge_count = nudge_span * nudge_span;

}  // namespace

Optional<Players> InputTokens::next() {
    for (Controls& controls : players_) controls.pressed = 0;
    while (run_ == 0) {
        if (reader_.rest().empty() || !reader_.ok()) return {};
        obey(reader_.u8());
    }
    --run_;
    return players_;
}

void InputTokens::obey(uint8_t token) {
    const int detail = token & ~kind_mask;
    Controls& controls = players_[detail / actions_max];
    const uint32_t bit = Controls::bit(detail % actions_max);
    switch (token & kind_mask) {
        case run_token: run_ = detail + 1; break;
        case held_token:
            controls.held ^= bit;
            controls.pressed |= controls.held & bit;
            break;
        case pressed_token: controls.pressed ^= bit; break;
        default:
            if (detail < nudge_count) {
                players_[0].axis_x += detail % nudge_span - nudge_max;
                players_[0].axis_y += detail / nudge_span - nudge_max;
            } else {
                Controls& moved = players_[(detail - nudge_count) % players_max];
                moved.axis_x = static_cast<int8_t>(reader_.u8());
                moved.axis_y = static_cast<int8_t>(reader_.u8());
            }
    }
}
