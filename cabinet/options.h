// A game's options as the player meets them: its own, and those that the cabinet adds.
#pragma once

#include "cabinet/edition.h"

namespace cabinet {

inline constexpr Option<int> players{
    "players", {1, 2}, 1, "two take turns, a life each, with a world each", {.affects_rank = false}};

// A game that has its own ways for two to play does not get `players`.
FixedVector<const AnyOption*, options_max> options_of(const GameSpec& game);
int players_taking_turns(const GameSpec& game, const Choices& choices);

// What was last chosen, as far as the title card offers it, and less any way onto the network.
Choices remembered_choices(Edition edition);
// The same if they leave the game ranked, and else its defaults. For a game that starts with no title card.
Choices usual_choices(Edition edition);
// Keeps what was changed on the title card, and what was typed unless it affects the rank: one `wave=9` must not cost
// the next player their place in the table. Gives whether anything changed.
bool remember_choices(const GameSpec& game, const Choices& before_card, const Choices& chosen);

}  // namespace cabinet
