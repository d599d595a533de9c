#include <algorithm>
#include <deque>
#include <set>

#include "tests/unit/dstar/test_party.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"
#include "tests/unit/support/test_screen.h"

using namespace dstar;

namespace {

// Returns how many frames it lasted.
int play_out(Dstar& game, bool by_bot, int frames_max) {
    int frame = 0;
    for (; frame < frames_max && !game.over(); ++frame) {
        TestOutput output;
        game.step({{by_bot ? game.bot() : Controls{}}}, output);
        REQUIRE(output.sent.empty());
    }
    return frame;
}

void mutate(std::vector<uint8_t>& bytes, Random& random) {
    constexpr uint8_t edges[] = {0, 1, 0x7F, 0x80, 0xFF};
    for (int changes = random.between(1, 4); changes > 0 && !bytes.empty(); --changes) {
        const int at = random.below(bytes.size());
        switch (random.below(8)) {
            case 0: bytes.resize(at); break;
            case 1: bytes.resize(random.below(datagram_bytes_max), random.next()); break;
            case 2: bytes[min<size_t>(3, bytes.size() - 1)] = random.below(14); break;  // The kind.
            case 3:
            case 4: bytes[at] = edges[random.below(sizeof edges)]; break;
            default: bytes[at] = random.next();
        }
    }
    bytes.shrink_to_fit();
}

// Written afresh, so that it is not thrown out as stale, and now and then inside another message.
std::vector<uint8_t> mangled(const TestNetwork::Packet& packet, Random& random) {
    const Message message = *parse_message(packet.payload);
    const int wrapping = random.below(8);
    const Kind kind = wrapping == 0 ? Kind::broadcast : wrapping == 1 ? Kind::forwarded : message.kind;
    MessageWriter writer(kind, message.sender, random.next());
    if (wrapping == 1) writer.add(packet.from);
    writer.bytes(wrapping < 2 ? message.whole : message.body);
    std::vector<uint8_t> bytes(writer.written().begin(), writer.written().end());
    mutate(bytes, random);
    return bytes;
}

}  // namespace

TEST_CASE("with no card there are three robots at once, and an idle player loses") {
    Dstar game(setup_for(1, Pilot::human, false));
    play_out(game, false, 1);
    CHECK(count_if(game.shown().battle.ships, [](const Ship& ship) { return ship.alive; }) == 4);
    play_out(game, false, 900 * second);
    CHECK(game.over());
    CHECK(game.score() == 0);
    CHECK(game.outcome() == "fell in wave 1");
}

SOAK_CASE("the bot wins in the first wave, and finds the last much more dangerous") {
    const int games = quick_or_soak(4, 100);
    int early_kills = 0;
    int early_deaths = 0;
    int late_deaths = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Setup setup = setup_for(seed, Pilot::human, false);
        Dstar early(setup);
        play_out(early, true, 40 * second);
        early_kills += early.shown().battle.ships[0].score.kills;
        early_deaths += early.shown().battle.ships[0].score.deaths;
        setup.choices.set(option::wave, Campaign::waves);
        Dstar late(setup);
        play_out(late, true, 40 * second);
        late_deaths += late.shown().battle.ships[0].score.deaths;
    }
    CHECK(early_kills > 4 * games);
    CHECK(late_deaths > 2 * early_deaths);
}

TEST_CASE("the last kill of the last wave wins") {
    Dstar game(setup_for(1, Pilot::human, false));
    play_out(game, false, 1);
    Battle battle = game.shown().battle;
    Campaign campaign(1, Campaign::waves);
    for (int kills = campaign.kills_wanted(); kills > 0; --kills) {
        CHECK_FALSE(campaign.ended());
        campaign.count_death(battle, battle.ships[1].tag, battle.ships[0].tag);
    }
    CHECK(campaign.won());
    CHECK(campaign.score() == 10 * 900 + 500 + 3 * 5000);
}

