// The player's ship in one battle: the campaign, which nothing from the network reaches, so that it replays exactly;
// or a match, which a Lan steps.
#pragma once

#include "games/dstar/rules/campaign.h"
#include "games/dstar/rules/drones.h"
#include "games/dstar/rules/match.h"
#include "games/dstar/rules/player_input.h"

namespace dstar {

class World {
public:
    // Of the standings. At first, a trigger finger that has not noticed the end asks for no rematch. Once it has been
    // asked for, it waits for every player, but not for ever.
    static constexpr int rematch_from_frame = frames_in(1.5);
    static constexpr int rematch_frames = frames_in(30.0);

    struct Seeds {
        uint32_t campaign, session, own_robot, bot;
    };

    World(const Setup& setup, bool is_match);

    // Of the campaign.
    void step(const Controls& controls);
    uint32_t score() const { return campaign_.score(); }
    bool over() const { return frames_ended_ >= respawn_frames; }
    uint32_t digest() const;
    StringView outcome() const { return outcome_; }

    // In a match, a step is these two, with what the other machines have sent between them.
    void begin_step();
    void step_player(const Controls& controls);
    // Clears the sky, and makes the planets of `match`.
    void begin_match();
    // There the ship is in play only from `enter` until `withdraw`.
    void enter();
    void withdraw();
    bool in_play() const { return in_play_; }

    // What an ace would do with the player's ship.
    Orders pilot_by(Robot& robot) const;
    // They leave people time to read the standings.
    bool robots_are_ready() const { return frames_over >= frames_in(8.0); }

    Span<const Event> events() const { return battle.events; }  // Of the last step.
    Ship& player() { return battle.ships[0]; }
    const Ship& player() const { return battle.ships[0]; }
    const Campaign* campaign() const { return is_match_ ? nullptr : &campaign_; }
    const PlayerInput& input() const { return input_; }
    const Controls& controls() const { return controls_; }
    const Seeds& seeds() const { return seeds_; }
    // The controls are dead until it is nearly too late.
    bool diving() const { return diving_; }

    Battle battle;
    Match match;        // Unless it is the campaign.
    int own_kills = 0;  // Those of the player's side, and of the leading one.
    int most_kills = 0;
    int frames_in_match = 0;  // Since this player entered it.
    Event::News verdict;      // Of the last match to end.
    bool won = false;
    int frames_over = 0;  // Since the match was declared over.

private:
    // From the side of the arena that lies `outward` of its middle, or as near to that as is clear.
    void launch_player(Vec3 outward);
    Orders player_orders();
    void count_deaths(size_t first_event);

    Random random_;
    Seeds seeds_;
    Choices choices_;
    bool is_match_;
    bool in_play_ = false;
    bool diving_ = false;
    int shield_before_ = 0;  // When the step began.
    Controls controls_;
    PlayerInput input_;
    Robot own_robot_;  // For pilot=auto.
    Campaign campaign_;
    int frames_ended_ = 0;
    FixedString<32> outcome_;
};

}  // namespace dstar
