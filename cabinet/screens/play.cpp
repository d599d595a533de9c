#include "cabinet/screens/play.h"

#include "cabinet/describe.h"
#include "cabinet/devices/sound.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/widgets.h"
#include "games/lib/frame_time.h"

namespace {

constexpr uint32_t game_over_frames = frames_in(2.2);
constexpr uint32_t autopilot_warning_frames = frames_in(2.5);
constexpr uint32_t desertion_frames = frames_in(120);

void draw_under_notice(Canvas& canvas, const Match& match, StringView heading, StringView message) {
    match.draw(canvas);
    canvas.tint({});  // The game may have stopped in the middle of a flash.
    widgets::notice(canvas, heading, match.spec().colour, message);
}

}  // namespace

Play::Play(Match& match, bool by_visitor)
    : Act(Kind::play),
      match_(match),
      by_visitor_(by_visitor),
      recorded_(!match.shared()),
      recorder_(last_game::begin(match)),
      bindings_(records::bindings(match.spec())),
      autopilot_(find_if(match.spec().actions, [](const Action& action) { return action.autopilot; })) {}

Beat Play::hear(const Tap& tap) {
    if (!is_pause_key(tap) || claims(tap)) return Beat::unchanged;
    if (match_.shared()) {
        Stage::announce("A network game cannot be paused");
    } else {
        paused_ = !paused_;
        sound::silence();
    }
    return Beat::changed;
}

Beat Play::step(const Panel& panel) {
    if (deserted()) return Beat::quit;
    if (paused_) return Beat::unchanged;
    Players players = bindings_.controls(panel, match_.setup().choices);
    if (autopilot_ != nullptr) check_autopilot(players[autopilot_->player], *autopilot_);
    const bool alone = !match_.shared();
    if (alone) recorder_.add(players);
    match_.step(players);
    return match_.game().over() || (alone && match_.shared()) ? Beat::finished : Beat::changed;
}

// One slip of a finger must not unrank a score, so the first press is only answered with a warning.
void Play::check_autopilot(Controls& controls, const Action& action) {
    if (used_autopilot_ || !controls.presses(action.id.bit)) return;
    const bool ranked = is_ranked(match_.spec(), match_.setup().choices);
    if (ranked && game().score() > 0 && age >= warned_until_age_) {
        warned_until_age_ = age + autopilot_warning_frames;
        controls.pressed &= ~Controls::bit(action.id.bit);
        return Stage::announce("The autopilot makes this game [unranked]: press again to use it");
    }
    used_autopilot_ = true;
    if (ranked) Stage::announce("Autopilot: this game is [unranked]");
}

Optional<Bytes> Play::recording() const { return recorded_ ? last_game::finish(recorder_, match_) : Optional<Bytes>{}; }

bool Play::deserted() const { return by_visitor_ && Stage::idle_frames() >= desertion_frames; }

void Play::draw(Canvas& canvas) const { paused_ ? draw_paused(canvas, match_) : match_.draw(canvas); }

Beat BotPlay::step(const Panel& /*panel*/) {
    match_.step(match_.bot());
    return match_.game().over() ? Beat::finished : Beat::changed;
}

Beat GameOver::step(const Panel& /*panel*/) {
    sound::end_step();  // The last explosion rings on, but the engines stop.
    return age == game_over_frames ? Beat::finished : Beat::unchanged;
}

void GameOver::draw(Canvas& canvas) const {
    auto message = describe_result(match_.game());
    message[0] = to_upper(message[0]);
    draw_under_notice(canvas, match_, heading_, message);
}

// The player may still be hammering a key that the game took.
bool GameOver::claims(const Tap& tap) const {
    return tap.key == Key::q && records::bindings(match_.spec()).uses(tap.key, match_.setup().choices);
}

void draw_paused(Canvas& canvas, const Match& match) {
    draw_under_notice(canvas, match, "Paused", "[P] resume   [Esc] quit");
}