TEST_CASE("a dive kills a pilot who does nothing, but not one who pulls out") {
    for (const bool by_bot : {false, true}) {
        Setup setup = setup_for(2, Pilot::human, false);
        setup.choices.set(option::dive, true);
        Dstar game(setup);
        play_out(game, by_bot, 9 * second);
        CHECK(game.shown().battle.ships[0].alive == by_bot);
    }
}

TEST_CASE("a campaign gives way to a match while there is another player, whose coming and going are announced") {
    Party party;
    Machine& first = party.add(Pilot::human, "");
    party.run(6 * second);
    CHECK(first.robots() == 3);
    Machine& visitor = party.add(Pilot::robot, "");
    party.run(second);
    CHECK(first.world().campaign() == nullptr);
    CHECK(first.reported("robot 2 has arrived") == 1);
    CHECK(first.reported("2 players") == 1);
    CHECK(visitor.reported("2 players") == 1);
    visitor.game.leave(visitor.output);
    visitor.flush(party.network);
    party.machines.pop_back();
    party.run(2);
    CHECK(first.robots() == 3);
    CHECK(first.game.shown().battle.ships.size() == 4);
    CHECK(first.reported("1 players") == 2);
    CHECK(first.reported("robot 2 has left") == 1);
}

TEST_CASE("alone on a network, the campaign ends like any game") {
    Party party;
    const Machine& machine = party.add(Pilot::human, "");
    for (int seconds = 0; seconds < 900 && !machine.game.over(); ++seconds) party.run(second);
    CHECK(machine.game.over());
    CHECK(machine.game.outcome() == "fell in wave 1");
}

TEST_CASE("a campaign keeps its score through a visit, and its own steps replay it with no network") {
    Party party;
    Machine& host = party.add(Pilot::human, "");
    host.by_bot = true;
    party.run(30 * second);
    Machine& visitor = party.add(Pilot::robot, "");
    while (!host.game.has_company()) party.run(1);
    const uint32_t score = host.game.score();
    REQUIRE(score > 0);
    party.run(40 * second);
    CHECK(host.game.lan().kills() > 0);
    CHECK(host.game.score() == score);
    visitor.game.leave(visitor.output);
    visitor.flush(party.network);
    party.machines.pop_back();
    party.run(20 * second);
    CHECK_FALSE(host.game.has_company());

    Dstar replay(setup_for(1, Pilot::human, false));
    TestOutput output;
    for (const Controls& controls : host.controls_alone) replay.step({{controls}}, output);
    CHECK(replay.digest() == host.game.digest());
    CHECK(replay.score() > score);
    CHECK(replay.score() == host.game.score());
}

TEST_CASE("in a storm, every machine reports the same kills") {
    Party party;
    party.network.weather = TestNetwork::storm;
    Choices choices;
    choices.set(option::game, Contest::match);
    choices.set(option::robots, false);
    const Machine& hunter = party.add(Pilot::automatic, "hunter", choices);
    const Machine& duck = party.add(Pilot::robot, "duck");
    party.run(50 * second);
    while (!duck.game.shown().battle.ships[0].alive) party.run(1);
    const int kills = hunter.game.lan().session().me().score.kills;
    CHECK(kills >= 2);
    CHECK(hunter.reported("hunter shot down duck") == kills);
    CHECK(duck.reported("hunter shot down duck") == kills);
    CHECK(hunter.game.score() == 100 * kills);
}

TEST_CASE("off a shared subnet, each player is sent a status every third frame, and a third of them in each frame") {
    constexpr int others = 6;
    Party party;
    for (int host = 0; host <= others; ++host) {
        Setup setup = setup_for(host + 1, Pilot::robot, true);
        setup.peer = TestNetwork::endpoint(0, 1).address;
        party.network.attach(party.machines.emplace_back(setup, TestNetwork::endpoint(host, 1)).endpoint);
    }
    party.run(12 * second);
    REQUIRE(party.machines[0].game.lan().players() == others + 1);
    std::set<uint32_t> told;
    for (int frame = 0; frame < Session::status_period; ++frame) {
        party.run(1);
        const size_t before = told.size();
        for (const TestNetwork::Packet& packet : party.network.sent)
            if (packet.from == party.machines[0].endpoint &&
                parse_message(packet.payload)->kind == Kind::current_status)
                CHECK(told.insert(packet.to.address.value).second);
        CHECK(told.size() - before <= 3);
    }
    CHECK(told.size() == others);
}

