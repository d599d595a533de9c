// Whole matches: alone against robots, and between machines on a bad network.
#include "tests/unit/dstar/test_party.h"
#include "tests/unit/support/test.h"

using namespace dstar;

namespace {

constexpr int minute = Match::frames_a_minute;

Choices match_of(int kills, int minutes, Contest contest = Contest::match) {
    Choices choices;
    choices.set(option::game, contest);
    choices.set(option::kills, kills);
    choices.set(option::minutes, minutes);
    return choices;
}

// With no network card.
const Match& play_out(Dstar& game, bool by_bot) {
    for (int frame = 0; frame < 6 * minute && !game.shown().match.over(); ++frame) {
        TestOutput output;
        game.step({{by_bot ? game.bot() : Controls{}}}, output);
    }
    REQUIRE(game.shown().match.over());
    return game.shown().match;
}

bool is_over(const Machine& machine) { return machine.match().over(); }

// All that it has printed of results: every line of them, so that one which was later changed shows.
std::vector<std::string> results_of(const Machine& machine) {
    std::vector<std::string> lines;
    for (const std::string& line : machine.output.reports)
        if (line.ends_with(" wins") || line == "A draw" || line.find(": kills ") != std::string::npos)
            lines.push_back(line);
    return lines;
}

void gather(Party& party) {
    const auto has_joined = [&](const Machine& machine) {
        return machine.game.lan().players() == static_cast<int>(party.machines.size()) &&
               machine.game.lan().session().master() == party.machines[0].game.lan().session().master() &&
               machine.match().seed == party.machines[0].match().seed;
    };
    REQUIRE(party.all_within(30 * second, has_joined));
    party.run(second);
    REQUIRE(party.all_within(5 * second, has_joined));
}

Machine& master_of(Party& party) {
    return *std::ranges::find_if(party.machines, [](const Machine& machine) {
        return machine.running && machine.game.lan().session().role() == Role::master;
    });
}

std::vector<uint8_t> encoded(const Match& match) {
    MessageWriter writer(Kind::match, 100, 1);
    write_match(writer, match);
    const Bytes body = parse_message(writer.written())->body;
    return {body.begin(), body.end()};
}

}  // namespace

SOAK_CASE("robots fight one another to the kill limit, and seldom crash") {
    for (int seed = 1; seed <= quick_or_soak(2, 40); ++seed) {
        CAPTURE(seed);
        Dstar game(setup_for(seed, Pilot::human, false, "idle", match_of(5, 5)));
        const Match& match = play_out(game, false);
        REQUIRE(match.standings.size() == Drones::seats);
        CHECK(match.standings[0].kills >= 5);
        CHECK(is_drone(match.standings[0].tag));
        int crashes = 0;
        for (const Standing& pilot : match.standings) crashes += (is_drone(pilot.tag) ? pilot.deaths : 0) - pilot.kills;
        CHECK(crashes <= 2);
    }
}

TEST_CASE("a time limit ends a match on time, and the lasers then ask for a rematch among new planets") {
    Dstar game(setup_for(1, Pilot::human, false, "Ada", match_of(0, 1)));
    const Match first = play_out(game, true);
    CHECK(game.shown().frames_in_match == minute + Match::closing_frames);
    CHECK(game.outcome() == "Ada wins");
    CHECK(game.score() == 100U * first.standings[0].kills);
    const Vec3 station = game.shown().battle.space.station().centre;

    TestOutput output;
    Controls fire;
    fire.press(Move::laser);
    for (int frame = 1; frame < World::rematch_from_frame; ++frame) game.step({{fire}}, output);
    for (int frame = 0; frame < World::rematch_frames + second; ++frame) game.step({}, output);
    CHECK(game.shown().match.over());
    for (int frame = 0; frame < 2; ++frame) game.step({{fire}}, output);
    CHECK(game.shown().match.playing());
    CHECK(game.shown().battle.space.station().centre != station);
    CHECK(game.lan().session().me().score.kills == 0);
}

