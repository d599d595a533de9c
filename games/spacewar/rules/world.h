// The match: round after round, until someone has won.
#pragma once

#include "games/spacewar/rules/arena.h"

namespace spacewar {

class World {
public:
    static constexpr int ships_each = 3;        // In 3060.
    static constexpr int extra_rounds_max = 5;  // After which a tied Classic match is a draw.

    struct Standing {
        int rounds = 0;  // Survived.
        int ships = ships_each;
        uint32_t points = 0;
    };

    World(const Choices& choices, uint32_t seed);

    void step(const BothControls& controls);

    const Choices& choices() const { return choices_; }
    const Arena& arena() const { return arena_; }
    Arena& arena() { return arena_; }
    Span<const Event> events() const { return arena_.events; }  // Of the last step.
    const Standing& standing(int side) const { return standings_[side]; }
    const RoundPlan& plan() const { return plan_; }
    int round() const { return round_; }
    int length() const { return choices_[option::rounds]; }  // In Classic.
    int level() const { return level_; }
    uint32_t score(int side) const { return standings_[side].points; }
    bool over() const { return over_; }
    uint32_t digest() const;

    // The side that the computer or the drone flies, if there is one.
    Optional<int> unmanned_side() const;
    // For Bot: its skill, and in 3060 the level too.
    int computer_rating() const;
    // 3060 is played for levels unless both ships have pilots.
    bool played_for_levels() const { return !rules_.classic && unmanned_side().has_value(); }

    StringView name_of(int side) const;
    // Those who gave no name go by their ships'.
    FixedString<40> verdict(const PlayerNames& names = {}) const;
    // The side that is ahead, or has won.
    Optional<int> leader() const;

private:
    int skill_rank() const;
    RoundPlan plan_round() const;
    void award(int side, int points);
    void end_round();
    void end_match();
    bool finished(bool level_cleared) const;

    Choices choices_;
    Rules rules_;
    Random random_;
    int round_ = 1;
    int level_;
    int ending_ = 0;  // Frames since the round was decided.
    bool over_ = false;
    Array<Standing, sides> standings_{};
    RoundPlan plan_;
    Arena arena_;
};

}  // namespace spacewar
