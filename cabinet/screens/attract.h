// What the cabinet does when nobody is playing. All of it needs a Stage.
#pragma once

#include "cabinet/input.h"
#include "games/lib/frame_time.h"
#include "games/lib/game_spec.h"

constexpr uint32_t attract_delay_frames = frames_in(60);

// The bot plays game after game, until any key but M. Gives the result of the one that was stopped.
FixedString<100> run_demo(const GameSpec& game, Setup setup);

// Title card, bot and score table for each game in turn, from all_games()[on_show], which it keeps up to date.
// Fire plays the game on show, and attract mode goes on afterwards. Gives any other tap but M, which ends it.
Tap run_attract(size_t& on_show);
