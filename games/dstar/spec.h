// The actions and options.
#pragma once

#include "games/dstar/network/wire.h"
#include "games/lib/game_spec.h"

namespace dstar {

enum class Move : uint8_t {
    // clang-format off
    left, right, up, down, roll_left, roll_right, faster, slower, laser, radar, next_target,
    autopilot, aggressive, arm, launch, look_back, scores, pointer,
    // clang-format on
};

enum class Mode : uint8_t { lan, solo };
enum class Pilot : uint8_t { human, robot, automatic };

namespace option {

// clang-format off
inline constexpr Option<Mode> mode{"mode", {{"lan", Mode::lan}, {"solo", Mode::solo}}, Mode::lan,
    "lan: other players can drop in", {.affects_rank = false}};
inline constexpr Option<Pilot> pilot{"pilot",
    {{"human", Pilot::human}, {"robot", Pilot::robot}, {"auto", Pilot::automatic}}, Pilot::human,
    "robot circles; auto attacks", {.on_title_card = false}};
constexpr When on_lan = mode.is(Mode::lan);
constexpr When unmanned = pilot.is(Pilot::robot, Pilot::automatic);

inline constexpr Option<Team> team{"team", {{"none", Team::none}, {"red", Team::red}, {"blue", Team::blue}}, Team::none,
    "friends cannot hurt you", {.applies = on_lan, .affects_rank = false}};
inline constexpr Option<int> wave{"wave", one_to_nine, 1, "the first wave of robots", {.unless = {on_lan, unmanned}}};
inline constexpr Option<bool> dive{"start", {{"space", false}, {"dive", true}}, false,
    "dive: pull out in time", {.on_title_card = false}};
inline constexpr Option<bool> inverted{"pitch", {{"normal", false}, {"inverted", true}}, false,
    "inverted: pull back to climb", {.unless = {unmanned}, .affects_rank = false}};
// clang-format on

inline constexpr const AnyOption* all[] = {&mode, &team, &wave, &dive, &inverted, &pilot};

}  // namespace option

constexpr bool is_manned(const Choices& choices) { return choices[option::pilot] == Pilot::human; }

extern const GameSpec spec;

}  // namespace dstar
