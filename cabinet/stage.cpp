#include "cabinet/stage.h"

#include "cabinet/devices/idle.h"
#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "cabinet/input_reader.h"
#include "cabinet/leftover_keys.h"
#include "cabinet/pacer.h"
#include "cabinet/records/saves.h"
#include "cabinet/screens/widgets.h"
#include "games/lib/frame_time.h"
#include "games/lib/renderer.h"
#include "kernel/platform.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"

namespace {

static_assert(Pacer::ticks_per_frame * 1000 / platform::ticks_per_second == frame_milliseconds);

constexpr int announcement_frames = frames_in(2.5);

constinit Renderer renderer;
uint32_t taps_and_acts = 0;
int stages_open = 0;
constinit FixedString<80> announcement;
int announcement_frames_left = 0;
constinit LeftoverKeys leftovers;
uint32_t frame = 0;
uint32_t last_touched_frame = 0;
bool heard_anyone = false;
constinit sticks::Axes last_axes;

Beat obey(Act& act, const Tap& tap) {
    const bool quits = tap.presses(Key::escape) || tap.presses(Key::q);
    if ((!quits && !tap.presses(Key::m)) || act.claims(tap)) return act.hear(tap);
    if (quits) return Beat::quit;
    sound::set_muted(!sound::muted());
    Stage::announce(sound::muted() ? "Sound [off]" : "Sound [on]");
    return Beat::changed;
}

Beat hear(Act& act, const Tap& tap) {
    last_touched_frame = frame;
    heard_anyone = heard_anyone || !tap.repeat;
    if (leftovers.repeats_ending(tap)) return Beat::unchanged;
    if (act.kind == Act::Kind::after_play && leftovers.hammered(tap.key, frame)) {
        leftovers.used_in_play(tap, frame);
        return Beat::unchanged;
    }
    ++taps_and_acts;
    const Beat beat = obey(act, tap);
    if (beat >= Beat::finished) leftovers.ended_screen(tap.key);
    else if (act.kind == Act::Kind::play) leftovers.used_in_play(tap, frame);
    return beat;
}

Beat age_announcement() {
    if (announcement_frames_left == 0) return Beat::unchanged;
    const bool is_new = announcement_frames_left == announcement_frames;
    return --announcement_frames_left == 0 || is_new ? Beat::changed : Beat::unchanged;
}

Beat step(Act& act) {
    Beat beat = Beat::unchanged;
    ++frame;
    PanelReader reader;
    while (const auto tap = reader.next_tap()) {
        beat = max(beat, hear(act, *tap));
        if (beat >= Beat::finished) return beat;
    }
    if (platform::restart_asked()) return Beat::quit;
    Panel& panel = reader.panel();
    leftovers.leave_out_ending(panel);
    if (panel.axes[0] != last_axes) last_touched_frame = frame;
    last_axes = panel.axes[0];
    beat = max(beat, act.step(panel));
    ++act.age;
    return max(beat, age_announcement());
}

void wait_for_step(Pacer& pacer) {
    // A machine that is always late never idles, but its background work must still be done.
    if (pacer.step_due(platform::ticks())) {
        sound::update();
        network::poll();
    }
    while (!pacer.step_due(platform::ticks())) idle();
    pacer.begin_step(platform::ticks());
}

void present(const Act& act, StringView toast) {
    Canvas& canvas = renderer.canvas();
    act.draw(canvas);
    if (!toast.empty()) widgets::toast(canvas, toast);
    else if (!act.caption.empty()) widgets::caption(canvas, act.caption);
    renderer.present();
}

}  // namespace

bool Act::left_alone_for(uint32_t frames) const { return min(age, Stage::idle_frames()) >= frames; }

Stage::Stage() {
    if (stages_open++ > 0) return;
    leftovers = {};
    last_touched_frame = frame;
    console::hide();
    renderer.attach(platform::screen(), platform::font());
}

Stage::~Stage() {
    if (--stages_open > 0) return;
    blank();
    announcement_frames_left = 0;
    typing::discard_game_keys();
}

bool Stage::perform(Act& act) {
    Pacer pacer(platform::ticks());
    ++taps_and_acts;
    for (bool stale = true;;) {
        wait_for_step(pacer);
        const Beat beat = step(act);
        if (beat >= Beat::finished) return beat == Beat::finished;
        stale = stale || beat == Beat::changed;
        if (!pacer.should_draw(platform::ticks()) || !stale) continue;
        present(act, announcement_frames_left > 0 ? announcement.view() : "");
        stale = false;
    }
}

void Stage::show(const Act& act, StringView toast) {
    ++taps_and_acts;
    present(act, toast);
}

void Stage::blank() { renderer.present(); }

void Stage::await_rest(const Tap& tap) { leftovers.used_in_play(tap, frame); }

uint32_t Stage::idle_frames() { return frame - last_touched_frame; }

bool Stage::has_heard_anyone() { return heard_anyone; }

uint32_t Stage::backdrop_version() { return taps_and_acts; }

void Stage::announce(StringView text) {
    announcement = text;
    announcement_frames_left = announcement_frames;
}

StringView Stage::save(const Act* scenery) {
    constexpr StringView toast = "Saving";
    if (scenery != nullptr) {
        show(*scenery, toast);
    } else {
        widgets::toast(renderer.canvas(), toast);
        renderer.present();
    }
    return saves::write();
}
