// What Spacewar adds to the link that tests/unit/link covers.
#include "tests/unit/spacewar/setups.h"

namespace spacewar {
namespace {

using linked::Lan;
using linked::Machine;
using linked::Payload;

SOAK_CASE("a linked match ends the same on both machines") {
    for (int seed = 0; seed < quick_or_soak(2, 100); ++seed) {
        CAPTURE(seed);
        Lan lan{.random = Random(seed), .loss_percent = 15, .repeat_percent = 20, .delay_max = 7};
        const Machine& host = lan.add(spec, seed % 2 == 0 ? "mode=host rounds=3" : "mode=host rules=3060 level=5");
        const Machine& guest = lan.add(spec, "mode=join pace=original stars=off sound=off");
        lan.run_to_end();
        REQUIRE(guest.as<Spacewar>().over());
        CHECK(host.game.outcome() == host.as<Spacewar>().world().verdict().view());
        CHECK(guest.game.outcome() == host.game.outcome());
        CHECK(guest.output.played.empty());
    }
}

TEST_CASE("each machine learns the other player's name, despite loss") {
    Lan lan{.loss_percent = 30};
    const Machine& host = lan.add(spec, "mode=host", {}, "Ada");
    const Machine& guest = lan.add(spec, "mode=join");
    lan.run(frames_in(10));
    for (const Machine* machine : {&host, &guest}) {
        const Players players = machine->as<Spacewar>().players();
        CHECK(player_name(machine->as<Spacewar>().world(), 0, players) == "Ada");
        CHECK(player_name(machine->as<Spacewar>().world(), 1, players) == (machine == &host ? "guest" : "you"));
    }
}

TEST_CASE("the datagrams are laid out as documented") {
    Machine guest(spec, {.choices = choose("mode=join"), .has_network = true});
    const auto answer = [&](const Payload& payload) {
        const Datagram datagram{linked::endpoint_of(0), payload};
        guest.game.step({{{pressing(Move::fire)}}, {linked::endpoint_of(1).address, {}}, {&datagram, 1}}, guest.output);
        return guest.output.sent.back();
    };
    const TestOutput::Sent hello = answer({});
    CHECK(hello.to == Endpoint{broadcast_address, 3060});
    CHECK(hello.payload == Payload{'S', 'P', 'W', 'R', 0, 0, 1, 0, 0, 0, 0});

    Payload welcome{'S', 'P', 'W', 'R', 1, 0, 1, 1, 2, 3, 4, 0, 0, 0, 9, 0, 3};
    welcome.resize(31);  // The other options are at their defaults.
    Payload moves{'S', 'P', 'W', 'R', 2, 0, 1, 1, 2, 3, 4};
    moves.resize(27);  // Nothing is received or played yet.
    moves.insert(moves.end(), {4, 0, 0, 0, 0, 0, 0, 8, 8});
    CHECK(answer(welcome).payload == moves);
    CHECK(guest.game.digest() == World(choose("mode=host"), 9).digest());
}

}  // namespace
}  // namespace spacewar
