// Plays every game under the sanitizers, beside a twin that is never drawn and never asked what its bot would do.
#include <cstring>

#include "games/catalogue.h"
#include "tests/unit/every_game/random_play.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

namespace {

GameMemory memories[2];

enum class Player : uint8_t { random, bot, by_turns };

// Each twin finds different rubbish in its memory, as it would after another game.
Game& start_in(GameMemory& memory, int rubbish, const GameSpec& spec, const Setup& setup) {
    std::memset(memory.bytes, rubbish, sizeof memory.bytes);
    return *spec.start(memory, setup);
}

bool is_within_limits(const TestOutput& output, bool online) {
    const auto too_long = [](const TestOutput::Sent& sent) { return sent.payload.size() > datagram_bytes_max; };
    const auto tuneless = [](const Cue* cue) { return cue->notes.empty() || cue->volume > 100; };
    return (online || output.sent.empty()) && count_if(output.sent, too_long) == 0 &&
           count_if(output.played, tuneless) + count_if(output.sustained, tuneless) == 0;
}

class Twins {
public:
    Twins(const GameSpec& spec, const Setup& setup)
        : spec_(spec),
          online_(setup.has_network),
          watched_(start_in(memories[0], 0x00, spec, setup)),
          unwatched_(start_in(memories[1], 0xA5, spec, setup)),
          random_(setup.seed),
          hands_{{spec, setup.choices, 0}, {spec, setup.choices, 1}} {}

    // Returns how many frames the game lasted.
    int play(Player player, int frames_max, Span<TestDisplay> displays) {
        constexpr int run_frames = 4;  // Frames are drawn in runs, since the canvas works from what changed.
        const int frames_between_moves = 2 << random_.below(6);
        int frame = 0;
        for (; frame < frames_max && !watched_.over(); ++frame) {
            CAPTURE(frame);
            step(player == Player::bot || (player == Player::by_turns && frame / 200 % 2 == 0), frames_between_moves);
            if (frame / run_frames % 16 == 0 || watched_.over()) draw(displays);
        }
        TestOutput farewell;
        watched_.leave(farewell);
        CHECK(is_within_limits(farewell, online_));
        CHECK(watched_.outcome() == unwatched_.outcome());
        for (TestDisplay& display : displays) display.present();
        return frame;
    }

private:
    void step(bool bot_plays, int frames_between_moves) {
        Input input;
        for (int player = 0; player < players_max; ++player)
            input.players[player] = hands_[player].next(random_, frames_between_moves);
        const Controls bot = watched_.bot();
        if (bot_plays) input.players[0] = bot;
        Datagram datagram;
        if (online_) {
            datagram = junk_.next(random_, spec_.udp_port);
            input.datagrams = {&datagram, static_cast<size_t>(random_.below(2))};
            input.link = Junk::link;
        }

        TestOutput outputs[2];
        watched_.step(input, outputs[0]);
        unwatched_.step(input, outputs[1]);
        REQUIRE(watched_.digest() == unwatched_.digest());
        REQUIRE((watched_.score() == unwatched_.score() && watched_.over() == unwatched_.over()));
        REQUIRE(is_within_limits(outputs[0], online_));
        junk_.overhear(outputs[0], random_);
    }

    void draw(Span<TestDisplay> displays) {
        for (TestDisplay& display : displays) {
            watched_.draw(display.canvas);
            display.present();
        }
    }

    const GameSpec& spec_;
    bool online_;
    Game& watched_;
    Game& unwatched_;
    Random random_;
    RandomHand hands_[players_max];
    Junk junk_;
};

// The first three games are on the default options.
Setup random_setup(const GameSpec& spec, uint32_t seed) {
    Random random(~seed);
    Setup setup{.seed = seed, .choices = seed < 3 ? Choices{} : random_choices(spec, random)};
    setup.has_network = spec.networked.holds(setup.choices) && random.chance(3, 4);
    if (setup.has_network && random.chance(1, 3)) setup.peer = {Junk::link.address.value + 1};
    return setup;
}

}  // namespace

SOAK_CASE("any options and input are survived, and neither drawing nor the bot changes a game") {
    TestDisplay displays[] = {TestDisplay(), TestDisplay({640, 480, 640})};
    for (const GameSpec* spec : all_games()) {
        CAPTURE(spec->name);
        uint32_t seed = 0;
        for (int frames_left = quick_or_soak(10'000, 1'000'000); frames_left > 0; ++seed) {
            CAPTURE(seed);
            const Setup setup = random_setup(*spec, seed);
            Twins twins(*spec, setup);
            const int frames = twins.play(static_cast<Player>(seed % 3), quick_or_soak(600, 10'000), displays);
            const bool lacks_network = spec->networked.holds(setup.choices) && !setup.has_network;
            REQUIRE((frames > 0 || lacks_network));
            frames_left -= frames;
        }
    }
}

TEST_CASE("in the games that two take turns at, each lost life but the last ends a turn") {
    for (const char* name : {"invaders", "asteroids", "battlezone"}) {
        const GameSpec* spec = find_game(name);
        if (spec == nullptr) continue;  // Left out of GAMES.
        CAPTURE(name);
        Game& game = *spec->start(memories[0], {.seed = 3});
        int turns = 0;
        for (int frame = 0; frame < 100'000 && !game.over(); ++frame) {
            const bool was_dying = game.dying();
            TestOutput output;
            game.step({}, output);
            turns += was_dying && !game.dying() && !game.over() ? 1 : 0;
        }
        CHECK(turns == 2);
    }
}