TEST_CASE("a ship's status is laid out as the protocol says") {
    Ship ship;
    ship.launch({{1, -2, 3}});
    ship.turn = {-1, 2};
    ship.aim = {3, -4};
    ship.roll = -1;
    ship.lock = 0x01020304;
    ship.bullets_fired = 200;
    ship.calls_made = 7;
    ship.call = Call::attack;
    ship.missiles.push_back({0x0506, {4, 5, 6}, {-1, 0, 0}, 0x0708090A, true, 0x0123});
    const uint8_t wanted[] = {
        // clang-format off
        9,  0, 1, 0, 0,  0xFF, 0xFE, 0, 0,  0, 3, 0, 0,  0, 0, 0, 0, 0x40, 0,  0, 0, 0x40, 0, 0, 0,
        0xFF, 2,  3, 0xFC,  0xFF,  64,  100,  1, 2, 3, 4,  200, 7, 2,
        5, 6,  0, 4, 0, 0,  0, 5, 0, 0,  0, 6, 0, 0,  0xC0, 0, 0, 0, 0, 0,  7, 8, 9, 10,  1,  1, 0x23,
        // clang-format on
    };
    uint8_t buffer[ship_status_bytes_max];
    ByteWriter writer(buffer, ByteOrder::big);
    write_status(writer, ship);
    CHECK(same_bytes(writer.written(), wanted));

    Ship heard;
    for (size_t size = 0; size < sizeof wanted; ++size)
        CHECK(read_status(Bytes(wanted).first(size), heard) == (size == 39));
    REQUIRE(read_status(wanted, heard));
    CHECK(heard.pose.position == ship.pose.position);
    CHECK(heard.aim == ship.aim);
    CHECK(heard.missiles[0].fuel == 0x0123);
}

SOAK_CASE("mangled copies of real traffic, from the right senders, never upset a game or its text") {
    Party party;
    Choices choices;  // Short matches, so that there are standings to mangle.
    choices.set(option::game, Contest::match);
    choices.set(option::kills, 1);
    for (int player = 0; player < 5; ++player) party.add(Pilot::automatic, "", choices);
    party.run(8 * second);
    Random random(1);
    TestDisplay display;
    std::vector<TestNetwork::Packet> corpus;
    std::set<Kind> kinds;
    for (int frame = 0; frame < quick_or_soak(40, 4000) * second; ++frame) {
        party.run(1);
        for (const TestNetwork::Packet& packet : party.network.sent) {
            // Status would crowd out the rarer kinds.
            const Optional<Message> message = parse_message(packet.payload);
            if (!message || (message->kind == Kind::current_status && !random.chance(1, 8))) continue;
            kinds.insert(message->kind);
            (corpus.size() < 64 ? corpus.emplace_back() : corpus[random.below(corpus.size())]) = packet;
        }
        if (corpus.empty()) continue;
        std::deque<std::vector<uint8_t>> payloads;
        std::vector<Datagram> datagrams;
        for (int count = 0; count < 12; ++count) {
            const TestNetwork::Packet& packet = corpus[random.below(corpus.size())];
            payloads.push_back(mangled(packet, random));
            datagrams.push_back({packet.from, payloads.back()});
        }
        Machine& victim = party.machines[frame % party.machines.size()];
        victim.step(party.network, datagrams);
        if (frame % 8 != 0) continue;
        victim.game.draw(display.canvas);
        display.present();
    }
    CHECK((kinds.contains(Kind::match) && kinds.contains(Kind::drone_status)));
    party.run(30 * second);
    CHECK(party.all_within(
        10 * second, [&](const Machine& machine) { return machine.match().seed == party.machines[0].match().seed; }));
    for (const Machine& machine : party.machines) {
        CHECK(machine.game.lan().players() == 5);
        for (const std::string& line : machine.output.reports) REQUIRE(std::ranges::all_of(line, is_printable));
    }
}
