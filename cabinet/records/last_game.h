// The recording of the last game that had one, which is kept in memory only.
#pragma once

#include "cabinet/records/recording.h"
#include "cabinet/running_game.h"

namespace last_game {

// Forgets the one before, unless the match begins with other players. Then the recorder keeps nothing.
Recorder begin(const Match& match);
// Gives the recording so far, which is empty if it was too long.
Bytes finish(const Recorder& recorder, const Match& match);

// Null until there has been one.
const GameSpec* spec();
// Empty if it was too long.
Bytes recording();

}  // namespace last_game
