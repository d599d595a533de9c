#include <deque>

#include "games/dstar/network/session.h"
#include "kernel/base/array.h"
#include "tests/unit/dstar/test_network.h"
#include "tests/unit/support/test.h"

using namespace dstar;

namespace {

constexpr int second = frames_in(1.0);
constexpr int status_period = Session::status_period;

struct Node final : Session::Host {
    Node(TestNetwork& on, Endpoint at, uint32_t seed, Endpoint peer)
        : network(on), endpoint(at), session(*this, seed, {"ace", Team::red}, peer) {}

    void send(Endpoint to, Bytes payload) override { network.send(endpoint, to, payload); }
    void on_status(const Player& /*player*/, Bytes /*ship*/) override { ++statuses; }
    void on_hit(Tag /*shooter*/, const Hit& hit) override { damage += hit.damage; }
    void on_missile(MissileId id) override { missile = id; }
    void on_death(const Player& /*victim*/) override { ++deaths_seen; }
    void on_drone(Tag /*drone*/, const Status& /*status*/) override { ++drone_statuses; }
    void on_match(Bytes /*match*/, bool /*from_master*/) override {}
    void on_other_version(Endpoint /*from*/, uint8_t version) override { other_versions.push_back(version); }

    void step(Span<const Datagram> datagrams) { session.step({endpoint.address, TestNetwork::netmask}, datagrams); }
    void inject(Endpoint from, Bytes payload) { step(Array<Datagram, 1>{{{from, payload}}}); }
    Tag tag() const { return session.me().tag; }

    TestNetwork& network;
    Endpoint endpoint;
    Session session;
    bool running = true;
    int statuses = 0;
    int drone_statuses = 0;
    std::vector<int> other_versions;
    int damage = 0;
    int deaths_seen = 0;
    MissileId missile = 0;
};

struct Lan {
    explicit Lan(uint32_t seed = 1) : network(seed), random(seed) {}

    Node& add(int subnet, Endpoint peer = {}) {
        const Endpoint endpoint = TestNetwork::endpoint(subnet, static_cast<int>(nodes.size()) + 1);
        network.attach(endpoint);
        return nodes.emplace_back(network, endpoint, random.next(), peer);
    }

    // The first is the master, and everyone else calls it.
    void start(std::initializer_list<int> subnets) {
        for (const int subnet : subnets) {
            add(subnet, nodes.empty() ? Endpoint{} : nodes[0].endpoint);
            REQUIRE(settles_within(6 * second));
        }
    }

    void run(int frames) {
        for (; frames > 0; --frames) {
            network.next_frame();
            for (Node* node : running()) {
                node->step(network.arrivals(node->endpoint));
                node->session.publish({});
            }
        }
    }

    std::vector<Node*> running() {
        std::vector<Node*> result;
        for (Node& node : nodes)
            if (node.running) result.push_back(&node);
        return result;
    }

    // Null unless everyone follows the same running player.
    Node* master() {
        const std::vector<Node*> all = running();
        const Tag tag = all[0]->session.master();
        Node* found = nullptr;
        for (Node* node : all) {
            if (node->session.master() != tag) return nullptr;
            if (node->tag() == tag) found = node;
        }
        return found;
    }

    bool settled() {
        const Node* leader = master();
        if (!leader) return false;
        const std::vector<Node*> all = running();
        for (const Node* node : all) {
            if (node->session.roster().size() != all.size()) return false;
            for (const Node* other : all) {
                const Player* seen = node->session.roster().find(other->tag());
                const Player& truth = other->session.me();
                if (!seen || !seen->heard || seen->id != truth.id || seen->score != truth.score) return false;
            }
        }
        return true;
    }

    template <class Condition>
    bool within(int frames, Condition condition) {
        for (; frames > 0 && !condition(); --frames) run(1);
        return condition();
    }

    bool settles_within(int frames) {
        return within(frames, [&] { return settled(); });
    }

