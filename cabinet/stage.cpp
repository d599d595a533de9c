#include "cabinet/stage.h"

#include "cabinet/devices/display.h"
#include "cabinet/devices/idle.h"
#include "cabinet/devices/keys.h"
#include "cabinet/pacer.h"
#include "cabinet/records/saves.h"
#include "cabinet/screens/widgets.h"
#include "games/lib/renderer.h"

namespace {

using Status = CabinetScreen::Status;
using Kind = CabinetScreen::Kind;

static_assert(Pacer::ticks_per_frame * 1000 / platform::ticks_per_second == frame_milliseconds);

constinit Renderer renderer;  // Far too big for the stack.

Status obey(CabinetScreen& screen, const Tap& tap) {
    const bool quits = tap.presses(Key::escape) || tap.presses(Key::q);
    if ((!quits && !tap.presses(Key::m)) || screen.uses_key(tap)) return screen.on_tap(tap);
    if (quits) return Status::quit;
    sound::set_muted(!sound::muted());
    screen.show_toast(sound::muted() ? "Sound [off]" : "Sound [on]");
    return Status::changed;
}

Status age_toast(CabinetScreen& screen) {
    if (screen.toast_frames_left == 0) return Status::unchanged;
    const bool is_new = screen.toast_frames_left == CabinetScreen::toast_frames;
    return --screen.toast_frames_left == 0 || is_new ? Status::changed : Status::unchanged;
}

void wait_for_step(Pacer& pacer) {
    // A machine that is always late never idles, but its background work must still be done.
    if (pacer.step_due(platform::ticks())) do_background_work();
    while (!pacer.step_due(platform::ticks())) idle();
    pacer.begin_step(platform::ticks());
}

}  // namespace

Stage::Stage(void (*print_line)(StringView line)) : print(print_line), renderer_(renderer) {
    if (GlowScreen* glow = display::glow_screen()) renderer_.attach(*glow, platform::font());
    else renderer_.attach(platform::screen(), platform::font());
}

bool Stage::run(CabinetScreen& screen) {
    Pacer pacer(platform::ticks());
    screen.version = ++versions_;
    remote::report_new_screen();
    for (bool stale = true;;) {
        wait_for_step(pacer);
        const Status status = step(screen);
        if (status >= Status::finished) return status == Status::finished;
        stale = stale || status == Status::changed;
        const bool has_time = pacer.should_draw(platform::ticks());
        if (stale && has_time) stale = present_in_time(screen);
        else if (stale) remote::report_skipped_picture();
    }
}

// Returns whether it must be drawn again even if nothing changes.
bool Stage::present_in_time(CabinetScreen& screen) {
    const bool glows = display::glow_screen() != nullptr;
    const uint32_t start = glows ? platform::timestamp() : 0;
    present(&screen, screen.toast_frames_left > 0 ? screen.toast.view() : "");
    if (!glows || display::keep_up(platform::timestamp() - start)) return renderer_.fading();

    load_palette(platform::screen());  // On a machine that has only true colour, this also clears the picture.
    renderer_.attach(platform::screen(), platform::font());
    screen.show_toast("This machine is too slow for glow, so the display is now [plain]");
    return true;
}

Status Stage::step(CabinetScreen& screen) {
    Status status = Status::unchanged;
    ++frame_;
    input_.begin_frame();
    while (const auto tap = input_.next_tap()) {
        status = max(status, deliver(screen, *tap));
        if (status >= Status::finished) return status;
    }
    if (keys::must_leave()) return Status::quit;
    if (remote::connected()) status = max(status, serve_remote(screen));
    InputState& input = input_.state();
    if (is_kiosk && !screen.plays_by_itself && input.idle_frames >= CabinetScreen::idle_frames_max) return Status::quit;
    leftovers_.leave_out_ending(input);
    status = max(status, screen.step(input));
    ++screen.age;
    return max(status, age_toast(screen));
}

Status Stage::serve_remote(CabinetScreen& screen) {
    const bool pauses = remote::wants_pause();
    if (pauses) screen.pause_and_enter_score();
    remote::serve(screen.activity());
    return pauses ? Status::changed : Status::unchanged;
}

Status Stage::deliver(CabinetScreen& screen, const Tap& tap) {
    touched_ = touched_ || !tap.repeat;
    if (leftovers_.repeats_ending(tap)) return Status::unchanged;
    if (screen.kind == Kind::after_play && leftovers_.hammered(tap.key, frame_)) {
        leftovers_.await_rest(tap.key, frame_);
        return Status::unchanged;
    }
    screen.version = ++versions_;
    const Status status = obey(screen, tap);
    const bool ends = status >= Status::finished;
    if (ends) leftovers_.ended_screen(tap.key);
    // Fire signs a score, and one press too many must not start the next game.
    const bool is_fire = tap.key == Key::space || tap.key == Key::stick1_a;
    if (ends ? screen.kind == Kind::after_play && is_fire : screen.kind == Kind::play)
        leftovers_.await_rest(tap.key, frame_);
    return status;
}

void Stage::present(const CabinetScreen* screen, StringView toast) {
    Canvas& canvas = renderer_.canvas();
    if (screen != nullptr) screen->draw(canvas);
    if (!toast.empty()) widgets::toast(canvas, toast);
    else if (screen != nullptr && !screen->caption.empty()) widgets::caption(canvas, screen->caption);
    renderer_.present();
    if (!renderer_.limit_passed().empty()) log_once(renderer_.limit_passed());
}

// For a game's author, so it stays off the screen.
void Stage::log_once(StringView limit) {
    if (limits_logged_.full() || find_if(limits_logged_, [&](StringView logged) { return logged == limit; })) return;
    limits_logged_.push_back(limit);
    platform::write_log(format("limit: {}\r\n", limit));
}

void Stage::show(CabinetScreen& screen, StringView toast) {
    screen.version = ++versions_;
    present(&screen, toast);
}

void Stage::blank() { present(nullptr, {}); }

Error Stage::save(CabinetScreen* background) {
    sound::silence();  // The clock stops for the disk, so a note would drone.
    present(background, "Saving");
    return saves::write();
}
