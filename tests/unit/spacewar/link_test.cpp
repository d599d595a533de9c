#include "tests/unit/spacewar/setups.h"

namespace spacewar {
namespace {

using Payload = std::vector<uint8_t>;
using Reports = std::vector<std::string>;

constexpr size_t version_offset = 6;

Endpoint endpoint_of(size_t machine) { return {{0x0A000001 + static_cast<uint32_t>(machine)}, udp_port}; }

Payload encoded(const Message& message) {
    Array<uint8_t, Message::bytes_max> buffer;
    const Bytes bytes = encode(message, buffer);
    return {bytes.begin(), bytes.end()};
}

// Machines whose bots play over a wire that loses, repeats and delays datagrams.
struct Lan {
    struct Flight {
        int due;
        size_t to;
        Endpoint from;
        Payload payload;
    };

    Running& add(const char* options, IpAddress peer = {}, StringView name = {}) {
        const Setup setup{random.next(), choose(options), true, peer, name};
        machines.push_back(std::make_unique<Running>(setup));
        return *machines.back();
    }

    void carry(size_t from, TestOutput::Sent& sent) {
        if (from == other_version) ++sent.payload[version_offset];
        for (size_t to = 0; to < machines.size(); ++to) {
            if (to == from || (sent.to != endpoint_of(to) && sent.to.address != broadcast_address)) continue;
            for (int copies = 1 + random.chance(repeat_percent, 100); copies > 0; --copies)
                if (!random.chance(loss_percent, 100))
                    flights.push_back({now + random.between(0, delay_max), to, endpoint_of(from), sent.payload});
        }
    }

    void step_machine(size_t index) {
        Running& machine = *machines[index];
        std::vector<Datagram> arrived;
        for (const Flight& flight : flights)
            if (flight.to == index && flight.due <= now) arrived.push_back({flight.from, flight.payload});
        machine.game.step({{{machine.game.bot()}}, {endpoint_of(index).address, {}}, arrived}, machine.output);
        std::erase_if(flights, [&](const Flight& flight) { return flight.to == index && flight.due <= now; });
        for (TestOutput::Sent& sent : machine.output.sent) carry(index, sent);
        machine.output.sent.clear();
    }

    void run(int frames) {
        for (const int end = now + frames; now < end; ++now)
            for (size_t index = 0; index < machines.size(); ++index) step_machine(index);
    }

    void run_to_end() {
        while (now < 4 * frames_in(900) && find_if(Span<std::unique_ptr<Running>>(machines),
                                                   [](const auto& machine) { return !machine->game.over(); }))
            run(1);
    }

    Random random{0};
    int loss_percent = 0;
    int repeat_percent = 0;
    int delay_max = 0;  // Frames.
    size_t other_version = SIZE_MAX;
    int now = 0;
    std::vector<std::unique_ptr<Running>> machines{};
    std::vector<Flight> flights{};
};

struct Pair : Lan {
    Pair() { run(20); }

