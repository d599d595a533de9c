// The screens that show a running game.
#pragma once

#include "cabinet/records/recording.h"
#include "cabinet/running_game.h"
#include "cabinet/screens/widgets.h"

class GameResult;

// A person plays, and is recorded. Finishes when the game is over, whenever other players join a lone one, and as its
// rules say.
class PlayScreen final : public CabinetScreen {
public:
    static constexpr uint32_t desertion_frames = frames_in(120);

    struct Rules {
        GameResult* result = nullptr;  // Where the score so far goes, if a remote control pauses the game.
        bool by_visitor = false;       // It then quits by itself once they have walked away.
        bool stops_at_lost_life = false;
        bool is_contest = false;    // Then the autopilot is not allowed.
        bool get_ready = true;      // The first step waits a moment, or for one of the game's keys.
        uint32_t frames_max = 0;    // Zero for no limit.
        Span<uint8_t> recording{};  // All of the last game's buffer, if this is empty.
    };

    PlayScreen(RunningGame& running, const Rules& rules);

    Status on_tap(const Tap& tap) override;
    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;
    bool uses_key(const Tap& tap) const override { return bindings_.uses(tap.key, running_.setup().choices); }
    remote::Activity activity() const override;
    void pause_and_enter_score() override;

    // After the time that is left, if it has a limit.
    void show_caption(StringView words);
    bool is_fire(const Tap& tap) const { return bindings_.fires(tap.key, running_.setup().choices); }
    const Game& game() const { return running_.game(); }
    // Makes it the last game, as far as it has got. Nothing if it is not recorded, and empty if it is too long.
    Optional<Bytes> finish_recording() const;
    bool used_autopilot() const { return used_autopilot_; }
    bool deserted() const { return deserted_; }

private:
    bool answers_caller();
    void show_time_left();
    void check_autopilot(Controls& controls, const Action& action);

    RunningGame& running_;
    Rules rules_;
    int frames_to_start_;
    uint32_t frames_played_ = 0;
    uint32_t seconds_shown_ = 0;
    StringView words_;
    FixedString<100> timed_caption_;
    bool recorded_;
    Recorder recorder_;
    Bindings bindings_;
    const Action* autopilot_;  // Null if the game has none.
    uint32_t warned_until_age_ = 0;
    int steps_for_callers_ = 0;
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

// These draw the game with a card on top.
void draw_under_notice(Canvas& canvas, const RunningGame& running, StringView heading, StringView message,
                       int top = widgets::notice_top);
void draw_paused(Canvas& canvas, const RunningGame& running);