    // How many messages of this kind the node sends in the next second, by broadcast or not.
    int sends(const Node& node, Kind kind, bool broadcast) {
        int count = 0;
        for (int left = second; left > 0; --left) {
            run(1);
            count += count_if(network.sent, [&](const TestNetwork::Packet& packet) {
                return packet.from == node.endpoint && parse_message(packet.payload)->kind == kind &&
                       (packet.to.address == broadcast_address) == broadcast;
            });
        }
        return count;
    }

    TestNetwork network;
    Random random;
    std::deque<Node> nodes;
};

constexpr int statuses_a_second = second / status_period;
constexpr Endpoint outsider = TestNetwork::endpoint(9, 9);

}  // namespace

TEST_CASE("the first player listens for five seconds, becomes master and hands out ids") {
    Lan lan;
    Node& first = lan.add(0);
    lan.run(Session::listen_frames - 1);
    CHECK(first.session.role() == Role::listening);
    lan.run(1);
    CHECK(first.session.role() == Role::master);
    Node& next = lan.add(0);
    CHECK(lan.settles_within(second));
    CHECK(lan.master() == &first);
    CHECK(next.session.me().id == 1);
    CHECK(first.session.roster()[1].profile.name == "ace");
}

TEST_CASE("nothing is sent without an address, and twins with one seed still tell each other apart") {
    Lan lan;
    for (const int host : {1, 2}) {
        lan.network.attach(TestNetwork::endpoint(0, host));
        Node& node = lan.nodes.emplace_back(lan.network, TestNetwork::endpoint(0, host), 7, Endpoint{});
        for (int frame = 0; frame < 10 * second; ++frame) node.session.step({}, {});
    }
    CHECK(lan.network.sent.empty());
    CHECK(lan.settles_within(8 * second));
}

TEST_CASE("a submaster passes on a neighbour's broadcast, and any player a call from afar") {
    Lan lan;
    lan.start({0, 1, 1});
    CHECK(lan.nodes[1].session.role() == Role::submaster);
    CHECK(lan.nodes[2].session.role() == Role::slave);
    lan.add(1);
    lan.add(2, lan.nodes[2].endpoint);
    CHECK(lan.settles_within(second));
}

TEST_CASE("status is sent singly to three on a subnet and broadcast to four, through the submaster if far") {
    Lan lan;
    lan.start({0, 1, 1, 1});
    CHECK(lan.sends(lan.nodes[0], Kind::current_status, false) == 3 * statuses_a_second);
    CHECK(lan.sends(lan.nodes[2], Kind::current_status, true) == 0);
    lan.start({1});
    CHECK(lan.sends(lan.nodes[2], Kind::current_status, true) == statuses_a_second);
    CHECK(lan.sends(lan.nodes[2], Kind::current_status, false) == statuses_a_second);
    CHECK(lan.sends(lan.nodes[0], Kind::current_status, false) == 0);
    CHECK(lan.sends(lan.nodes[1], Kind::forwarded, true) >= statuses_a_second);
    CHECK(lan.nodes[4].session.roster().find(lan.nodes[0].tag())->silent_frames <= status_period);
}

TEST_CASE("a silent player is probed and then dropped; one who says goodbye goes at once") {
    Lan lan;
    lan.start({0, 0, 0});
    lan.nodes[1].running = false;
    lan.run(3 * second);
    CHECK(lan.sends(lan.nodes[0], Kind::are_you_there, false) > 0);
    CHECK_FALSE(lan.settled());
    CHECK(lan.settles_within(5 * second));
    lan.nodes[1].running = true;
    CHECK(lan.settles_within(3 * second));

    lan.nodes[0].session.leave();
    lan.nodes[0].running = false;
    CHECK(lan.settles_within(second / 2));
}

TEST_CASE("a cut network makes two games, which merge with their scores when it mends") {
    Lan lan;
    lan.start({0, 0, 1, 1});
    lan.network.router_down = true;
    lan.run(20 * second);
    CHECK(count_if(lan.nodes, [](const Node& node) { return node.session.role() == Role::master; }) == 2);
    lan.nodes[3].session.report_death(lan.nodes[2].tag());
    lan.run(second);
    lan.network.router_down = false;
    CHECK(lan.settles_within(4 * second));
    CHECK(lan.nodes[0].session.roster().find(lan.nodes[2].tag())->score.kills == 1);
}