    Running& host = add("mode=host");
    Running& guest = add("mode=join");
};

SOAK_CASE("a linked match ends the same on both machines, despite loss, duplicates and reordering") {
    for (int seed = 0; seed < quick_or_soak(8, 300); ++seed) {
        CAPTURE(seed);
        Lan lan{.random = Random(seed), .loss_percent = seed % 4 * 15, .repeat_percent = 20, .delay_max = 7};
        const Running& host = lan.add(seed % 2 == 0 ? "mode=host rounds=3" : "mode=host rules=3060 level=5");
        const Running& guest = lan.add("mode=join pace=original", seed % 3 == 0 ? endpoint_of(0).address : IpAddress{});
        lan.run_to_end();
        REQUIRE(host.game.match().over());
        REQUIRE(guest.game.match().over());
        CHECK(host.game.match().digest() == guest.game.match().digest());
        CHECK(host.game.outcome() == host.game.match().verdict().view());
        CHECK(guest.game.outcome() == host.game.outcome());
        CHECK(host.output.reports == Reports{"1 players", "2 players", "1 players"});
        CHECK(guest.output.reports == host.output.reports);
    }
}

TEST_CASE("on a good link no frame waits, and the odd lost datagram costs none") {
    Pair pair;
    const int before = pair.host.game.match().arena().frame;
    for (int frame = 0; frame < 100; ++frame) {
        pair.loss_percent = frame % 10 == 0 ? 100 : 0;
        pair.run(1);
    }
    CHECK(pair.host.game.match().arena().frame == before + 100);
}

TEST_CASE("a tap made while waiting is played after the input delay") {
    Lockstep lockstep;
    lockstep.steer({});
    lockstep.steer(pressing(Helm::fire));
    Message moves;
    while (moves.moves.try_push_back({})) continue;
    REQUIRE(lockstep.read(moves));
    for (uint32_t frame = 0; frame < 10; ++frame) {
        lockstep.steer({});
        CHECK((*lockstep.next_frame())[0].presses(Helm::fire) == (frame == Lockstep::input_delay + 1));
        lockstep.record(0);
    }
}

TEST_CASE("a desync ends the match on both machines") {
    Pair pair;
    pair.guest.game.match().arena().ships[0].body.position.x += Fixed::from_raw(1);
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
        Lan lan{.other_version = odd_one};
        const Running& host = lan.add("mode=host");
        const Running& guest = lan.add("mode=join");
        lan.run(frames_in(2));
        CHECK_FALSE(host.game.over());
        if (odd_one == 0) CHECK(guest.game.outcome() == "the other machine has another version");
        else CHECK(host.output.reports == Reports{"1 players", "turned away a player with another version"});
    }
}

TEST_CASE("a guest with two hosts plays one, and leaves the other free for the next") {
    Lan lan;
    for (const char* options : {"mode=host", "mode=host", "mode=join"}) lan.add(options);
    lan.run(30);
    CHECK(lan.machines[1]->output.reports.size() == 1);
    lan.add("mode=join");
    lan.run(30);
    for (const auto& machine : lan.machines) CHECK(machine->output.reports.back() == "2 players");
}

TEST_CASE("of two guests who answer at once, the second is told that the host is taken") {
    Lan lan;
    for (const char* options : {"mode=host", "mode=join", "mode=join"}) lan.add(options);
    lan.run(30);
    CHECK(lan.machines[1]->output.reports.back() == "2 players");
    CHECK(lan.machines[2]->game.outcome() == "the host is in a match");
    CHECK_FALSE(lan.machines[0]->game.over());
}

TEST_CASE("each machine learns the other player's name, despite loss") {
    Lan lan{.loss_percent = 30};
    const Running& host = lan.add("mode=host", {}, "Ada");
    const Running& guest = lan.add("mode=join");
    lan.run(frames_in(10));
    for (const Running* machine : {&host, &guest}) {
        const Pilots pilots = machine->game.pilots();
        CHECK(pilot_of(machine->game.match(), 0, pilots) == "Ada");
        CHECK(pilot_of(machine->game.match(), 1, pilots) == (machine == &host ? "guest" : "you"));
    }
}

TEST_CASE("without a network card, linked play says so") {
    const Running running({.choices = choose("mode=host")});
    CHECK(running.game.over());
    CHECK(running.game.outcome() == "no network card");
}

TEST_CASE("a flood of greetings gets two answers a frame") {
    Running host({.choices = choose("mode=host"), .has_network = true});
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
    while (moves.moves.try_push_back(pressing(Helm::left, Helm::hyperspace))) continue;
    const Payload samples[] = {
        encoded({}), encoded(moves), encoded({.kind = Message::Kind::goodbye, .ending = Ending::desync}),
        encoded({.kind = Message::Kind::welcome, .seed = 3, .choices = choose("mode=host level=9")}),
        encoded({.kind = Message::Kind::name, .name = "Ada Lovelace"})};
    Random random;
    int accepted = 0;
    const int trials = quick_or_soak(20'000, 2'000'000);
    for (int trial = 0; trial < trials; ++trial) {
        const Payload payload = mangled(samples[trial % std::size(samples)], random);
        const Optional<Message> message = decode(payload);
        if (!message || message->version != spec.rules_version) continue;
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
        const Running& host = lan.add("mode=host");
        const Running& guest = lan.add("mode=join");
        lan.run(stranger ? 30 : 0);
        for (int frame = 0; frame < 100; ++frame) {
            for (Lan::Flight flight : std::vector(lan.flights)) {
                flight.payload = mangled(flight.payload, lan.random);
                flight.due = lan.now;
                if (stranger) flight.from = endpoint_of(9);
                lan.flights.push_back(flight);
            }
            lan.run(1);
        }
        if (!stranger) continue;
        CHECK(host.game.match().arena().frame > 100);
        CHECK_FALSE(guest.game.over());
    }
}

}  // namespace
}  // namespace spacewar
