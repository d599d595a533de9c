// A tug of war: the least that a game needs to go on the network. It uses the first and last actions, and the axes.
#pragma once

#include "games/lib/digest.h"
#include "games/lib/link/linked_game.h"
#include "games/lib/random.h"

namespace tug {

enum class Move : uint8_t { pull, heave = 31 };

constexpr Action actions[] = {{Move::pull, "pull", {Key::space}}, {Move::heave, "heave", {Key::up}}};

inline constexpr Option<int> seconds{"seconds", {60, 10}, 60, "the length of the bout"};
inline constexpr Option<bool> rope{"rope", on_or_off, true, "whether it is drawn", {.personal = true}};
constexpr const AnyOption* options[] = {&linked::mode, &seconds, &rope};

struct Tug final : Game {
    explicit Tug(const Setup& given) : setup(given), slips(given.seed), bot_random(given.seed + 1 + given.own_player) {}

    void step(const Input& input, Output& /*output*/) override {
        const auto force = [](const Controls& player) {
            return player.holds(Move::pull) + 9 * player.presses(Move::heave) + player.axis_x / 8 + player.axis_y / 32;
        };
        position += force(input.players[1]) - force(input.players[0]) + slips.between(-2, 2);
        last_moves = input.players;
        ++frame;
    }
    void draw(Canvas& canvas) const override {
        canvas.fill({0, 560, Canvas::width, 40}, Colour::grey);
        if (setup.choices[rope]) canvas.dot(Canvas::centre + Point{position / 16, 0}, Colour::white);
    }
    Controls bot() override {
        Controls controls;
        controls.hold(Move::pull, bot_random.chance(1, 2));
        controls.press(Move::heave, bot_random.chance(1, 8));
        controls.axis_x = static_cast<int8_t>(bot_random.between(-Controls::axis_max, Controls::axis_max));
        return controls;
    }

    uint32_t score() const override { return 0; }
    bool over() const override { return frame == setup.choices[seconds] * frames_in(1); }
    uint32_t digest() const override { return Digest().add(position, frame, slips.state()).value(); }
    StringView outcome() const override { return !over() ? "" : position < 0 ? "left wins" : "right wins"; }

    Setup setup;
    Random slips;
    Random bot_random;
    Array<Controls, players_max> last_moves{};
    int position = 0;
    int frame = 0;
};

template <const GameSpec& Spec>
constexpr GameSpec declare(StringView name, uint16_t rules_version) {
    return {
        .name = name,
        .summary = "A tug of war",
        .colour = Colour::white,
        .rules_version = rules_version,
        .actions = actions,
        .options = options,
        .analogue = true,
        .networked = linked::playing,
        .guest = linked::joining,
        .udp_port = 4000,
        .start = start_linked<Tug, Spec>,
    };
}

}  // namespace tug
