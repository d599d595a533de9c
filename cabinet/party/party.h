// The state and rules of a party: who plays what next, and who is winning. docs/formats.md has how it is saved.
#pragma once

#include "cabinet/edition.h"
#include "kernel/base/bytes.h"

struct Party {
    static constexpr size_t players_min = 2;
    static constexpr size_t players_max = 8;
    static constexpr size_t rounds_max = 12;
    static constexpr size_t saved_bytes_max = 600;

    // The numbers are saved.
    enum class Turn : uint8_t { waiting, played, skipped, absent };

    struct Player {
        PlayerName name;
        uint8_t points = 0;
        uint8_t rounds_won = 0;
        bool dropped_out = false;
        // In this round. In a bracket, the score is the number of stages passed, and those who wait are still in.
        Turn turn = Turn::waiting;
        uint32_t score = 0;
    };

    struct Round {
        Edition edition;
        bool duels = false;
    };

    // The round's leading game so far, and the party's best: that which won its round by the widest margin.
    struct Highlight {
        uint8_t merit = 0;  // Zero if there is none.
        uint8_t round = 0;
        Array<uint8_t, 2> players{};  // The second is for a duel.
    };

    static Optional<Party> read(Bytes saved);
    void write(ByteWriter& writer) const;

    const Round& current() const { return rounds[round]; }
    bool over() const { return round == rounds.size(); }
    uint32_t seed_of_turn() const { return seed + round + duels_played * rounds_max; }
    // Each round is begun by a different player.
    size_t player_at(size_t seat) const { return (seat + round) % players.size(); }

    // One player, or the two of a duel. Empty when the round is played out.
    FixedVector<size_t, 2> next_up() const;
    Optional<size_t> round_leader() const;
    void enter_score(size_t player, uint32_t score);
    // In a duel, that gives it up.
    void skip(size_t player);
    void drop_out(size_t player);
    // Of the next duel.
    void lose_duel(size_t player);

    // What the round would give the player if it ended now: a point for playing, and one for each who did worse.
    int points_for(size_t player) const;
    // Gives whether the round's leading game is now the party's best.
    bool end_round();

    // Best first: by points, then by rounds won. Those who dropped out come last.
    FixedVector<size_t, players_max> standings() const;
    bool level(size_t one, size_t other) const;
    // Of the bracket, which has two to the power `stages` seats.
    int stages() const;
    size_t seat_of(size_t player) const;

    FixedVector<Player, players_max> players;
    FixedVector<Round, rounds_max> rounds;
    uint32_t seed = 0;
    uint8_t minutes_a_turn = 0;  // Zero for no limit.
    uint8_t round = 0;
    uint8_t duels_played = 0;  // In this round, drawn ones too.
    Highlight leading;
    Highlight best;
    uint8_t best_slot = 0;  // Which of the party's two replays is the best game's. The other is the leading game's.

private:
    Optional<size_t> opponent_of(size_t player) const;
    Optional<size_t> least_advanced() const;
    void give_byes();
    bool is_sound() const;
};
