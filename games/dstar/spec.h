// The actions and options.
#pragma once

#include "games/dstar/network/wire.h"
#include "games/lib/game_spec.h"

namespace dstar {

enum class Move : uint8_t {
    // clang-format off
    left, right, up, down, roll_left, roll_right, faster, slower, laser, radar, next_target,
    autopilot, aggressive, arm, launch, look_back, scores, pointer,
    bullet, warp, call_help, call_attack, call_coming,
    // clang-format on
};

enum class Mode : uint8_t { lan, solo };
enum class Pilot : uint8_t { human, robot, automatic };

namespace option {

// clang-format off
inline constexpr Option<Contest> game{"game",
    {{"campaign", Contest::campaign}, {"match", Contest::match}, {"siege", Contest::siege}}, Contest::campaign,
    "match: most kills wins; siege: red attacks the station, blue defends"};
inline constexpr Option<Mode> mode{"mode", {{"lan", Mode::lan}, {"solo", Mode::solo}}, Mode::lan,
    "lan: other players can drop in", {.affects_rank = false, .advanced = true}};
inline constexpr Option<Pilot> pilot{"pilot",
    {{"human", Pilot::human}, {"robot", Pilot::robot}, {"auto", Pilot::automatic}}, Pilot::human,
    "robot circles; auto attacks", {.on_title_card = false}};
constexpr When on_lan = mode.is(Mode::lan);
constexpr When unmanned = pilot.is(Pilot::robot, Pilot::automatic);
constexpr When in_campaign = game.is(Contest::campaign);
constexpr When in_match = game.is(Contest::match, Contest::siege);

inline constexpr Option<Team> team{"team", {{"none", Team::none}, {"red", Team::red}, {"blue", Team::blue}}, Team::none,
    "friends cannot hurt you", {.unless = {mode.is(Mode::solo), in_campaign}, .affects_rank = false, .advanced = true}};
inline constexpr Option<int> wave{"wave", one_to_nine, 1, "the first wave of robots",
    {.applies = in_campaign, .unless = {on_lan, unmanned}}};
inline constexpr Option<bool> dive{"start", {{"space", false}, {"dive", true}}, false,
    "dive: pull out in time", {.applies = in_campaign, .on_title_card = false}};
inline constexpr Option<bool> inverted{"pitch", {{"normal", false}, {"inverted", true}}, false,
    "inverted: pull back to climb", {.unless = {unmanned}, .affects_rank = false, .advanced = true}};

inline constexpr Option<int> kills{"kills", {1, 3, 5, 10, 20, 50, {"any", 0}}, Terms{}.kills,
    "the first pilot or team with this many wins", {.applies = game.is(Contest::match), .affects_rank = false}};
inline constexpr Option<int> minutes{"minutes", {1, 2, 3, 5, 10, 20}, Terms{}.minutes,
    "the time limit", {.applies = in_match, .affects_rank = false}};
inline constexpr Option<Fighter> ship{"ship",
    {{"usual", Fighter::any}, {"dart", Fighter::dart}, {"crab", Fighter::crab}, {"wasp", Fighter::wasp},
     {"ray", Fighter::ray}}, Fighter::any,
    "the wasp is quick and frail; the ray is slow and tough", {.applies = in_match, .affects_rank = false}};
inline constexpr Option<bool> robots{"robots", on_or_off, true,
    "they fill the empty seats", {.applies = in_match, .affects_rank = false, .advanced = true}};
// clang-format on

inline constexpr const AnyOption* all[] = {&mode, &team,  &wave,    &dive, &inverted, &pilot,
                                           &game, &kills, &minutes, &ship, &robots};

}  // namespace option

constexpr bool is_manned(const Choices& choices) { return choices[option::pilot] == Pilot::human; }

extern const GameSpec spec;

}  // namespace dstar