TEST_CASE("a player whose address changes stays in the game") {
    Lan lan;
    lan.start({0, 0, 0});
    for (Node& node : lan.nodes) {
        node.endpoint.address.value += 100;
        lan.network.attach(node.endpoint);
        lan.run(6 * second);
        CHECK(lan.settled());
        for (const Node& other : lan.nodes) CHECK(other.session.roster().find(node.tag())->responsive());
    }
}

TEST_CASE("a player first reported at an unreachable address, as from behind NAT, is found at its real one") {
    Lan lan;
    lan.start({0});
    Node& newcomer = lan.add(0);
    newcomer.step({});
    MessageWriter hearsay(Kind::joining, newcomer.tag(), 1);
    hearsay.add(Profile{});
    lan.nodes[0].inject(outsider, hearsay.written());
    CHECK(lan.settles_within(second));
}

TEST_CASE("a full game leaves the next player on its own") {
    Lan lan;
    lan.start({0});
    while (lan.nodes.size() < roster_max) lan.add(0);
    REQUIRE(lan.settles_within(8 * second));
    Node& late = lan.add(0);
    lan.run(8 * second);
    late.running = false;
    CHECK(late.session.roster().heard_count() == 1);
    CHECK(lan.settled());
}

TEST_CASE("a hit counts once however often it arrives, and missile ids come from the master") {
    Lan lan;
    lan.start({0, 0, 0});
    lan.nodes[1].session.report_hit({lan.nodes[2].tag(), 0, 30});
    lan.nodes[1].session.request_missile();
    lan.nodes[2].session.request_missile();
    lan.run(3);
    CHECK(lan.nodes[2].damage == 30);
    CHECK(lan.nodes[1].missile == 1);
    CHECK(lan.nodes[2].missile == 2);
}

TEST_CASE("stale and forged messages change nothing") {
    Lan lan;
    lan.start({0, 0});
    Node& master = lan.nodes[0];
    const Node& other = lan.nodes[1];
    const uint16_t latest = master.session.roster()[1].status_sequence;
    const auto deliver = [&](Endpoint from, Kind kind, Tag sender, int ahead) {
        MessageWriter message(kind, sender, latest + ahead);
        if (kind == Kind::current_status) message.add(Status{{}, {99, 0, 0}, {}});
        if (kind == Kind::just_scored) message.add(Hit{master.tag(), 0, 50});
        master.inject(from, message.written());
    };
    for (const Kind kind : {Kind::current_status, Kind::just_scored, Kind::died}) {
        deliver(outsider, kind, other.tag(), 1);
        deliver(other.endpoint, kind, 12345, 1);
    }
    deliver(other.endpoint, Kind::current_status, other.tag(), 0);
    deliver(other.endpoint, Kind::current_status, other.tag(), -1);
    CHECK(lan.settled());
    CHECK(master.damage == 0);
    deliver(other.endpoint, Kind::current_status, other.tag(), 1);
    CHECK(master.session.roster()[1].score.kills == 99);
}

TEST_CASE("only the master speaks for a drone, and only the master is told of a hit on one") {
    Lan lan;
    lan.start({0, 0, 0});
    Node& master = lan.nodes[0];
    Node& witness = lan.nodes[2];
    lan.nodes[1].session.publish_drone(1, {}, {});
    lan.nodes[1].session.report_hit({witness.tag(), 0, 30, 1});
    lan.nodes[1].session.report_hit({1, 0, 20});
    lan.run(2);
    CHECK((witness.drone_statuses == 0 && witness.damage == 0 && master.damage == 20));
    master.session.publish_drone(1, {}, {});
    master.session.report_hit({witness.tag(), 0, 30, 1});
    lan.run(2);
    CHECK((witness.drone_statuses == 1 && witness.damage == 30));
}

