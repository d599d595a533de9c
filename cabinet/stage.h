// The one frame loop. Every game and every screen of the cabinet is an Act that it performs.
#pragma once

#include "cabinet/input.h"
#include "games/lib/canvas.h"

// What came of a tap or a step.
enum class Beat : uint8_t {
    unchanged,  // Nothing is drawn, so a still screen costs almost nothing.
    changed,
    finished,
    quit,
};

// Each frame an act hears the taps in order, takes one step, and is drawn if it has changed and there is time.
class Act {
public:
    // A screen that comes after play does not hear the keys that are still being hammered from it.
    enum class Kind : uint8_t { other, play, after_play };

    explicit Act(Kind act_kind = Kind::other) : kind(act_kind) {}

    // Esc and Q quit and M mutes, unless the act has its own use for the key.
    virtual bool claims(const Tap& /*tap*/) const { return false; }
    virtual Beat hear(const Tap& /*tap*/) { return Beat::unchanged; }
    virtual Beat step(const Panel& /*panel*/) { return Beat::unchanged; }
    virtual void draw(Canvas& canvas) const = 0;

    // For a screen that is mostly text round a moving picture: drawing it half as often halves its cost.
    Beat at_half_rate() const { return age % 2 == 0 ? Beat::changed : Beat::unchanged; }
    bool left_alone_for(uint32_t frames) const;

    const Kind kind;
    uint32_t age = 0;    // In steps.
    StringView caption;  // At the very foot of the screen, unless there is an announcement.
};

// Takes the screen from the console for as long as it lives. Stages may nest.
class Stage {
public:
    Stage();
    ~Stage();
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    // Runs the act until it finishes, or the player quits, which gives false. Its last picture stays up.
    static bool perform(Act& act);

    static void show(const Act& act, StringView toast = {});
    static void blank();

    // Takes the key to be hammered, as if it had been used in play.
    static void await_rest(const Tap& tap);
    // Since anyone touched a control, on whatever screens.
    static uint32_t idle_frames();
    // Whether anyone has since boot.
    static bool has_heard_anyone();

    // For Canvas::backdrop, where the picture changes only on a tap. It changes with every tap and every act.
    static uint32_t backdrop_version();

    // A toast for a moment, whatever is on. See widgets::hints for its form.
    static void announce(StringView text);

    // Writes the saves, saying so over `scenery`, which may be null. Returns what saves::write does.
    [[nodiscard]] static StringView save(const Act* scenery);
};
