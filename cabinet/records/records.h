// What the cabinet keeps in the saves. Nothing here touches the disk: saves::write does that.
#pragma once

#include "cabinet/bindings.h"
#include "cabinet/edition.h"
#include "cabinet/records/saves.h"
#include "cabinet/records/score_table.h"

namespace records {

ScoreTable scores(Edition game);
Initials last_initials();
// As last entered on a title card.
PlayerNames names();
void keep_names(const PlayerNames& names);
Bindings bindings(const GameSpec& game);

// Enters a score that qualifies, unsigned, in place of the same game's `earlier` entry.
ErrorOr<ScoreEntry> enter_score(Edition game, uint32_t score, const Optional<ScoreEntry>& earlier);
// Gives the entry as it now is.
ScoreEntry sign(Edition game, ScoreEntry entry, Initials initials);
// Each takes the replay with it.
void delete_score(Edition game, size_t place);
void clear_scores(Edition game);

// The place of the game whose replay is kept. Nothing if there is none, or it has left the table.
Optional<size_t> place_of_replay(Edition game);

// False if there is no room.
[[nodiscard]] bool offer_replay(Edition game, const ScoreEntry& entry, Bytes recording);
Error keep(const Bindings& bindings);

// The last game that was recorded, which is kept in memory only.
struct LastGame {
    Bytes recording{};               // Empty if it was too long.
    const GameSpec* spec = nullptr;  // Null until there has been one.
    Array<uint8_t, saves::replay_bytes_max> buffer{};
};
extern LastGame last_game;

}  // namespace records
