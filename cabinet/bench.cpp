#include "cabinet/cabinet.h"

#include "cabinet/devices/keys.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/title_card.h"
#include "kernel/platform.h"

namespace {

constexpr Setup bench_setup{.seed = 486};
constexpr uint32_t bench_frames = 600;
constexpr size_t frame_bytes_max = 32;  // Far more than a bot uses; past it the recording is refused.

uint8_t buffer[bench_frames * frame_bytes_max];

// In periods of the PIT's input.
struct Timing {
    uint64_t total = 0;
    uint32_t slowest = 0;
};

FixedString<12> in_milliseconds(uint64_t periods) {
    const auto hundredths = static_cast<uint32_t>(periods * 100'000 / platform::timestamp_hertz);
    return format<12>("{}.{:02}", hundredths / 100, hundredths % 100);
}

constexpr ErrorKind stopped{"bench stopped"};

Error check_for_stop(Stage& stage) {
    stage.input().begin_frame();
    while (const auto tap = stage.input().next_tap())
        if (tap->presses(Key::escape) || tap->presses(Key::q)) return stopped;
    return keys::must_leave() ? stopped : no_error;
}

// The bot and the seed fix the recording, so it need not be stored, and the bot's thinking is not timed.
ErrorOr<Recording> record(Stage& stage, const GameSpec& game) {
    TitleCard card(game, {}, TitleCard::on_show);
    card.caption = "Recording the bot   [Esc] stop";
    stage.show(card);

    RunningGame running(stage, game, bench_setup);
    running.quiet = true;
    Recorder recorder(buffer, game, bench_setup);
    for (uint32_t frame = 0; frame < bench_frames && !running.game().over(); ++frame) {
        TRY(check_for_stop(stage));
        const Players players = running.bot();
        recorder.add(players);
        running.step(players);
    }
    const Bytes bytes = recorder.finish(running.game().score(), running.game().digest());
    if (bytes.empty()) return fail("{}: its bot's recording is too long", game.name);
    return Recording::read(bytes, game);
}

Error time_playback(Stage& stage, const GameSpec& game, const Recording& recording) {
    RunningGame running(stage, game, recording.setup);
    running.quiet = true;
    BotScreen picture(running);
    stage.show(picture);  // The first picture is a change of screen, not a frame.

    Timing timing;
    for (Playback playback(recording); const auto players = playback.next();) {
        TRY(check_for_stop(stage));
        const uint32_t start = platform::timestamp();
        running.step(*players);
        stage.show(picture);
        const uint32_t taken = platform::timestamp() - start;
        timing.total += taken;
        timing.slowest = max(timing.slowest, taken);
    }
    stage.print(format("{:<12}{:7}{:10}{:10}  {:08x}{}", game.name, recording.frames,
                       in_milliseconds(timing.total / max(recording.frames, 1U)), in_milliseconds(timing.slowest),
                       running.game().digest(),
                       running.game().digest() == recording.digest ? "" : " (not as recorded)"));
    return no_error;
}

}  // namespace

void cabinet::bench(Stage& stage, Span<const GameSpec* const> games) {
    stage.print(format("CPU:   {}", platform::describe(platform::Part::cpu)));
    stage.print(format("Video: {}", platform::describe(platform::Part::video)));
    stage.print("game         frames  ms/frame   slowest  end state");
    for (const GameSpec* game : games) {
        const ErrorOr<Recording> recording = record(stage, *game);
        const Error error = recording ? time_playback(stage, *game, *recording) : recording.error();
        if (error) stage.print(error.message());
        if (error == stopped) return;
    }
    stage.print("A game keeps 33 FPS while its frames take 30 ms or less.");
}
