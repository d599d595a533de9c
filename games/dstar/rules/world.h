// The player's ship in one battle: the campaign, which nothing from the network reaches, so that it replays exactly;
// or the fight with other machines' ships, which a Lan steps.
#pragma once

#include "games/dstar/rules/campaign.h"
#include "games/dstar/rules/player_input.h"

namespace dstar {

class World {
public:
    static constexpr int respawn_frames = frames_in(3.0);

    struct Seeds {
        uint32_t campaign, session, own_robot, bot;
    };

    World(const Setup& setup, bool networked);

    // Of the campaign.
    void step(const Controls& controls);
    uint32_t score() const { return campaign_.score(); }
    bool over() const { return frames_ended_ >= respawn_frames; }
    uint32_t digest() const;
    StringView outcome() const { return outcome_; }

    // On a network, a step is these two, with what the other machines have sent between them.
    void begin_step();
    void step_player(const Controls& controls);
    // There the ship is in play only from `enter` until `withdraw`.
    void enter();
    void withdraw();
    bool in_play() const { return in_play_; }

    Span<const Event> events() const { return battle.events; }  // Of the last step.
    Ship& player() { return battle.ships[0]; }
    const Ship& player() const { return battle.ships[0]; }
    const Campaign* campaign() const { return networked_ ? nullptr : &campaign_; }
    const PlayerInput& input() const { return input_; }
    const Controls& controls() const { return controls_; }
    const Seeds& seeds() const { return seeds_; }
    // The controls are dead until it is nearly too late.
    bool diving() const { return diving_; }

    Battle battle;

private:
    // From the side of the arena that lies `outward` of its middle, or as near to that as is clear.
    void launch_player(Vec3 outward);
    Orders player_orders();
    void count_deaths(size_t first_event);

    Random random_;
    Seeds seeds_;
    Choices choices_;
    bool networked_;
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
