// A game's declaration and result, put into words.
#pragma once

#include "games/lib/game_spec.h"

// Such as "score 120, wedge wins 5-3".
FixedString<100> describe_result(const Game& game);

// Such as "fire", or "fire (P2)" in a game that has two players' keys.
FixedString<32> describe_action(const GameSpec& game, size_t action);

// Such as "off|weak|strong", or "1..9" for a run of numbers.
FixedString<120> describe_values(const AnyOption& option);

// Such as "mode=host|join"; empty if it always holds.
FixedString<100> describe_condition(When condition);
