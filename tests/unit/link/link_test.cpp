#include "tests/unit/link/test_lan.h"
#include "tests/unit/link/tug.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

namespace linked {

extern const GameSpec spec, newer_spec, other_spec;
constinit const GameSpec spec = tug::declare<spec>("tug", 1);
constinit const GameSpec newer_spec = tug::declare<newer_spec>("tug", 2);
constinit const GameSpec other_spec = tug::declare<other_spec>("gut", 1);

namespace {

using tug::Move;
using tug::Tug;

Payload encoded(const Message& message) {
    Array<uint8_t, Message::bytes_max> buffer;
    const Bytes bytes = Wire(spec).encode(message, buffer);
    return {bytes.begin(), bytes.end()};
}

Controls pressing(Move move, int8_t axis_x = 0, int8_t axis_y = 0) {
    return {Controls::bit(move), Controls::bit(move), axis_x, axis_y};
}

int lit_by(const Machine& machine, Rect area) {
    TestDisplay display;
    machine.game.draw(display.canvas);
    display.present();
    return display.screen.count_lit(area);
}

struct Pair : Lan {
    Pair() { run(20 + get_ready_frames); }

    Machine& host = add(spec, "mode=host");
    Machine& guest = add(spec, "mode=join");
};

SOAK_CASE("a linked match ends the same on both machines, despite loss, duplicates and reordering") {
    for (int seed = 0; seed < quick_or_soak(8, 300); ++seed) {
        CAPTURE(seed);
        Lan lan{.random = Random(seed), .loss_percent = seed % 4 * 15, .repeat_percent = 20, .delay_max = 7};
        const Machine& host = lan.add(spec, seed % 2 == 0 ? "mode=host seconds=10" : "mode=host");
        const Machine& guest = lan.add(spec, "mode=join", seed % 3 == 0 ? endpoint_of(0).address : IpAddress{});
        lan.run_to_end();
        REQUIRE(host.as<Tug>().over());
        REQUIRE(guest.as<Tug>().over());
        CHECK(host.as<Tug>().digest() == guest.as<Tug>().digest());
        CHECK(host.game.outcome() == host.as<Tug>().outcome());
        CHECK(guest.game.outcome() == host.game.outcome());
        CHECK(host.output.reports == Reports{"1 players", "2 players", "1 players"});
        CHECK(guest.output.reports == host.output.reports);
    }
}

TEST_CASE("on a good link no frame waits, and the odd lost datagram costs none") {
    Pair pair;
    const int before = pair.host.as<Tug>().frame;
    for (int frame = 0; frame < 100; ++frame) {
        pair.loss_percent = frame % 10 == 0 ? 100 : 0;
        pair.run(1);
    }
    CHECK(pair.host.as<Tug>().frame == before + 100);
}

TEST_CASE("a tap made while waiting is played after the input delay") {
    Lockstep lockstep;
    lockstep.steer({});
    lockstep.steer(pressing(Move::pull));
    Message moves;
    while (moves.moves.try_push_back({})) continue;
    REQUIRE(lockstep.read(moves));
    for (uint32_t frame = 0; frame < 10; ++frame) {
        lockstep.steer({});
        CHECK((*lockstep.next_frame())[0].presses(Move::pull) == (frame == Lockstep::input_delay + 1));
        lockstep.record(0);
    }
}

TEST_CASE("a desync ends the match on both machines") {
    Pair pair;
    pair.guest.as<Tug>().position += 1;
    pair.run(5);
    CHECK(pair.host.game.outcome() == "the two machines fell out of step");
    CHECK(pair.guest.game.outcome() == "the two machines fell out of step");
}

TEST_CASE("a cut cable ends the match after five seconds, and a shorter break does not") {
    Pair pair;
    pair.loss_percent = 100;
    pair.run(frames_in(4.5));
    pair.loss_percent = 0;
    pair.run(10);
    CHECK_FALSE(pair.host.game.over());
    pair.loss_percent = 100;
    pair.run(frames_in(5.3));
    CHECK(pair.host.game.outcome() == "lost the other player");
    CHECK(pair.guest.game.outcome() == "lost the other player");
    CHECK(pair.host.output.reports == Reports{"1 players", "2 players", "1 players", "lost the other player"});
}

TEST_CASE("quitting tells the other machine at once") {
    Pair pair;
    pair.guest.game.leave(pair.guest.output);
    CHECK(pair.guest.game.outcome().empty());
    pair.run(2);
    CHECK(pair.host.game.outcome() == "the other player left");
}

TEST_CASE("a guest gives up on a host of another version, and a host turns such a guest away") {
    for (const size_t odd_one : {0, 1}) {
        Lan lan;
        const Machine& host = lan.add(odd_one == 0 ? newer_spec : spec, "mode=host");
        const Machine& guest = lan.add(odd_one == 1 ? newer_spec : spec, "mode=join");
        lan.run(frames_in(2));
        CHECK_FALSE(host.game.over());
        CHECK(guest.game.outcome() == "the other machine has another version");
        CHECK(host.output.reports == Reports{"1 players", "turned away a player with another version"});
    }
}

TEST_CASE("a guest with two hosts plays one, and leaves the other free for the next") {
    Lan lan;
    for (const char* options : {"mode=host", "mode=host", "mode=join"}) lan.add(spec, options);
    lan.run(30);
    CHECK(lan.machines[1]->output.reports.size() == 1);
    lan.add(spec, "mode=join");
    lan.run(30);
    for (const auto& machine : lan.machines) CHECK(machine->output.reports.back() == "2 players");
}

TEST_CASE("of two guests who answer at once, the second is told that the host is taken") {
    Lan lan;
    for (const char* options : {"mode=host", "mode=join", "mode=join"}) lan.add(spec, options);
    lan.run(30);
    CHECK(lan.machines[1]->output.reports.back() == "2 players");
    CHECK(lan.machines[2]->game.outcome() == "the host is in a match");
    CHECK_FALSE(lan.machines[0]->game.over());
}

TEST_CASE("both machines show each name that was given, despite loss") {
    Lan lan{.loss_percent = 30};
    lan.add(spec, "mode=host", {}, "Ada");
    lan.add(spec, "mode=join");
    lan.run(frames_in(10));
    for (const auto& machine : lan.machines) {
        CHECK(lit_by(*machine, {0, 560, 200, 40}) < 200 * 40);  // The game fills that with the colour of the name.
        CHECK(lit_by(*machine, {600, 560, 200, 40}) == 200 * 40);
        CHECK(lit_by(*machine, {8, 576, 24, 16}) > 0);
    }
}

TEST_CASE("the guest plays with the host's seed and options, but keeps its personal ones") {
    Lan lan;
    const Machine& host = lan.add(spec, "mode=host seconds=10");
    const Machine& guest = lan.add(spec, "mode=join rope=off");
    lan.run(20);
    const Setup& setup = guest.as<Tug>().setup;
    CHECK(setup.seed == host.as<Tug>().setup.seed);
    CHECK(setup.choices[tug::seconds] == 10);
    CHECK_FALSE(setup.choices[tug::rope]);
    CHECK(setup.own_player == 1);
    CHECK(host.as<Tug>().setup.own_player == 0);
}

TEST_CASE("both games get the host's controls first, with the axes and any declared action, and no other") {
    Pair pair;
    pair.host.controls = pressing(Move::heave, -127, 5);
    pair.guest.controls = pressing(Move::pull, 0, 127);
    pair.guest.controls->press(7);
    pair.run(10);
    for (const auto& machine : pair.machines) {
        CHECK(machine->as<Tug>().last_moves[0] == pressing(Move::heave, -127, 5));
        CHECK(machine->as<Tug>().last_moves[1] == pressing(Move::pull, 0, 127));
    }
}

TEST_CASE("a lobby stands in for the game until the other machine is found") {
    Lan lan;
    const Machine& host = lan.add(spec, "mode=host rope=off");
    lan.run(20);
    CHECK(host.as<Tug>().frame == 0);
    CHECK(lit_by(host, {0, 0, Canvas::width, 560}) > 0);
    lan.add(spec, "mode=join");
    lan.run(20);
    CHECK(host.as<Tug>().frame == 0);  // They are getting ready.
    lan.run(get_ready_frames);
    CHECK(host.as<Tug>().frame > 0);
    CHECK(lit_by(host, {0, 0, Canvas::width, 560}) == 0);
}

TEST_CASE("different games do not pair, even on one port") {
    Lan lan;
    lan.add(other_spec, "mode=host");
    lan.add(spec, "mode=join");
    lan.run(frames_in(3));
    for (const auto& machine : lan.machines) CHECK(machine->output.reports == Reports{"1 players"});
    lan.add(spec, "mode=host");
    lan.run(30);
    CHECK(lan.machines[1]->output.reports.back() == "2 players");
}

TEST_CASE("off the network, the game plays at once") {
    const auto memory = std::make_unique<GameMemory>();
    Game& game = *spec.start(*memory, {});
    TestOutput output;
    game.step({}, output);
    CHECK(dynamic_cast<Tug&>(game).frame == 1);
    CHECK(output.reports.empty());
}

TEST_CASE("without a network card, linked play says so") {
    const Machine running(spec, {.choices = choose(spec, "mode=host")});
    CHECK(running.game.over());
    CHECK(running.game.outcome() == "no network card");
}

TEST_CASE("a flood of greetings gets two answers a frame") {
    Machine host(spec, {.choices = choose(spec, "mode=host"), .has_network = true});
    const Payload hello = encoded({});
    const std::vector<Datagram> flood(32, {endpoint_of(1), hello});
    host.game.step({.link = {endpoint_of(0).address, {}}, .datagrams = flood}, host.output);
    CHECK(host.output.sent.size() == 2);
}

Payload mangled(Payload payload, Random& random) {
    for (int changes = random.below(4); changes > 0; --changes)
        payload[random.below(payload.size())] = random.chance(1, 2) ? random.next() : random.below(20);
    if (random.chance(1, 8)) payload.resize(random.below(80), random.next());
    return payload;
}

SOAK_CASE("the parser takes only what it could have written") {
    Message moves{.kind = Message::Kind::moves, .received = 9, .played = 7, .digest = 0xDEADBEEF, .first = 5};
    while (moves.moves.try_push_back(pressing(Move::heave, -9, 9))) continue;
    const Payload samples[] = {
        encoded({}), encoded(moves), encoded({.kind = Message::Kind::goodbye, .ending = Ending::desync}),
        encoded({.kind = Message::Kind::welcome, .seed = 3, .choices = choose(spec, "mode=host seconds=10")}),
        encoded({.kind = Message::Kind::name, .name = "Ada Lovelace"})};
    Random random;
    int accepted = 0;
    const int trials = quick_or_soak(20'000, 2'000'000);
    for (int trial = 0; trial < trials; ++trial) {
        const Payload payload = mangled(samples[trial % std::size(samples)], random);
        const Optional<Message> message = Wire(spec).decode(payload);
        if (!message || message->other_version) continue;
        ++accepted;
        REQUIRE(encoded(*message) == payload);
    }
    CHECK(accepted > trials / 5);
    CHECK(accepted < trials / 2);
}

SOAK_CASE("mangled datagrams from the other player never crash a match, and a stranger's never touch it") {
    for (int seed = 0; seed < quick_or_soak(30, 2000); ++seed) {
        const bool stranger = seed % 3 == 0;
        Lan lan{.random = Random(seed), .delay_max = 2};
        const Machine& host = lan.add(spec, "mode=host");
        const Machine& guest = lan.add(spec, "mode=join");
        lan.run(seed % 3 == 1 ? 0 : 30 + get_ready_frames);
        for (int frame = 0; frame < 100; ++frame) {
            for (Lan::Packet packet : std::vector(lan.packets)) {
                packet.payload = mangled(packet.payload, lan.random);
                packet.due = lan.now;
                if (stranger) packet.from = endpoint_of(9);
                lan.packets.push_back(packet);
            }
            lan.run(1);
        }
        if (!stranger) continue;
        CHECK(host.as<Tug>().frame > 100);
        CHECK_FALSE(guest.game.over());
    }
}

}  // namespace
}  // namespace linked
