#include "cabinet/screens/replay.h"

#include "cabinet/describe.h"
#include "cabinet/devices/sound.h"
#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "cabinet/screens/play.h"
#include "shell/console/console.h"

namespace {

constexpr int speed_max = 8;
constexpr int progress_height = 3;

class Viewing final : public Act {
public:
    Viewing(Match& match, const Recording& recording)
        : match_(match), playback_(recording), frames_(recording.frames) {}

    Beat hear(const Tap& tap) override {
        if (is_pause_key(tap) || tap.intent() == Intent::accept) {
            paused_ = !paused_;
            sound::silence();
        } else if (tap.presses(Key::f)) {
            set_speed(speed_ == speed_max ? 1 : speed_ * 2);
        } else if (tap.horizontal() != 0) {
            set_speed(clamp(tap.horizontal() > 0 ? speed_ * 2 : speed_ / 2, 1, speed_max));
        }
        return Beat::changed;
    }

    Beat step(const Panel& /*panel*/) override {
        if (paused_) return Beat::unchanged;
        for (int steps = 0; steps < speed_; ++steps, ++frame_) {
            const auto players = playback_.next();
            if (!players) return Beat::finished;
            match_.step(*players);
        }
        return Beat::changed;
    }

    void draw(Canvas& canvas) const override {
        paused_ ? draw_paused(canvas, match_) : match_.draw(canvas);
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
        match_.quiet = speed > 1;
        Stage::announce(format("Speed [x{}]", speed));
    }

    Match& match_;
    Playback playback_;
    uint32_t frames_;
    uint32_t frame_ = 0;
    int speed_ = 1;  // Steps a frame.
    bool paused_ = false;
};

bool refuse(const GameSpec& game, StringView problem) {
    return console::complain("cannot replay {}: {}", game.name, problem);
}

// Such as "the best game, 1240 by ADA".
FixedString<100> describe_kept_replay(const GameSpec& game) {
    const uint32_t score = saves::replay(game.name).score;
    const Optional<size_t> place = records::place_of_replay(game);
    if (!place) return format("a game of {} that is not in the table", score);
    const ScoreTable table = records::scores(game);
    const Initials initials = table.entries()[*place].initials;
    if (*place == 0) return format("the best game, {} by {}", score, initials.text());
    return format("rank {}, {} by {}; the games above it have no replay", *place + 1, score, initials.text());
}

bool replay(const GameSpec& game, Bytes bytes, StringView title) {
    const Recording recording = Recording::read(bytes, game);
    if (!recording.problem.empty()) return refuse(game, recording.problem);

    console::print("{}: replaying {}", game.name, title);
    const Stage stage;
    Match match(game, recording.setup);
    Viewing viewing(match, recording);
    const auto caption = format("Replay of {}", title);
    viewing.caption = caption;
    Stage::announce("[P] pause   [Right] faster   [Left] slower   [Esc] quit");
    if (!Stage::perform(viewing)) {
        console::print("{}: {}, replay stopped", game.name, describe_result(match.game()));
        return true;
    }
    // Time with other players is not recorded, though its points count.
    const uint32_t score = match.game().score();
    if (match.game().digest() != recording.digest ||
        (game.drop_in ? score > recording.score : score != recording.score))
        return refuse(game, "it did not end as it was recorded, so the rules must have changed");
    GameOver ending(match, "The end");
    ending.caption = caption;
    Stage::perform(ending);
    console::print("{}: {}, replayed to state {:08x}", game.name, describe_result(match.game()), recording.digest);
    if (score < recording.score) console::print("{} more came from other players.", recording.score - score);
    return true;
}

}  // namespace

bool cabinet::replay_last() {
    const GameSpec* game = last_game::spec();
    if (game == nullptr) return console::complain("no game has been played yet; 'replay GAME' shows a game's best");
    if (last_game::recording().empty()) return refuse(*game, "the last game was too long to record");
    return replay(*game, last_game::recording(), "the last game");
}

bool cabinet::replay_best(const GameSpec& game) {
    const Bytes recording = saves::replay(game.name).recording;
    if (!recording.empty()) return replay(game, recording, describe_kept_replay(game));
    if (saves::lists_replay(game.name))
        return refuse(game, saves::has_changes() ? "its recording is only on the disk; 'save' reads it"
                                                 : explain(DiskProblem::damaged_replay));
    const bool no_scores = records::scores(game).entries().empty();
    return refuse(game, no_scores ? "no ranked game of it has been recorded yet" : "none of its scores has a replay");
}
