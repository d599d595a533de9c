#pragma once

#include "games/lib/game_spec.h"

namespace battlezone {

enum class Move : uint8_t { forward, back, left, right, left_forward, left_back, right_forward, right_back, fire };

enum class Drive : uint8_t { arrows, treads };
enum class Skill : uint8_t { recruit, veteran, ace };

namespace option {

// clang-format off
inline constexpr Option<Drive> drive{"drive", {{"arrows", Drive::arrows}, {"treads", Drive::treads}}, Drive::arrows,
    "steer with arrows, or work each tread", {.affects_rank = false}};
inline constexpr Option<Skill> skill{"skill",
    {{"recruit", Skill::recruit}, {"veteran", Skill::veteran}, {"ace", Skill::ace}}, Skill::recruit,
    "veterans start with missiles, aces with supertanks"};
inline constexpr Option<int> lives{"lives", {2, 3, 4, 5}, 3, "tanks to start with"};
inline constexpr Option<int> bonus{"bonus", {15000, 25000, 50000, {"none", 0}}, 15000,
    "score for the first extra tank", {.on_title_card = false}};
inline constexpr Option<int> missiles{"missiles", {5000, 10000, 20000, 30000}, 10000,
    "score at which missiles begin", {.on_title_card = false}};
inline constexpr Option<bool> point_blank{"range", {{"normal", false}, {"point-blank", true}}, false,
    "how far off tanks appear", {.on_title_card = false}};
inline constexpr Option<bool> harmless{"foes", {{"armed", false}, {"harmless", true}}, false,
    "harmless ones are for target practice"};
// clang-format on

inline constexpr const AnyOption* all[] = {&drive, &skill, &lives, &bonus, &missiles, &point_blank, &harmless};

}  // namespace option

extern const GameSpec spec;

}  // namespace battlezone
