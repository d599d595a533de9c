// The one frame loop, which runs every game and every other screen of the cabinet.
#pragma once

#include "cabinet/leftover_keys.h"
#include "cabinet/remote.h"
#include "games/lib/canvas.h"
#include "kernel/base/error.h"

class Renderer;

// Each frame a screen is given the taps in order, takes one step, and is drawn if it has changed and there is time.
class CabinetScreen {
public:
    // A screen that comes after play is not given the keys that are still being hammered from it.
    enum class Kind : uint8_t { other, play, after_play };
    enum class Status : uint8_t {
        unchanged,  // Nothing is drawn, so a still screen costs almost nothing.
        changed,
        finished,
        quit,
    };

    explicit CabinetScreen(Kind screen_kind = Kind::other) : kind(screen_kind) {}

    // Esc and Q quit and M mutes, unless the screen has its own use for the key.
    virtual bool uses_key(const Tap& /*tap*/) const { return false; }
    virtual Status on_tap(const Tap& /*tap*/) { return Status::unchanged; }
    virtual Status step(const InputState& /*input*/) { return Status::unchanged; }
    virtual void draw(Canvas& canvas) const = 0;
    // For a remote control.
    virtual remote::Activity activity() const { return remote::Activity::card; }
    virtual void pause_and_enter_score() {}

    // Over the foot of the screen, for a moment. See widgets::hints for its form.
    void show_toast(StringView text) {
        toast = text;
        toast_frames_left = toast_frames;
    }
    // For a screen that is mostly text round a moving picture: drawing it half as often halves its cost.
    Status at_half_rate() const { return age % 2 == 0 ? Status::changed : Status::unchanged; }
    bool left_alone_for(uint32_t frames, const InputState& input) const {
        return min(age, input.idle_frames) >= frames;
    }

    static constexpr uint32_t idle_frames_max = frames_in(60);
    static constexpr int toast_frames = frames_in(2.5);

    const Kind kind;
    uint32_t age = 0;      // In steps.
    uint32_t version = 0;  // For Canvas::backdrop: it changes with every tap, and no other screen has it.
    StringView caption;    // At the very foot of the screen, unless there is a toast.
    FixedString<80> toast;
    int toast_frames_left = 0;
    bool plays_by_itself = false;  // So it is not idle when nobody touches it.
};

// Has the display and the controls for as long as it lives. There is one at a time, and the display must be black.
class Stage {
public:
    // `print` is for the lines that are left on the console, such as a game's score.
    explicit Stage(void (*print_line)(StringView line));
    ~Stage() { blank(); }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    // Runs the screen until it finishes, or the player quits, which gives false. Its last picture stays up.
    bool run(CabinetScreen& screen);
    // One picture, at once.
    void show(CabinetScreen& screen, StringView toast = {});
    void blank();
    // Writes the saves, saying so over `background`, which may be null.
    Error save(CabinetScreen* background);

    InputReader& input() { return input_; }
    bool was_touched() const { return touched_; }

    void (*const print)(StringView line);
    bool attract_was_on = false;
    bool is_kiosk = false;  // Then every screen that is left alone for a minute quits.

private:
    using Status = CabinetScreen::Status;

    Status step(CabinetScreen& screen);
    Status deliver(CabinetScreen& screen, const Tap& tap);
    Status serve_remote(CabinetScreen& screen);
    bool present_in_time(CabinetScreen& screen);
    void present(const CabinetScreen* screen, StringView toast);
    void log_once(StringView limit);

    Renderer& renderer_;
    InputReader input_;
    LeftoverKeys leftovers_;
    FixedVector<StringView, 8> limits_logged_;
    uint32_t frame_ = 0;
    uint32_t versions_ = 0;
    bool touched_ = false;
};
