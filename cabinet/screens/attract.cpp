#include "cabinet/screens/attract.h"

#include "cabinet/cabinet.h"
#include "cabinet/describe.h"
#include "cabinet/records/records.h"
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

// Shows another act, which hears no keys. With a limit it is part of attract mode, and keeps inviting a player.
class Exhibit final : public Act {
public:
    Exhibit(Act& act, uint32_t frames) : Act(Kind::after_play), act_(act), frames_(frames) {
        caption = frames == no_limit ? "[Any key] stops the demo" : "[Space] play   [Arrows] choose a game";
    }

    // A click does not count: it is how an emulator's window is given the keyboard.
    Beat hear(const Tap& tap) override {
        if (tap.repeat || is_mouse_button(tap.key)) return Beat::unchanged;
        ending_tap = tap;
        return Beat::quit;
    }

    Beat step(const Panel& /*panel*/) override {
        if (frames_ != no_limit && age == frames_) return Beat::finished;
        if (frames_ == no_limit && age == demo_caption_frames) caption = {};
        const Beat beat = act_.step({});
        ++act_.age;
        return beat;
    }

    void draw(Canvas& canvas) const override { act_.draw(canvas); }

    Tap ending_tap{Key::escape};

private:
    Act& act_;
    uint32_t frames_;
};

// Gives the tap that cut it short, if one did.
Optional<Tap> exhibit(Act&& act, uint32_t frames) {
    Exhibit shown(act, frames);
    return Stage::perform(shown) ? Optional<Tap>{} : shown.ending_tap;
}

Optional<Tap> exhibit_game(const GameSpec& game) {
    if (const auto tap = exhibit(TitleCard(game, {}, TitleCard::on_show), title_frames)) return tap;
    if (Match match(game, {.seed = platform::timestamp()}); const auto tap = exhibit(BotPlay(match), bot_frames))
        return tap;
    return exhibit(ScoreCard(game, {}), scores_frames);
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

FixedString<100> run_demo(const GameSpec& game, Setup setup) {
    for (;; ++setup.seed) {
        Match match(game, setup);
        if (exhibit(BotPlay(match), no_limit) || exhibit(GameOver(match), no_limit))
            return describe_result(match.game());
    }
}

Tap run_attract(size_t& on_show) {
    for (;;) {
        const GameSpec& game = *all_games()[on_show];
        const Optional<Tap> tap = exhibit_game(game);
        if (!tap) on_show = wrapped(on_show, 1, all_games().size());
        else if (!is_fire(game, *tap)) return *tap;
        else cabinet::play(game, {.seed = platform::timestamp(), .has_network = true}, cabinet::Origin::attract);
    }
}
