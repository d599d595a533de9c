// What the cabinet keeps in the saves. Nothing here touches the disk: saves::write does that.
#pragma once

#include "cabinet/bindings.h"
#include "cabinet/records/score_table.h"

namespace records {

constexpr StringView no_room = "the saves are full; 'save reset' empties them";

// Call once at boot. It teaches the saves how to join two score tables.
void init();

ScoreTable scores(const GameSpec& game);
Initials last_initials();
Bindings bindings(const GameSpec& game);

// Enters a score that qualifies, unsigned, in place of the same game's `earlier` entry. Nothing if there is no room.
Optional<ScoreEntry> enter_score(const GameSpec& game, uint32_t score, const Optional<ScoreEntry>& earlier);
// Gives the entry as it now is.
ScoreEntry sign(const GameSpec& game, ScoreEntry entry, Initials initials);
// Each takes the replay with it.
void delete_score(const GameSpec& game, size_t place);
void clear_scores(const GameSpec& game);

// The place of the game whose replay is kept. Nothing if there is none, or it has left the table.
Optional<size_t> place_of_replay(const GameSpec& game);

// False if there is no room.
[[nodiscard]] bool offer_replay(const GameSpec& game, const ScoreEntry& entry, Bytes recording);
[[nodiscard]] bool keep(const Bindings& bindings);

}  // namespace records
