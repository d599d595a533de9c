#include "cabinet/records/recording.h"

#include <cstdio>
#include <cstdlib>
#include <memory>

#include "cabinet/records/replay_cache.h"
#include "games/catalogue.h"
#include "games/lib/frame_time.h"
#include "games/lib/random.h"
#include "kernel/base/crc32.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"

namespace {

using Buffer = std::vector<uint8_t>;

const GameSpec& any_game() { return *all_games()[0]; }

Buffer record(const std::vector<Players>& frames, size_t room = 1 << 20, const GameSpec& game = any_game()) {
    Buffer buffer(room);
    Recorder recorder(buffer, game, {.seed = 77, .player_name = "Ada"});
    for (const Players& players : frames) recorder.add(players);
    buffer.resize(recorder.finish(120, 0xD16E57).size());
    return buffer;
}

// Stretches of stillness, single changes and wild ones.
std::vector<Players> random_frames(Random& random, int count) {
    std::vector<Players> frames;
    for (Players players{}; static_cast<int>(frames.size()) < count;) {
        Controls& controls = players[random.below(players_max)];
        switch (random.below(6)) {
            case 0: controls.press(random.below(actions_max)); break;
            case 1: controls.held &= random.next(); break;
            case 2: controls.pressed = random.next(); break;
            case 3: controls.axis_x += random.between(-4, 4); break;
            case 4: controls.axis_y += random.chance(1, 2) ? 3 : random.below(256); break;
            default: frames.insert(frames.end(), random.below(140), players);
        }
        frames.push_back(players);
        for (Controls& each : players) each.pressed = 0;
    }
    return frames;
}

void reseal(Buffer& bytes) {
    const Span<uint8_t> all = bytes;
    ByteWriter(all.subspan(all.size() - 4)).u32(crc32(all.first(all.size() - 4)));
}

}  // namespace

TEST_CASE("any inputs come back from a recording exactly") {
    Random random(1);
    for (int round = 0; round < 20; ++round) {
        const std::vector<Players> frames = random_frames(random, round * 300);
        const Buffer bytes = record(frames);
        const ErrorOr<Recording> recording = Recording::read(bytes, any_game());
        REQUIRE(recording);
        CHECK(recording->setup.seed == 77);
        CHECK(recording->setup.player_name == "Ada");
        CHECK(recording->frames == frames.size());
        CHECK(recording->score == 120);
        CHECK(recording->digest == 0xD16E57);
        Playback playback(*recording);
        for (const Players& players : frames) REQUIRE(playback.next() == players);
        CHECK_FALSE(playback.next());
    }
}

TEST_CASE("45 minutes of Asteroids fit in half of what can be kept") {
    const GameSpec& spec = *find_game("asteroids");
    const auto memory = std::make_unique<GameMemory>();
    Game* game = nullptr;
    std::vector<Players> frames;
    for (uint32_t seed = 0; frames.size() < size_t{45} * frames_in(60);) {
        if (game == nullptr || game->over()) game = spec.start(*memory, {.seed = ++seed});
        TestOutput output;
        game->step({frames.emplace_back(Players{game->bot()})}, output);
    }
    CHECK(record(frames).size() < ReplayCache::recording_bytes_max / 2);
}

TEST_CASE("half an hour of a mouse that never rests can be kept") {
    Random random(5);
    std::vector<Players> frames;
    Players players{};
    for (Point speed; frames.size() < size_t{30} * frames_in(60); frames.push_back(players)) {
        speed = {clamp(speed.x + random.between(-6, 6), -24, 24), clamp(speed.y + random.between(-6, 6), -24, 24)};
        Controls& hand = players[0];
        hand.axis_x = clamp(hand.axis_x + speed.x - hand.axis_x / 8, -Controls::axis_max, Controls::axis_max);
        hand.axis_y = clamp(hand.axis_y + speed.y - hand.axis_y / 8, -Controls::axis_max, Controls::axis_max);
        const uint32_t flipped = random.chance(1, 8) ? Controls::bit(random.below(12)) : 0;
        hand.held ^= flipped;
        hand.pressed = hand.held & flipped;
    }
    CHECK(record(frames).size() < ReplayCache::recording_bytes_max);
}

TEST_CASE("a recording can be taken, and then go on") {
    Random random(6);
    const std::vector<Players> frames = random_frames(random, 500);
    Buffer buffer(1 << 16);
    Recorder recorder(buffer, any_game(), {.seed = 77, .player_name = "Ada"});
    for (const Players& players : frames) {
        REQUIRE(!recorder.finish(0, 0).empty());
        recorder.add(players);
    }
    buffer.resize(recorder.finish(120, 0xD16E57).size());
    CHECK(buffer == record(frames));
}

TEST_CASE("a recording that outgrows its buffer gives nothing") {
    Random random(2);
    const std::vector<Players> frames = random_frames(random, 500);
    const size_t size = record(frames).size();
    CHECK(record(frames, size).size() == size);
    CHECK(record(frames, size - 1).empty());
}

TEST_CASE("a damaged, cut or foreign recording is refused in words") {
    Random random(3);
    Buffer bytes = record(random_frames(random, 200));
    for (size_t at = 0; at < bytes.size(); ++at) {
        CHECK(Recording::read(Bytes(bytes).first(at), any_game()).error().message() == "it is damaged");
        bytes[at] ^= 0x10;
        CHECK(Recording::read(bytes, any_game()).error().message() == "it is damaged");
        bytes[at] ^= 0x10;
    }
    GameSpec newer = any_game();
    ++newer.rules_version;
    CHECK(Recording::read(bytes, newer).error().message() == "it was made under other rules");
    CHECK(Recording::read(bytes, *all_games()[1]).error().message() == "it is of another game");
    ++bytes[4];
    reseal(bytes);
    CHECK(Recording::read(bytes, any_game()).error().message() == "it was made by another version of Phosphor");
}

SOAK_CASE("nonsense with a good checksum is refused, or plays to an end with options in range") {
    Random random(4);
    const Buffer good = record(random_frames(random, 100));
    for (int round = quick_or_soak(1500, 100000); round > 0; --round) {
        Buffer bytes(good.begin(), good.begin() + random.between(4, good.size()));
        for (int change = 0; change < 3; ++change) {
            const int at = random.below(bytes.size());
            bytes[at] = random.below(256);
        }
        if (round % 2 == 0 && bytes.size() > 4) bytes[4] = 1;  // The older format.
        reseal(bytes);
        const ErrorOr<Recording> recording = Recording::read(bytes, any_game());
        if (!recording) continue;
        for (const AnyOption* option : any_game().options) REQUIRE(!recording->setup.choices.word(*option).empty());
        size_t frames = 0;
        for (Playback playback(*recording); playback.next();) ++frames;
        REQUIRE(frames <= 2000 * bytes.size());  // The likeliest frame still costs something.
    }
}

// tests/system/test_cabinet.py runs this on recordings that it takes from the kernel.
TEST_CASE("a recording from the kernel ends in the same state" * doctest::skip()) {
    const GameSpec& spec = *find_game(std::getenv("PHOSPHOR_GAME"));
    Buffer bytes(1 << 16);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stdin));
    const ErrorOr<Recording> recording = Recording::read(bytes, spec);
    REQUIRE(recording);
    REQUIRE(recording->frames > 0);

    const auto memory = std::make_unique<GameMemory>();
    Game& game = *spec.start(*memory, recording->setup);
    TestOutput output;
    for (Playback playback(*recording); const auto players = playback.next();) game.step({*players}, output);
    CHECK(game.score() == recording->score);
    CHECK(game.digest() == recording->digest);
}
