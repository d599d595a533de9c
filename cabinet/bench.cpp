#include "cabinet/bench.h"

#include "cabinet/input_reader.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/title_card.h"
#include "kernel/platform.h"
#include "shell/console/console.h"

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

bool stop_asked() {
    PanelReader reader;
    while (const auto tap = reader.next_tap())
        if (tap->presses(Key::escape) || tap->presses(Key::q)) return true;
    return platform::restart_asked();
}

// The bot and the seed fix the recording, so it need not be stored, and the bot's thinking is not timed.
Optional<Recording> record(const GameSpec& game) {
    TitleCard card(game, {}, TitleCard::on_show);
    card.caption = "Recording the bot   [Esc] stop";
    Stage::show(card);

    Match match(game, bench_setup);
    match.quiet = true;
    Recorder recorder(buffer, game, bench_setup);
    for (uint32_t frame = 0; frame < bench_frames && !match.game().over(); ++frame) {
        if (stop_asked()) return {};
        const Players players = match.bot();
        recorder.add(players);
        match.step(players);
    }
    return Recording::read(recorder.finish(match.game().score(), match.game().digest()), game);
}

bool time_playback(const GameSpec& game, const Recording& recording) {
    Match match(game, recording.setup);
    match.quiet = true;
    const BotPlay picture(match);
    Stage::show(picture);  // The first picture is a change of screen, not a frame.

    Timing timing;
    for (Playback playback(recording); const auto players = playback.next();) {
        if (stop_asked()) return false;
        const uint32_t start = platform::timestamp();
        match.step(*players);
        Stage::show(picture);
        const uint32_t taken = platform::timestamp() - start;
        timing.total += taken;
        timing.slowest = max(timing.slowest, taken);
    }
    console::print("{:<12}{:7}{:10}{:10}  {:08x}{}", game.name, recording.frames,
                   in_milliseconds(timing.total / max(recording.frames, 1U)), in_milliseconds(timing.slowest),
                   match.game().digest(), match.game().digest() == recording.digest ? "" : " (not as recorded)");
    return true;
}

}  // namespace

void cabinet::bench(Span<const GameSpec* const> games) {
    const Stage stage;
    console::print("CPU:   {}", platform::describe(platform::Part::cpu));
    console::print("Video: {}", platform::describe(platform::Part::video));
    console::write_line("game         frames  ms/frame   slowest  end state", Colour::white);
    for (const GameSpec* game : games) {
        const auto recording = record(*game);
        if (recording && !recording->problem.empty()) {
            console::complain("{}: its bot's recording is too long", game->name);
        } else if (!recording || !time_playback(*game, *recording)) {
            console::print("bench stopped");
            return;
        }
    }
    console::print("A game keeps 33 FPS while its frames take 30 ms or less.");
}
