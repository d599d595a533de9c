#pragma once

#include "cabinet/stage.h"
#include "games/lib/game.h"

// Nothing if the player gave up. It may be empty.
Optional<PlayerName> ask_for_name(Stage& stage, StringView heading, StringView offered, StringView advice = {});
