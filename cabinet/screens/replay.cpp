#include "cabinet/cabinet.h"

#include "cabinet/describe.h"
#include "cabinet/devices/sound.h"
#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/rewinder.h"
#include "kernel/platform.h"

namespace {

constexpr int speed_max = 8;
constexpr int progress_height = 3;
constexpr uint32_t wind_back_frames = frames_in(10);
// Winding takes many steps in a frame, but must leave time for keys and pictures.
constexpr uint32_t winding_ticks = 10;

class ReplayScreen final : public CabinetScreen {
public:
    ReplayScreen(RunningGame& running, const Recording& recording)
        : running_(running), rewinder_(running, recording), frames_(recording.frames) {}

    Status on_tap(const Tap& tap) override {
        if (is_pause_key(tap) || tap.intent() == Intent::accept) {
            paused_ = !paused_;
            sound::silence();
        } else if (tap.presses(Key::stick1_b)) {
            return Status::quit;
        } else if (tap.presses(Key::f)) {
            set_speed(speed_ == speed_max ? 1 : speed_ * 2);
        } else if (tap.presses(Key::home)) {
            wind_back(frames_);
        } else if (tap.key == Key::backspace || (tap.horizontal() < 0 && speed_ == 1)) {
            wind_back(wind_back_frames);
        } else if (tap.horizontal() != 0) {
            set_speed(min(tap.horizontal() > 0 ? speed_ * 2 : speed_ / 2, speed_max));
        }
        return Status::changed;
    }

    Status step(const InputState& /*input*/) override {
        plays_by_itself = !paused_;
        if (winding()) return wind();
        if (paused_) return Status::unchanged;
        running_.quiet = speed_ > 1;
        for (int steps = 0; steps < speed_; ++steps, ++frame_)
            if (!rewinder_.step()) return Status::finished;
        return Status::changed;
    }

    void draw(Canvas& canvas) const override {
        if (winding()) widgets::marquee(canvas, "Winding back", running_.spec().colour, widgets::notice_top);
        else paused_ ? draw_paused(canvas, running_) : running_.draw(canvas);
        // In blocks, because a bar that grew would be a new fill every frame.
        constexpr int blocks = 40;
        constexpr int pitch = Canvas::width / blocks;
        const uint32_t played = min(frame_ * blocks / max(frames_, 1U), uint32_t{blocks});
        for (int block = 0; block < static_cast<int>(played); ++block)
            canvas.fill({block * pitch, Canvas::height - progress_height, pitch - 2, progress_height}, Colour::yellow);
    }

    remote::Activity activity() const override { return remote::Activity::show; }

private:
    void set_speed(int speed) {
        speed_ = speed;
        show_toast(format("Speed [x{}]", speed));
    }

    bool winding() const { return rewinder_.frame() < frame_; }

    void wind_back(uint32_t frames) {
        frame_ -= min(frames, frame_);
        if (frame_ < rewinder_.frame()) rewinder_.go_back_before(frame_);
        const uint32_t seconds = frame_ * frame_milliseconds / 1000;
        show_toast(format("Back to [{}:{:02}]", seconds / 60, seconds % 60));
    }

    Status wind() {
        running_.quiet = true;
        for (const uint32_t start = platform::ticks(); winding() && platform::ticks() - start < winding_ticks;)
            rewinder_.step();
        return Status::changed;
    }

    RunningGame& running_;
    Rewinder rewinder_;
    uint32_t frames_;
    uint32_t frame_ = 0;  // The one to show, which winding has yet to reach.
    int speed_ = 1;       // Steps a frame.
    bool paused_ = false;
};

Error refuse(StringView game, StringView reason) { return fail("cannot replay {}: {}", game, reason); }

// Such as "the best game, 1240 by ADA".
FixedString<100> describe_kept_replay(Edition edition) {
    const uint32_t score = saves::store().replay(edition.name()).score;
    const Optional<size_t> place = records::place_of_replay(edition);
    if (!place) return format("a game of {} that is not in the table", score);
    const ScoreTable table = records::scores(edition);
    const Initials initials = table.entries()[*place].initials;
    if (*place == 0) return format("the best game, {} by {}", score, initials.text());
    return format("rank {}, {} by {}; the games above it have no replay", *place + 1, score, initials.text());
}

Error show(Stage& stage, const cabinet::ChosenReplay& replay, void (*print)(StringView line)) {
    const GameSpec& game = *replay.game;
    const Recording& recording = replay.recording;
    print(format<120>("{}: replaying {}", game.name, replay.title));
    RunningGame running(stage, game, recording.setup);
    if (replay.names) running.give_names(*replay.names);
    ReplayScreen screen(running, recording);
    const auto caption = format("Replay of {}", replay.title);
    screen.caption = caption;
    screen.show_toast("[P] pause   [Right] faster   [Left] slower, or back   [Esc] quit");
    const bool ended = stage.run(screen);
    const auto result = format<120>("{}: {}", game.name, describe_result(running.game()));
    if (!ended) {
        print(format<140>("{}, replay stopped", result));
        return no_error;
    }
    // Time with other players is not recorded, though in some games its points count.
    const uint32_t score = running.game().score();
    if (running.game().digest() != recording.digest ||
        (game.drop_in ? score > recording.score : score != recording.score))
        return refuse(game.name, "it did not end as it was recorded, so the rules must have changed");
    GameOverCard ending(running, "The end");
    ending.caption = caption;
    stage.run(ending);
    print(format<160>("{}, replayed to state {:08x}", result, recording.digest));
    if (score < recording.score) print(format("{} more came from other players.", recording.score - score));
    return no_error;
}

}  // namespace

ErrorOr<cabinet::ChosenReplay> cabinet::choose_replay(const GameSpec& game, Bytes bytes, StringView title) {
    const ErrorOr<Recording> recording = Recording::read(bytes, game);
    if (!recording) return refuse(game.name, recording.error().message());
    return ChosenReplay{&game, *recording, title};
}

ErrorOr<cabinet::ChosenReplay> cabinet::last_replay() {
    const records::LastGame& last = records::last_game;
    if (last.spec == nullptr) return fail("no game has been played yet; 'replay GAME' shows a game's best");
    if (last.recording.empty()) return refuse(last.spec->name, "the last game was too long to record");
    return choose_replay(*last.spec, last.recording, "the last game");
}

ErrorOr<cabinet::ChosenReplay> cabinet::best_replay(Edition edition) {
    const SaveStore& store = saves::store();
    const Edition::Name name = edition.name();
    const Bytes recording = store.replay(name).recording;
    if (!recording.empty()) return choose_replay(edition.game(), recording, describe_kept_replay(edition));
    if (store.lists_replay(name))
        return refuse(name, store.has_changes() ? "its recording is only on the disk; 'save' reads it"
                                                : save_error::damaged_replay.message);
    const bool no_scores = records::scores(edition).entries().empty();
    return refuse(name, no_scores ? "no ranked game of it has been recorded yet" : "none of its scores has a replay");
}

Error cabinet::watch(Stage& stage, const ChosenReplay& replay) { return show(stage, replay, stage.print); }

Error cabinet::watch_quietly(Stage& stage, const ErrorOr<ChosenReplay>& replay) {
    TRY(replay.error());
    return show(stage, *replay, [](StringView /*line*/) {});
}
