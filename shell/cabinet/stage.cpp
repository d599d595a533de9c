#include "shell/cabinet/stage.h"

#include "drivers/keyboard.h"
#include "drivers/pit.h"
#include "drivers/video.h"
#include "games/lib/frame_time.h"
#include "games/lib/paint/scene.h"
#include "shell/cabinet/look.h"
#include "shell/cabinet/pacer.h"
#include "shell/cabinet/panel_reader.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"
#include "shell/idle.h"
#include "shell/network/network.h"
#include "shell/sound/sound.h"
#include "shell/storage/saves.h"

namespace {

static_assert(Pacer::ticks_per_frame * 1000 / pit::ticks_per_second == frame_milliseconds);

constexpr int announcement_frames = frames_in(2.5);

constinit Canvas canvas;
constinit Scene scene;
uint32_t taps_and_acts = 0;
int stages_open = 0;
constinit FixedString<80> announcement;
int announcement_frames_left = 0;

Beat hear(Act& act, const Tap& tap) {
    act.last_tap_age = act.age;
    ++taps_and_acts;
    const bool quits = tap.presses(Key::escape) || tap.presses(Key::q);
    if ((!quits && !tap.presses(Key::m)) || act.claims(tap)) return act.hear(tap);
    if (quits) return Beat::quit;
    sound::set_muted(!sound::muted());
    Stage::announce(sound::muted() ? "Sound [off]" : "Sound [on]");
    return Beat::changed;
}

Beat age_announcement() {
    if (announcement_frames_left == 0) return Beat::unchanged;
    const bool is_new = announcement_frames_left == announcement_frames;
    return --announcement_frames_left == 0 || is_new ? Beat::changed : Beat::unchanged;
}

Beat step(Act& act) {
    Beat beat = Beat::unchanged;
    PanelReader reader;
    while (const auto tap = reader.next_tap()) {
        beat = max(beat, hear(act, *tap));
        if (beat >= Beat::finished) return beat;
    }
    if (keyboard::restart_asked()) return Beat::quit;
    beat = max(beat, act.step(reader.panel()));
    ++act.age;
    return max(beat, age_announcement());
}

void wait_for_step(Pacer& pacer) {
    // A machine that is always late never idles, but its background work must still be done.
    if (pacer.step_due(pit::ticks())) {
        sound::update();
        network::poll();
    }
    while (!pacer.step_due(pit::ticks())) idle();
    pacer.begin_step(pit::ticks());
}

void present(const Act& act, StringView toast) {
    act.draw(canvas);
    if (!toast.empty()) look::toast(canvas, toast);
    else if (!act.caption.empty()) look::caption(canvas, act.caption);
    canvas.present();
}

}  // namespace

Stage::Stage() {
    if (stages_open++ > 0) return;
    console::hide();
    canvas.attach(video::screen(), scene, video::font());
}

Stage::~Stage() {
    if (--stages_open > 0) return;
    blank();
    announcement_frames_left = 0;
    typing::discard_game_keys();
}

bool Stage::perform(Act& act) {
    Pacer pacer(pit::ticks());
    ++taps_and_acts;
    for (bool stale = true;;) {
        wait_for_step(pacer);
        const Beat beat = step(act);
        if (beat >= Beat::finished) return beat == Beat::finished;
        stale = stale || beat == Beat::changed;
        if (!pacer.should_draw(pit::ticks()) || !stale) continue;
        present(act, announcement_frames_left > 0 ? announcement.view() : "");
        stale = false;
    }
}

void Stage::show(const Act& act, StringView toast) {
    ++taps_and_acts;
    present(act, toast);
}

void Stage::blank() { canvas.present(); }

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
        look::toast(canvas, toast);
        canvas.present();
    }
    return saves::write();
}
