#include "cabinet/cabinet.h"

#include "cabinet/describe.h"
#include "cabinet/devices/sound.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/attract_tune.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/score_card.h"
#include "cabinet/screens/title_card.h"
#include "games/catalogue.h"
#include "games/lib/frame_time.h"
#include "kernel/platform.h"

namespace {

constexpr uint32_t title_frames = frames_in(6);
constexpr uint32_t bot_frames = frames_in(25);
constexpr uint32_t scores_frames = frames_in(5);
constexpr uint32_t demo_caption_frames = frames_in(2);
constexpr uint32_t no_limit = 0;
constexpr size_t rounds_with_tune = 3;  // Since anyone last came by.

// Shows another screen, which is given no keys. With a limit it is part of attract mode, and keeps inviting a player.
class AttractScreen final : public CabinetScreen {
public:
    AttractScreen(CabinetScreen& shown, uint32_t frames)
        : CabinetScreen(Kind::after_play), shown_(shown), frames_(frames) {
        caption = frames == no_limit ? "[Any key] stops the demo" : "[Space] play   [Arrows] choose a game";
    }

    // A click does not count: it is how an emulator's window is given the keyboard.
    Status on_tap(const Tap& tap) override {
        if (tap.repeat || is_mouse_button(tap.key)) return Status::unchanged;
        ending_tap = tap;
        return Status::quit;
    }

    Status step(const InputState& /*input*/) override {
        if (frames_ != no_limit && age == frames_) return Status::finished;
        if (frames_ == no_limit && age == demo_caption_frames) caption = {};
        shown_.version = version;
        const Status status = shown_.step({});
        ++shown_.age;
        return status;
    }

    void draw(Canvas& canvas) const override { shown_.draw(canvas); }

    Tap ending_tap{Key::escape};

private:
    CabinetScreen& shown_;
    uint32_t frames_;
};

// Gives the tap that cut it short, if one did.
Optional<Tap> show(Stage& stage, CabinetScreen&& screen, uint32_t frames) {
    AttractScreen attract(screen, frames);
    return stage.run(attract) ? Optional<Tap>{} : attract.ending_tap;
}

Optional<Tap> show_title(Stage& stage, const GameSpec& game, bool with_tune) {
    if (with_tune)
        for (const Cue& part : attract_tune::parts) sound::play(part);
    const Optional<Tap> tap = show(stage, TitleCard(game, {}, TitleCard::on_show), title_frames);
    sound::silence();
    return tap;
}

Optional<Tap> show_game(Stage& stage, const GameSpec& game, bool with_tune) {
    if (const auto tap = show_title(stage, game, with_tune)) return tap;
    if (RunningGame running(stage, game, {.seed = platform::timestamp()});
        const auto tap = show(stage, BotScreen(running), bot_frames))
        return tap;
    return show(stage, ScoreCard(game, {}), scores_frames);
}

// A game's fire is whatever its joystick's first button does by default.
bool is_fire(const GameSpec& game, const Tap& tap) {
    const Bindings bindings = records::bindings(game);
    for (size_t action = 0; action < game.actions.size(); ++action) {
        if (game.actions[action].stick != Key::stick1_a || !game.actions[action].applies.holds({})) continue;
        for (const Key key : bindings[action])
            if (key != Key::none && key == tap.key) return true;
    }
    return tap.intent() == Intent::accept;
}

}  // namespace

void cabinet::demo(Stage& stage, const GameSpec& game, Setup setup) {
    for (;; ++setup.seed) {
        RunningGame running(stage, game, setup);
        if (show(stage, BotScreen(running), no_limit) || show(stage, GameOverCard(running), no_limit))
            return stage.print(format<120>("{}: {}", game.name, describe_result(running.game())));
    }
}

Tap cabinet::attract(Stage& stage, size_t& on_show) {
    stage.attract_was_on = true;
    const size_t games = all_games().size();
    for (size_t shown = 0;;) {
        const GameSpec& game = *all_games()[on_show];
        const Optional<Tap> tap = show_game(stage, game, shown % games == 0 && shown < rounds_with_tune * games);
        shown = tap ? 0 : shown + 1;
        if (!tap) on_show = wrapped(on_show, 1, games);
        else if (!is_fire(game, *tap)) return *tap;
        else play(stage, game, {.seed = platform::timestamp(), .has_network = true}, Origin::attract);
    }
}
