// One game's way into its score table: entered, saved, signed and told.
#pragma once

#include "cabinet/edition.h"
#include "cabinet/records/score_table.h"
#include "cabinet/screens/play.h"

class GameResult {
public:
    // `player` is such as "player 2", or empty if there is only one.
    GameResult(const GameSpec& game, const Choices& choices, StringView player = {});

    // Unsigned, and in place of this game's earlier entry if it has one. Gives its recording, which may be empty.
    Bytes enter(const PlayScreen& play);
    // If it has anything new to save, or `anyway`.
    void save(Stage& stage, CabinetScreen* background, bool anyway = false);
    // Asks for initials, if it ranks. False if the player quit.
    bool sign(Stage& stage);
    void sign_as(Initials initials);

    Edition edition() const { return edition_; }
    uint32_t score() const { return score_; }
    // Known only after saving: a disk that had not been read before may have brought better scores.
    Optional<size_t> rank() const;
    // Such as "Game over: score 120 (unranked)".
    FixedString<100> headline() const;
    // What went wrong, or what the player could not have known.
    FixedString<100> notice() const;
    // For the console, such as "invaders: score 1240, rank 3 as ADA".
    FixedString<300> line() const;

private:
    Edition edition_;
    PlayerName player_;
    bool ranked_;
    uint32_t score_ = 0;
    FixedString<100> result_ = "score 0";
    Optional<ScoreEntry> entry_;
    StringView remark_;  // Why it has no rank or no replay.
    bool unsaved_ = false;
    FixedString<100> warning_;  // From the last save.
};
