// The actions and options.
#pragma once

#include "games/lib/game_spec.h"

namespace spacewar {

extern const GameSpec spec;

enum class Move : uint8_t { left, right, thrust, fire, hyperspace };

enum class Mode : uint8_t { computer, duel, solo, host, join };
enum class Skill : uint8_t { cadet, pilot, ace };
enum class Trigger : uint8_t { repeat, single, barrage };

constexpr int level_max = 9;

namespace option {

// Rules and skill leave a game ranked, because the points allow for them.
// clang-format off
inline constexpr Option<bool> classic{"rules", {{"classic", true}, {"3060", false}}, true,
    "the PDP-1's duel, or colour and shields", {.affects_rank = false}};
inline constexpr Option<Mode> mode{"mode",
    {{"computer", Mode::computer}, {"duel", Mode::duel}, {"solo", Mode::solo}, {"host", Mode::host}, {"join", Mode::join}},
    Mode::computer, "who flies the other ship; host and join use the LAN", {.personal = true}};
constexpr When in_classic = classic.is(true);
constexpr When in_3060 = classic.is(false);
constexpr When on_lan = mode.is(Mode::host, Mode::join);
constexpr When in_duel = mode.is(Mode::duel);
constexpr When against_computer = mode.is(Mode::computer);

inline constexpr Option<int> side{"side", {{"left", 0}, {"right", 1}}, 0,
    "your ship", {.applies = against_computer, .affects_rank = false, .advanced = true}};
inline constexpr Option<Skill> skill{"skill", {{"pilot", Skill::pilot}, {"cadet", Skill::cadet}, {"ace", Skill::ace}},
    Skill::pilot, "the computer's; a cadet pays least and an ace most",
    {.applies = against_computer, .affects_rank = false}};
inline constexpr Option<bool> lively{"pace", {{"lively", true}, {"original", false}}, true,
    "the original is as slow as it was in 1962", {.applies = in_classic, .advanced = true}};
inline constexpr Option<int> rounds{"rounds", {5, 1, 3, 9, 15, 31}, 5, "the length of the match", {.applies = in_classic}};
inline constexpr Option<int> level{"level", one_to_nine, 1, "where to start", {.applies = in_3060}};
inline constexpr Option<bool> sun{"sun", on_or_off, true, "the sun and its gravity", {.advanced = true}};
inline constexpr Option<bool> stars{"stars", on_or_off, true, "the background",
    {.affects_rank = false, .personal = true, .advanced = true}};
inline constexpr Option<bool> asteroids{"asteroids", on_or_off, true,
    "one more each level, up to eight", {.applies = in_3060, .advanced = true}};
inline constexpr Option<bool> sound{"sound", on_or_off, true,
    "the PDP-1 had none", {.affects_rank = false, .personal = true, .advanced = true}};
inline constexpr Option<Trigger> trigger{"trigger",
    {{"repeat", Trigger::repeat}, {"single", Trigger::single}, {"barrage", Trigger::barrage}}, Trigger::repeat,
    "hold to fire, a shot a press, or guns that never stop", {.advanced = true}};
inline constexpr Option<bool> rockets{"turning", {{"gyros", false}, {"rockets", true}}, false,
    "rockets leave the ship spinning", {.applies = in_classic, .advanced = true}};
inline constexpr Option<int> gravity_divisor{"gravity", {{"full", 1}, {"quarter", 4}}, 1,
    "the sun's pull", {.applies = in_classic, .unless = {sun.is(false)}, .advanced = true}};
inline constexpr Option<bool> lethal_sun{"capture", {{"corner", false}, {"lethal", true}}, false,
    "the sun throws you to the corner, or kills", {.applies = in_classic, .unless = {sun.is(false)}, .advanced = true}};
inline constexpr Option<bool> dos_keys{"keys", {{"modern", false}, {"dos", true}}, false,
    "dos: Ctrl fires and Insert jumps", {.affects_rank = false, .personal = true, .advanced = true}};

inline constexpr const AnyOption* all[] = {&classic, &mode, &side, &skill, &lively, &rounds, &level, &sun, &stars,
    &asteroids, &sound, &trigger, &rockets, &gravity_divisor, &lethal_sun, &dos_keys};
// clang-format on

}  // namespace option

}  // namespace spacewar
