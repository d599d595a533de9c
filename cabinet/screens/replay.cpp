#include "cabinet/cabinet.h"

#include "cabinet/describe.h"
#include "cabinet/devices/sound.h"
#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "cabinet/screens/play.h"

namespace {

constexpr int speed_max = 8;
constexpr int progress_height = 3;

class ReplayScreen final : public CabinetScreen {
public:
    ReplayScreen(RunningGame& running, const Recording& recording)
        : running_(running), playback_(recording), frames_(recording.frames) {}

    Status on_tap(const Tap& tap) override {
        if (is_pause_key(tap) || tap.intent() == Intent::accept) {
            paused_ = !paused_;
            sound::silence();
        } else if (tap.presses(Key::f)) {
            set_speed(speed_ == speed_max ? 1 : speed_ * 2);
        } else if (tap.horizontal() != 0) {
            set_speed(clamp(tap.horizontal() > 0 ? speed_ * 2 : speed_ / 2, 1, speed_max));
        }
        return Status::changed;
    }

    Status step(const InputState& /*input*/) override {
        if (paused_) return Status::unchanged;
        for (int steps = 0; steps < speed_; ++steps, ++frame_) {
            const auto players = playback_.next();
            if (!players) return Status::finished;
            running_.step(*players);
        }
        return Status::changed;
    }

    void draw(Canvas& canvas) const override {
        paused_ ? draw_paused(canvas, running_) : running_.draw(canvas);
        // In blocks, because a bar that grew would be a new fill every frame.
        constexpr int blocks = 40;
        constexpr int pitch = Canvas::width / blocks;
        const uint32_t played = min(frame_ * blocks / max(frames_, 1U), uint32_t{blocks});
        for (int block = 0; block < static_cast<int>(played); ++block)
            canvas.fill({block * pitch, Canvas::height - progress_height, pitch - 2, progress_height}, Colour::yellow);
    }

private:
    void set_speed(int speed) {
        speed_ = speed;
        running_.quiet = speed > 1;
        show_toast(format("Speed [x{}]", speed));
    }

    RunningGame& running_;
    Playback playback_;
    uint32_t frames_;
    uint32_t frame_ = 0;
    int speed_ = 1;  // Steps a frame.
    bool paused_ = false;
};

Error refuse(const GameSpec& game, StringView reason) { return fail("cannot replay {}: {}", game.name, reason); }

// Such as "the best game, 1240 by ADA".
FixedString<100> describe_kept_replay(const GameSpec& game) {
    const uint32_t score = saves::store().replay(game.name).score;
    const Optional<size_t> place = records::place_of_replay(game);
    if (!place) return format("a game of {} that is not in the table", score);
    const ScoreTable table = records::scores(game);
    const Initials initials = table.entries()[*place].initials;
    if (*place == 0) return format("the best game, {} by {}", score, initials.text());
    return format("rank {}, {} by {}; the games above it have no replay", *place + 1, score, initials.text());
}

ErrorOr<cabinet::ChosenReplay> choose(const GameSpec& game, Bytes bytes, StringView title) {
    const ErrorOr<Recording> recording = Recording::read(bytes, game);
    if (!recording) return refuse(game, recording.error().message());
    return cabinet::ChosenReplay{&game, *recording, title};
}

}  // namespace

ErrorOr<cabinet::ChosenReplay> cabinet::last_replay() {
    const records::LastGame& last = records::last_game;
    if (last.spec == nullptr) return fail("no game has been played yet; 'replay GAME' shows a game's best");
    if (last.recording.empty()) return refuse(*last.spec, "the last game was too long to record");
    return choose(*last.spec, last.recording, "the last game");
}

ErrorOr<cabinet::ChosenReplay> cabinet::best_replay(const GameSpec& game) {
    const SaveStore& store = saves::store();
    const Bytes recording = store.replay(game.name).recording;
    if (!recording.empty()) return choose(game, recording, describe_kept_replay(game));
    if (store.lists_replay(game.name))
        return refuse(game, store.has_changes() ? "its recording is only on the disk; 'save' reads it"
                                                : save_error::damaged_replay.message);
    const bool no_scores = records::scores(game).entries().empty();
    return refuse(game, no_scores ? "no ranked game of it has been recorded yet" : "none of its scores has a replay");
}

Error cabinet::watch(Stage& stage, const ChosenReplay& replay) {
    const GameSpec& game = *replay.game;
    const Recording& recording = replay.recording;
    stage.print(format<120>("{}: replaying {}", game.name, replay.title));
    RunningGame running(stage, game, recording.setup);
    ReplayScreen screen(running, recording);
    const auto caption = format("Replay of {}", replay.title);
    screen.caption = caption;
    screen.show_toast("[P] pause   [Right] faster   [Left] slower   [Esc] quit");
    const bool ended = stage.run(screen);
    const auto result = format<120>("{}: {}", game.name, describe_result(running.game()));
    if (!ended) {
        stage.print(format<140>("{}, replay stopped", result));
        return no_error;
    }
    // Time with other players is not recorded, though its points count.
    const uint32_t score = running.game().score();
    if (running.game().digest() != recording.digest ||
        (game.drop_in ? score > recording.score : score != recording.score))
        return refuse(game, "it did not end as it was recorded, so the rules must have changed");
    GameOverCard ending(running, "The end");
    ending.caption = caption;
    stage.run(ending);
    stage.print(format<160>("{}, replayed to state {:08x}", result, recording.digest));
    if (score < recording.score) stage.print(format("{} more came from other players.", recording.score - score));
    return no_error;
}
