#include "cabinet/cabinet.h"

#include "cabinet/describe.h"
#include "cabinet/devices/keys.h"
#include "cabinet/devices/sound.h"
#include "cabinet/options.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/attract_tune.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/score_card.h"
#include "cabinet/screens/title_card.h"
#include "kernel/platform.h"

namespace {

constexpr uint32_t title_frames = frames_in(6);
constexpr uint32_t bot_frames = frames_in(25);
constexpr uint32_t record_frames_min = frames_in(2);
constexpr uint32_t record_frames_max = frames_in(60);
constexpr int record_y = 425;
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
        plays_by_itself = true;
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
    remote::Activity activity() const override { return remote::Activity::show; }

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

Optional<Tap> show_title(Stage& stage, Edition edition, bool with_tune) {
    if (with_tune)
        for (const Cue& part : attract_tune::parts) sound::play(part);
    const Setup setup{.choices = cabinet::usual_choices(edition)};
    const Optional<Tap> tap = show(stage, TitleCard(edition.game(), setup, TitleCard::on_show), title_frames);
    sound::silence();
    return tap;
}

// A house record, under its holder's initials. Finishes when it ends.
class RecordScreen final : public CabinetScreen {
public:
    RecordScreen(RunningGame& running, const Recording& recording, StringView words)
        : running_(running), playback_(recording), words_(words) {}

    Status step(const InputState& /*input*/) override {
        const Optional<Players> players = playback_.next();
        if (players) running_.step(*players);
        return players ? Status::changed : Status::finished;
    }
    void draw(Canvas& canvas) const override {
        running_.draw(canvas);
        widgets::centred(canvas, words_, record_y, widgets::highlight, widgets::large_scale());
    }

private:
    RunningGame& running_;
    Playback playback_;
    StringView words_;
};

Optional<Tap> show_play(Stage& stage, Edition edition) {
    const auto replay = cabinet::best_replay(edition);
    const Optional<size_t> place = records::place_of_replay(edition);
    // One that was left at once would only flash by.
    if (!replay || !place || replay->recording.frames < record_frames_min) {
        RunningGame running(stage, edition.game(), {.seed = platform::timestamp(), .choices = edition.choices()});
        return show(stage, BotScreen(running), bot_frames);
    }
    const ScoreEntry entry = records::scores(edition).entries()[*place];
    const auto words =
        format(*place == 0 ? "House record: {} by {}" : "Top ten: {} by {}", entry.score, entry.initials.text());
    RunningGame running(stage, edition.game(), replay->recording.setup);
    return show(stage, RecordScreen(running, replay->recording, words), record_frames_max);
}

Optional<Tap> show_game(Stage& stage, Edition edition, bool with_tune) {
    if (const auto tap = show_title(stage, edition, with_tune)) return tap;
    if (const auto tap = show_play(stage, edition)) return tap;
    if (records::scores(edition).entries().empty()) return {};
    return show(stage, ScoreCard(edition, {}), scores_frames);
}

bool starts(Edition edition, const Tap& tap) {
    return tap.intent() == Intent::accept ||
           records::bindings(edition.game()).fires(tap.key, cabinet::usual_choices(edition));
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
    const size_t games = Edition::count();
    for (size_t shown = 0;;) {
        const Edition edition = Edition::at(on_show);
        const Optional<Tap> tap = show_game(stage, edition, shown % games == 0 && shown < rounds_with_tune * games);
        shown = tap ? 0 : shown + 1;
        if (!tap) on_show = wrapped(on_show, 1, games);
        else if (!starts(edition, *tap)) return *tap;
        else
            play(stage, edition.game(),
                 {.seed = platform::timestamp(), .choices = usual_choices(edition), .has_network = true},
                 Origin::attract);
    }
}

void cabinet::kiosk(Stage& stage) {
    stage.is_kiosk = true;
    for (size_t on_show = 0; !keys::must_leave();) {
        attract(stage, on_show);
        menu(stage, on_show);
    }
}
