// Who plays next in a party, and who wins.
#include <set>

#include "cabinet/party/party.h"
#include "tests/unit/machine/machine.h"

namespace {

struct Rules : Machine {
    Rules() { games = {&solo_spec, &duel_spec}; }

    static Party party_of(size_t players, std::initializer_list<bool> duels) {
        Party party;
        for (size_t at = 0; at < players; ++at) party.players.push_back({format<12>("{}", char('A' + at))});
        for (const bool duel : duels)
            party.rounds.push_back({duel ? Edition(duel_spec, true) : Edition(solo_spec), duel});
        return party;
    }

    static std::string points(const Party& party) {
        std::string text;
        for (const size_t at : party.standings())
            text += char('A' + at) + std::to_string(party.players[at].points) + ' ';
        return text;
    }

    static std::vector<uint8_t> saved(const Party& party) {
        uint8_t buffer[Party::saved_bytes_max];
        ByteWriter writer(buffer);
        party.write(writer);
        REQUIRE(writer.ok());
        return {writer.written().begin(), writer.written().end()};
    }

    // One thing that the host might do next.
    static void play_on(Party& party, Random& random) {
        const auto up = party.next_up();
        if (up.empty()) return static_cast<void>(party.end_round());
        const size_t player = up[random.below(up.size())];
        if (random.chance(1, 20)) party.drop_out(player);
        else if (random.chance(1, 10)) party.skip(player);
        else if (party.current().duels) party.lose_duel(player);
        else party.enter_score(player, random.below(4) * 100);
    }
};

}  // namespace

TEST_CASE_FIXTURE(Rules, "a round gives a point for playing, and one for each player who did worse") {
    Party party = party_of(5, {false, false});
    const uint32_t seed = party.seed_of_turn();
    for (const uint32_t score : {300, 0, 300, 500}) party.enter_score(party.next_up()[0], score);
    CHECK(party.seed_of_turn() == seed);
    party.skip(party.next_up()[0]);
    REQUIRE(party.next_up().empty());
    party.end_round();
    CHECK(points(party) == "D5 A3 C3 B2 E0 ");
    CHECK(party.next_up()[0] == 1);
    CHECK(party.seed_of_turn() != seed);
}

TEST_CASE_FIXTURE(Rules, "level points go to whoever won more rounds, and one who dropped out cannot win") {
    Party party = party_of(3, {false, false});
    party.players[0] = {"A", 5, 0};
    party.players[1] = {"B", 5, 1};
    party.players[2] = {"C", 9, 2, true};
    CHECK(points(party) == "B5 A5 C9 ");
    CHECK_FALSE(party.level(0, 1));
}

TEST_CASE_FIXTURE(Rules, "a bracket of any size takes one duel fewer than it has players, and has one winner") {
    Random random(1);
    for (size_t players = 2; players <= Party::players_max; ++players)
        for (int attempt = 0; attempt < 20; ++attempt) {
            Party party = party_of(players, {true});
            std::set<size_t> beaten;
            std::vector<uint32_t> duels(players);
            for (auto up = party.next_up(); !up.empty(); up = party.next_up()) {
                REQUIRE(party.players[up[0]].score == party.players[up[1]].score);
                for (const size_t player : up) REQUIRE(party.players[player].score <= duels[player]++ + 1);  // One bye.
                REQUIRE(beaten.count(up[0]) + beaten.count(up[1]) == 0);
                party.lose_duel(*beaten.insert(up[random.below(2)]).first);
            }
            CHECK(beaten.size() == players - 1);
            party.end_round();
            CHECK(beaten.count(party.standings()[0]) == 0);
            CHECK(party.players[party.standings()[0]].points == players);
            CHECK(party.players[party.standings()[1]].points == players - 1);
        }
}

TEST_CASE_FIXTURE(Rules, "the best game is the one that won its round by the widest margin") {
    Party party = party_of(2, {false, false, false, true});
    for (const auto& [first, second] : {std::pair{100, 90}, {50, 10}, {9000, 0}}) {
        party.leading = {1, party.round, {}};
        party.enter_score(party.next_up()[0], first);
        party.enter_score(party.next_up()[0], second);
        party.end_round();
    }
    party.leading = {1, party.round, {}};
    party.lose_duel(0);
    CHECK_FALSE(party.end_round());
    CHECK(party.best.round == 1);
}

TEST_CASE_FIXTURE(Rules, "any party ends, and is the same after being saved at any point") {
    for (uint32_t seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Party party = party_of(random.between(2, 8), {false, true, true, false});
        for (int moves = 0; !party.over(); ++moves) {
            REQUIRE(moves < 40);
            play_on(party, random);
            const std::vector<uint8_t> bytes = saved(party);
            const Optional<Party> read = Party::read(bytes);
            REQUIRE(read.has_value());
            REQUIRE((saved(*read) == bytes));
        }
    }
}

TEST_CASE_FIXTURE(Rules, "a damaged party is refused, or can be played to its end") {
    int accepted = 0;
    for (uint32_t seed = 0; seed < 3000; ++seed) {
        Random random(seed);
        Party party = party_of(random.between(2, 8), {true, false, true});
        for (int moves = random.below(3); moves > 0; --moves) play_on(party, random);
        std::vector<uint8_t> bytes = saved(party);
        for (int harms = random.between(1, 3); harms > 0; --harms) {
            const size_t at = random.below(bytes.size());
            bytes[at] = random.chance(1, 2) ? random.below(5) : random.next();
        }
        Optional<Party> read = Party::read(bytes);
        accepted += read ? 1 : 0;
        for (int moves = 0; read && !read->over(); ++moves) {
            REQUIRE(moves < 40);
            play_on(*read, random);
        }
    }
    CHECK(accepted > 300);
}

TEST_CASE_FIXTURE(Rules, "the largest party fits its record") {
    Party party = party_of(8, {});
    for (Party::Player& player : party.players) player.name = "TWELVE LONG!";
    while (!party.rounds.full()) party.rounds.push_back({Edition(duel_spec, true)});
    const size_t longer_names = Party::rounds_max * (Edition::Name::capacity() - party.rounds[0].edition.name().size());
    CHECK(saved(party).size() + longer_names <= Party::saved_bytes_max);
}
