// The screens that show a running game.
#pragma once

#include "cabinet/records/recording.h"
#include "cabinet/running_game.h"

// A person plays, and is recorded. Finishes when the game is over, and whenever other players join a lone one.
class PlayScreen final : public CabinetScreen {
public:
    // A visitor's game quits by itself once they have walked away.
    PlayScreen(RunningGame& running, bool by_visitor);

    Status on_tap(const Tap& tap) override;
    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;
    bool uses_key(const Tap& tap) const override { return bindings_.uses(tap.key, running_.setup().choices); }

    const Game& game() const { return running_.game(); }
    // Makes it the last game, as far as it has got. Nothing if it is not recorded, and empty if it is too long.
    Optional<Bytes> finish_recording() const;
    bool used_autopilot() const { return used_autopilot_; }
    bool deserted() const { return deserted_; }

private:
    void check_autopilot(Controls& controls, const Action& action);

    RunningGame& running_;
    bool by_visitor_;
    bool recorded_;
    Recorder recorder_;
    Bindings bindings_;
    const Action* autopilot_;  // Null if the game has none.
    uint32_t warned_until_age_ = 0;
    bool used_autopilot_ = false;
    bool deserted_ = false;
    bool paused_ = false;
};

// The bot plays. Finishes when the game is over.
class BotScreen final : public CabinetScreen {
public:
    explicit BotScreen(RunningGame& running) : running_(running) {}

    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override { running_.draw(canvas); }

private:
    RunningGame& running_;
};

// A card over the game's last picture, for a moment.
class GameOverCard final : public CabinetScreen {
public:
    explicit GameOverCard(const RunningGame& running, StringView heading = "Game over")
        : CabinetScreen(Kind::play), running_(running), heading_(heading) {}

    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;
    bool uses_key(const Tap& tap) const override;

private:
    const RunningGame& running_;
    StringView heading_;
};

inline bool is_pause_key(const Tap& tap) { return tap.presses(Key::p) || tap.presses(Key::pause); }

// Draws the game with a card on top.
void draw_paused(Canvas& canvas, const RunningGame& running);