TEST_CASE("an ace's side wins a siege, whichever it is") {
    for (const Team team : {Team::red, Team::blue}) {
        Choices choices = match_of(10, team == Team::red ? 5 : 2, Contest::siege);
        choices.set(option::team, team);
        Dstar game(setup_for(3, Pilot::human, false, "", choices));
        const Match& match = play_out(game, true);
        CHECK(game.outcome() == (team == Team::red ? "Red destroyed the station" : "Blue held the station"));
        CHECK(game.shown().won);
        CHECK(count_if(match.standings, [](const Standing& pilot) { return pilot.team == Team::red; }) == 3);
    }
}

TEST_CASE("kills decide, then deaths; a team counts as one side") {
    Match match;
    match.standings.push_back({11, "Ada", Team::none, 4, 2});
    match.standings.push_back({12, "Bob", Team::none, 4, 2});
    CHECK(match.verdict() == "A draw");
    CHECK_FALSE(match.won_by(11));
    match.standings[0].deaths = 3;
    CHECK(match.verdict() == "Bob wins");
    match.standings.push_back({13, "Cy", Team::red, 3, 0});
    match.standings.push_back({14, "Di", Team::red, 2, 9});
    CHECK(match.verdict() == "Red team wins");
    CHECK((match.won_by(14) && !match.won_by(12)));
}

TEST_CASE("a newcomer's terms beat the defaults, robots give up their seats, and everybody has the same planets") {
    Party party;
    const Machine& bait = party.add(Pilot::robot, "");
    party.run(6 * second);
    party.add(Pilot::human, "");
    gather(party);
    CHECK(bait.robots() == Drones::seats - 2);
    Choices choices = match_of(10, 3, Contest::siege);
    choices.set(option::ship, Fighter::wasp);
    const Machine& asker = party.add(Pilot::human, "Ada", choices);
    gather(party);
    for (const Machine& machine : party.machines) {
        CHECK((machine.match().terms.siege() && machine.match().terms.minutes == 3));
        CHECK(machine.robots() == Drones::seats - 3);
        CHECK(machine.world().battle.find(asker.world().player().tag)->fighter == Fighter::wasp);
        for (size_t at = 0; at < Space::planets; ++at)
            CHECK(machine.world().battle.space.scenery[at].centre == bait.world().battle.space.scenery[at].centre);
    }
}

TEST_CASE("a call reaches the team and nobody else, and bullets and a warp show on other machines") {
    Party party;
    for (const Team team : {Team::red, Team::red, Team::blue}) {
        Choices choices = match_of(0, 5);
        choices.set(option::team, team);
        choices.set(option::robots, false);
        party.add(Pilot::human, "Ada", choices);
    }
    gather(party);
    Machine& caller = party.machines[0];
    caller.hand.press(Move::call_help);
    caller.hand.press(Move::bullet);
    Array<int, 3> calls{};
    for (int frame = 0; frame < 8; ++frame) {
        party.run(1);
        for (size_t at = 0; at < calls.size(); ++at)
            calls[at] += count_if(party.machines[at].world().events(),
                                  [](const Event& event) { return event.news == "Ada: Help me!"; });
    }
    CHECK((calls[0] == 1 && calls[1] == 1 && calls[2] == 0));
    const Battle& seen = party.machines[2].world().battle;
    CHECK(seen.bullets.size() == 1);
    caller.hand.press(Move::warp);
    party.run(8);
    CHECK(seen.find(caller.world().player().tag)->warping());
}

TEST_CASE("a rematch waits for every player, but not for ever") {
    Party party;
    Machine& keen = party.add(Pilot::human, "keen", match_of(1, 1));
    Machine& slow = party.add(Pilot::human, "slow", match_of(1, 1));
    gather(party);
    for (const bool both : {true, false}) {
        REQUIRE(party.all_within(2 * minute, is_over));
        party.run(2 * second);
        keen.hand.press(Move::laser);
        party.run(5 * second);
        CHECK(is_over(keen));
        slow.hand.press(Move::laser, both);
        CHECK(party.all_within(both ? second : World::rematch_frames,
                               [](const Machine& machine) { return !is_over(machine); }));
    }
}