TEST_CASE("another version is named once in a while and answered, but its answer is not") {
    Lan lan;
    lan.start({0});
    Node& node = lan.nodes[0];
    const auto answers_to = [&](uint8_t version, Kind kind) {
        const uint8_t message[] = {'D', 'S', version, static_cast<uint8_t>(kind), 1, 2, 3, 4, 0, 1};
        lan.network.sent.clear();
        node.inject(outsider, message);
        return count_if(lan.network.sent, [](const TestNetwork::Packet& packet) { return packet.to == outsider; });
    };
    CHECK(answers_to(1, Kind::joining) == 1);
    CHECK(answers_to(1, Kind::joining) == 1);
    CHECK(node.other_versions == std::vector{1});
    lan.run(Session::foreign_period);
    CHECK(answers_to(protocol_version + 1, Kind::other_version) == 0);
    CHECK(node.other_versions == std::vector{1, protocol_version + 1});
    CHECK(node.session.roster().size() == 1);
}

TEST_CASE("a name that is not printable text is refused") {
    Lan lan;
    lan.start({0});
    for (const char* name : {"\x1B[2J", "a\nb", "\xFF", "fine"}) {
        CHECK(lan.nodes[0].session.roster().size() == 1);
        MessageWriter message(Kind::joining, 500, 1);
        message.add(Profile{name});
        lan.nodes[0].inject(outsider, message.written());
    }
    CHECK(lan.nodes[0].session.roster().size() == 2);
}

TEST_CASE("a flood gets a bounded answer, adds no players and does not drown the real ones") {
    Lan lan;
    lan.start({0, 0});
    Node& master = lan.nodes[0];
    for (int frame = 0; frame < 10 * second; ++frame) {
        std::deque<MessageWriter> drafts;
        std::vector<Datagram> flood;
        for (int at = 0; at < 100; ++at) {
            const bool probe = at % 2 == 0;
            MessageWriter& message = drafts.emplace_back(probe ? Kind::are_you_there : Kind::joining,
                                                         probe ? lan.nodes[1].tag() : lan.random.next(), at);
            if (!probe) message.add(Profile{"spam"});
            flood.push_back({probe ? lan.nodes[1].endpoint : TestNetwork::endpoint(9, at + frame), message.written()});
        }
        lan.network.sent.clear();
        master.step(flood);
        REQUIRE(lan.network.sent.size() <= Session::answers_max + roster_max + 1);
        lan.run(1);
        REQUIRE(master.session.roster().heard_count() == 2);
    }
    CHECK(lan.settles_within(10 * second));
}

SOAK_CASE("16 players on 3 bad subnets settle on one master, roster and score table as masters are killed") {
    for (int seed = 1; seed <= quick_or_soak(2, 200); ++seed) {
        INFO("seed ", seed);
        Lan lan(seed);
        lan.network.weather = TestNetwork::storm;
        // One player on each far subnet knows an address; the rest only broadcast. Several become masters.
        for (int player = 0; player < 16; ++player) {
            lan.add(player % 3, player == 1 || player == 2 ? lan.nodes[player - 1].endpoint : Endpoint{});
            lan.run(lan.random.below(second / 2));
        }
        REQUIRE(lan.settles_within(30 * second));

        std::vector<int> kills(lan.nodes.size());
        for (int round = 0; round < 3; ++round) {
            lan.master()->running = false;
            const std::vector<Node*> players = lan.running();
            for (size_t victim = 0; victim < players.size(); victim += 2) {
                const Node* killer = players[(victim + 1 + lan.random.below(players.size() - 1)) % players.size()];
                players[victim]->session.report_death(killer->tag());
                ++kills[(killer->endpoint.address.value & 0xFF) - 1];
            }
            REQUIRE(lan.within(10 * second, [&] { return lan.master() != nullptr; }));
            REQUIRE(lan.settles_within(15 * second));
        }
        for (size_t at = 0; at < kills.size(); ++at)
            if (lan.nodes[at].running) CHECK(lan.nodes[at].session.me().score.kills == kills[at]);
    }
}
