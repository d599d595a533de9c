#include "cabinet/screens/play.h"

#include "cabinet/describe.h"
#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "cabinet/game_result.h"
#include "cabinet/records/records.h"
#include "kernel/base/format.h"

namespace {

constexpr uint32_t game_over_frames = frames_in(2.2);
constexpr int steps_for_callers_max = get_ready_frames + frames_in(1);
constexpr uint32_t last_call_frames = frames_in(10);
constexpr uint32_t autopilot_warning_frames = frames_in(2.5);

}  // namespace

void draw_under_notice(Canvas& canvas, const RunningGame& running, StringView heading, StringView message, int top) {
    running.draw(canvas);
    canvas.tint({});  // The game may have stopped in the middle of a flash.
    widgets::notice(canvas, heading, running.spec().colour, message, top);
}

PlayScreen::PlayScreen(RunningGame& running, const Rules& rules)
    : CabinetScreen(Kind::play),
      running_(running),
      rules_(rules),
      frames_to_start_(rules.get_ready && !running.shared() ? get_ready_frames : 0),
      recorded_(!running.shared()),
      recorder_(!recorded_                ? Span<uint8_t>()
                : rules.recording.empty() ? records::last_game.buffer
                                          : rules.recording,
                running.spec(), running.setup()),
      bindings_(records::bindings(running.spec())),
      autopilot_(find_if(running.spec().actions, [](const Action& action) { return action.autopilot; })) {
    remote::report_keys(running.spec(), running.setup().choices);
}

CabinetScreen::Status PlayScreen::on_tap(const Tap& tap) {
    if (!is_pause_key(tap) || uses_key(tap)) return Status::unchanged;
    if (running_.shared()) {
        show_toast("A network game cannot be paused");
    } else {
        paused_ = !paused_;
        steps_for_callers_ = 0;
        sound::silence();
    }
    return Status::changed;
}

CabinetScreen::Status PlayScreen::step(const InputState& input) {
    deserted_ = rules_.by_visitor && input.idle_frames >= desertion_frames;
    if (deserted_) return Status::quit;
    if (paused_ && !answers_caller()) return Status::unchanged;
    Players players = bindings_.controls(input, running_.setup().choices);
    if (frames_to_start_ > 0) {
        frames_to_start_ = (players[0].pressed | players[1].pressed) != 0 ? 0 : frames_to_start_ - 1;
        if (frames_to_start_ > 0) return Status::unchanged;
    }
    if (autopilot_ != nullptr && !running_.shared()) check_autopilot(players[autopilot_->player], *autopilot_);
    const bool alone = !running_.shared();
    if (alone) recorder_.add(players);
    const bool was_dying = rules_.stops_at_lost_life && game().dying();
    running_.step(players);
    if (running_.shared()) paused_ = false;
    const bool turn_ends = ++frames_played_ == rules_.frames_max || (was_dying && !game().dying());
    if (turn_ends) sound::silence();
    if (rules_.frames_max != 0) show_time_left();
    return game().over() || turn_ends || (alone && running_.shared()) ? Status::finished : Status::changed;
}

remote::Activity PlayScreen::activity() const {
    if (running_.shared()) return remote::Activity::shared;
    return paused_ ? remote::Activity::paused : remote::Activity::play;
}

void PlayScreen::pause_and_enter_score() {
    if (running_.shared()) return;
    if (!paused_) steps_for_callers_ = steps_for_callers_max;
    paused_ = true;
    sound::silence();
    if (rules_.result != nullptr) rules_.result->enter(*this);
}

// A player who has only looked away may have gone to start the other machine, which needs a few steps to join.
bool PlayScreen::answers_caller() {
    if (steps_for_callers_ == 0 || !running_.online() || !network::stack().has_datagrams()) return false;
    --steps_for_callers_;
    return true;
}

void PlayScreen::show_caption(StringView words) {
    words_ = caption = words;
    if (rules_.frames_max != 0) show_time_left();
}

void PlayScreen::show_time_left() {
    const uint32_t frames = rules_.frames_max - frames_played_;
    if (frames == last_call_frames) show_toast("[Ten seconds] left");
    const uint32_t seconds = (frames * frame_milliseconds + 999) / 1000;
    if (seconds != seconds_shown_) timed_caption_ = format("[{}:{:02}]   {}", seconds / 60, seconds % 60, words_);
    seconds_shown_ = seconds;
    caption = timed_caption_;
}

// One slip of a finger must not unrank a score, so the first press is only answered with a warning.
void PlayScreen::check_autopilot(Controls& controls, const Action& action) {
    if (used_autopilot_ || !controls.presses(action.id.bit)) return;
    if (rules_.is_contest) {
        controls.pressed &= ~Controls::bit(action.id.bit);
        controls.held &= ~Controls::bit(action.id.bit);
        return show_toast("There is no autopilot at a party");
    }
    const bool ranked = is_ranked(running_.spec(), running_.setup().choices);
    if (ranked && game().score() > 0 && age >= warned_until_age_) {
        warned_until_age_ = age + autopilot_warning_frames;
        controls.pressed &= ~Controls::bit(action.id.bit);
        return show_toast("The autopilot makes this game [unranked]: press again to use it");
    }
    used_autopilot_ = true;
    if (ranked) show_toast("Autopilot: this game is [unranked]");
}

Optional<Bytes> PlayScreen::finish_recording() const {
    if (!recorded_) return {};
    records::LastGame& last = records::last_game;
    last.spec = &running_.spec();
    return last.recording = recorder_.finish(game().score(), game().digest());
}

void PlayScreen::draw(Canvas& canvas) const {
    if (paused_) draw_paused(canvas, running_);
    else if (frames_to_start_ > 0) draw_under_notice(canvas, running_, "Get ready", {}, widgets::high_notice_top);
    else running_.draw(canvas);
}

CabinetScreen::Status BotScreen::step(const InputState& /*input*/) {
    running_.step(running_.bot());
    return running_.game().over() ? Status::finished : Status::changed;
}

CabinetScreen::Status GameOverCard::step(const InputState& /*input*/) {
    sound::end_step();  // The last explosion rings on, but the engines stop.
    return age == game_over_frames ? Status::finished : Status::unchanged;
}

void GameOverCard::draw(Canvas& canvas) const {
    auto message = describe_result(running_.game());
    message[0] = to_upper(message[0]);
    draw_under_notice(canvas, running_, heading_, message);
}

// The player may still be hammering a key that the game took.
bool GameOverCard::uses_key(const Tap& tap) const {
    return tap.key == Key::q && records::bindings(running_.spec()).uses(tap.key, running_.setup().choices);
}

void draw_paused(Canvas& canvas, const RunningGame& running) {
    draw_under_notice(canvas, running, "Paused", "[P] resume   [Esc] quit");
}