TEST_CASE("a player who was cut off and won alone does not end the others' match") {
    Party party;
    for (int player = 0; player < Drones::seats; ++player) party.add(Pilot::human, "", match_of(5, 10));
    party.run(6 * second);
    const Endpoint far = TestNetwork::endpoint(1, 9);
    party.network.attach(far);
    Setup setup = setup_for(9, Pilot::automatic, true, "ace");
    setup.peer = party.machines[0].endpoint.address;
    const Machine& ace = party.machines.emplace_back(setup, far);
    gather(party);
    party.network.router_down = true;
    for (int frame = 0; frame < 2 * minute && !is_over(ace); ++frame) party.run(1);
    REQUIRE((is_over(ace) && !is_over(party.machines[0])));
    party.network.router_down = false;
    gather(party);
    CHECK(results_of(party.machines[0]).empty());
    CHECK(party.all_within(10 * second, [](const Machine& machine) { return machine.match().playing(); }));
}

SOAK_CASE("20 players with 20% loss print one and the same result, though the master is killed at the end") {
    // In the last second of play, while the last scores come in, and just as the result has been sent once.
    enum Moment : uint8_t { last_second, closing, declared };
    for (int seed = 0; seed < quick_or_soak(3, 60); ++seed) {
        CAPTURE(seed);
        const auto moment = static_cast<Moment>(seed % 3);
        Party party(seed);
        party.network.weather = TestNetwork::storm;
        const Choices choices = moment == last_second ? match_of(0, 1) : match_of(3, 1);
        party.add(Pilot::automatic, "", choices);
        party.run(6 * second);
        while (party.machines.size() < roster_max) party.add(Pilot::automatic, "", choices);
        gather(party);

        Machine& master = master_of(party);
        const auto has_sent_result = [&] {
            return is_over(master) && std::ranges::any_of(party.network.sent, [&](const TestNetwork::Packet& packet) {
                       return packet.from == master.endpoint && parse_message(packet.payload)->kind == Kind::match;
                   });
        };
        const int frames_left = moment == last_second ? 1 + seed % second : -second;
        for (int frame = 0; moment == declared ? !has_sent_result() : master.match().frames_left > frames_left;
             ++frame) {
            REQUIRE(frame < 2 * minute);
            party.run(1);
        }
        master.running = false;
        REQUIRE(party.all_within(8 * second, is_over));
        party.run(6 * second);

        const Machine& witness = party.machines.back();
        const std::vector<std::string> result = results_of(witness);
        REQUIRE(result.size() == 1 + Match::standings_max);  // The verdict, all 20 and the bait.
        CHECK(result[1].find("kills 0") == std::string::npos);
        for (const Machine& machine : party.machines)
            if (machine.running || moment == declared) CHECK(results_of(machine) == result);

        CHECK(party.all_within(15 * second, [](const Machine& machine) { return machine.match().playing(); }));
    }
}

TEST_CASE("a mangled result is refused, or else is one that can be shown") {
    Match match{77, {}, -Match::closing_frames, 100, 99, {}};
    while (!match.standings.full())
        match.standings.push_back({Tag(match.standings.size() + 1), "twelve chars", Team::red, 9, 9});
    const std::vector<uint8_t> good = encoded(match);
    Random random(1);
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        std::vector<uint8_t> bytes(good.begin(), good.end() - (round % 4 == 0 ? random.below(good.size()) : 0));
        if (round > 0)
            bytes[random.below(round % 2 == 0 ? bytes.size() : min(bytes.size(), size_t{16}))] = random.next();
        Match told;
        if (!read_match(bytes, told)) continue;
        ++accepted;
        REQUIRE((told.seed != 0 && told.station <= 100 && told.frames_played() >= 0));
        REQUIRE(std::ranges::all_of(told.verdict(), is_printable));
        for (const Standing& pilot : told.standings)
            REQUIRE((pilot.team <= Team::blue && std::ranges::all_of(pilot.name, is_printable)));
    }
    CHECK((accepted > 500 && accepted < 4500));
}
