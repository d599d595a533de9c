// All that the machines must agree on about a match: its terms, its clock and its standings.
#pragma once

#include "games/dstar/rules/battle.h"

namespace dstar {

struct Standing {
    Tag tag = 0;  // None for a team's total.
    Name name;
    Team team = Team::none;
    uint16_t kills = 0;
    uint16_t deaths = 0;

    // Of two that are level, neither beats the other.
    constexpr bool beats(const Standing& other) const {
        return kills != other.kills ? kills > other.kills : deaths < other.deaths;
    }
    bool operator==(const Standing&) const = default;
};

// A match is played, then closes, and then is over. While it closes nothing can be hurt, and the last scores come in.
struct Match {
    static constexpr int frames_a_minute = frames_in(60.0);
    static constexpr int closing_frames = frames_in(2.5);
    static constexpr size_t standings_max = roster_max + 1;  // A full game still has its bait.

    uint32_t seed = 0;  // Of its planets, and what it is known by. Never zero.
    Terms terms;
    int frames_left = 0;                             // Down to -closing_frames.
    uint8_t station = 100;                           // What is left of its reactors, in percent.
    Tag signer = 0;                                  // The master that declared it over, if one has.
    FixedVector<Standing, standings_max> standings;  // The best first.

    bool playing() const { return frames_left > 0; }
    bool over() const { return signer != 0; }
    int frames_played() const { return terms.minutes * frames_a_minute - frames_left; }

    // Adds the pilot if it is new and there is room.
    void note(const Ship& ship, const Score& score);
    void rank();

    // Its name is empty if nobody is in the team.
    Standing total_of(Team team) const;
    // The best team or lone pilot. Its name is empty if two are level.
    Standing leader() const;
    // The pilot's team's total, or its own if it has no team.
    int kills_of_side(Tag pilot) const;
    bool decided() const;
    bool won_by(Tag pilot) const;
    Event::News describe_terms() const;
    Event::News verdict() const;

private:
    const Standing* find(Tag pilot) const;
    Standing winner() const;
};

}  // namespace dstar
