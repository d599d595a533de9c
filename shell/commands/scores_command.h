// scores [GAME], scores clear [GAME] and scores delete GAME RANK.
#pragma once

#include "shell/commands/command.h"

bool scores_command(Arguments arguments);
void complete_scores(Arguments before, Completions& completions);
