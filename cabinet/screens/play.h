// The acts that show a running game.
#pragma once

#include "cabinet/records/last_game.h"
#include "cabinet/stage.h"

// A person plays, and is recorded. Finishes when the game is over, and whenever other players join a lone one.
class Play final : public Act {
public:
    // A visitor's game quits by itself once they have walked away.
    Play(Match& match, bool by_visitor);

    Beat hear(const Tap& tap) override;
    Beat step(const Panel& panel) override;
    void draw(Canvas& canvas) const override;
    bool claims(const Tap& tap) const override { return bindings_.uses(tap.key, match_.setup().choices); }

    const Game& game() const { return match_.game(); }
    // Nothing if it is not recorded, and empty if it is too long.
    Optional<Bytes> recording() const;
    bool used_autopilot() const { return used_autopilot_; }
    bool deserted() const;

private:
    void check_autopilot(Controls& controls, const Action& action);

    Match& match_;
    bool by_visitor_;
    bool recorded_;
    Recorder recorder_;
    Bindings bindings_;
    const Action* autopilot_;  // Null if the game has none.
    uint32_t warned_until_age_ = 0;
    bool used_autopilot_ = false;
    bool paused_ = false;
};

// The bot plays. Finishes when the game is over.
class BotPlay final : public Act {
public:
    explicit BotPlay(Match& match) : match_(match) {}

    Beat step(const Panel& panel) override;
    void draw(Canvas& canvas) const override { match_.draw(canvas); }

private:
    Match& match_;
};

// A card over the game's last picture, for a moment.
class GameOver final : public Act {
public:
    explicit GameOver(const Match& match, StringView heading = "Game over")
        : Act(Kind::play), match_(match), heading_(heading) {}

    Beat step(const Panel& panel) override;
    void draw(Canvas& canvas) const override;
    bool claims(const Tap& tap) const override;

private:
    const Match& match_;
    StringView heading_;
};

inline bool is_pause_key(const Tap& tap) { return tap.presses(Key::p) || tap.presses(Key::pause); }

// Draws the game with a card on top.
void draw_paused(Canvas& canvas, const Match& match);
