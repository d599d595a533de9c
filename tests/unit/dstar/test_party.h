// Whole games of dstar on a TestNetwork.
#pragma once

#include <algorithm>
#include <deque>
#include <utility>

#include "games/dstar/game.h"
#include "tests/unit/dstar/test_network.h"
#include "tests/unit/support/test_output.h"

namespace dstar {

constexpr int second = frames_in(1.0);

inline Setup setup_for(uint32_t seed, Pilot pilot, bool has_network, StringView name = {},
                       const Choices& choices = {}) {
    Setup setup{.seed = seed, .choices = choices, .has_network = has_network, .player_name = name};
    setup.choices.set(option::pilot, pilot);
    return setup;
}

struct Machine {
    Machine(const Setup& setup, Endpoint at) : game(setup), endpoint(at) {}

    void step(TestNetwork& network, Span<const Datagram> datagrams) {
        const Controls controls = by_bot ? game.bot() : std::exchange(hand, {});
        if (!game.has_company()) controls_alone.push_back(controls);
        game.step({{controls}, {endpoint.address, TestNetwork::netmask}, datagrams}, output);
        flush(network);
    }

    void flush(TestNetwork& network) {
        for (const TestOutput::Sent& sent : output.sent) network.send(endpoint, sent.to, sent.payload);
        output.sent.clear();
    }

    int reported(const char* line) const { return std::count(output.reports.begin(), output.reports.end(), line); }
    const World& world() const { return game.shown(); }
    const Match& match() const { return world().match; }
    int robots() const {
        return count_if(world().battle.ships,
                        [](const Ship& ship) { return is_drone(ship.tag) && !ship.is_reactor(); });
    }

    Dstar game;
    Endpoint endpoint;
    TestOutput output;
    bool by_bot = false;
    bool running = true;
    Controls hand;  // For the next step.
    std::vector<Controls> controls_alone;
};

struct Party {
    explicit Party(uint32_t seed = 0) : first_seed(seed * 100), network(seed + 1) {}

    Machine& add(Pilot pilot, StringView name, const Choices& choices = {}) {
        const int host = static_cast<int>(machines.size()) + 1;
        network.attach(TestNetwork::endpoint(0, host));
        return machines.emplace_back(setup_for(first_seed + host, pilot, true, name, choices),
                                     TestNetwork::endpoint(0, host));
    }

    void run(int frames) {
        for (; frames > 0; --frames) {
            network.next_frame();
            for (Machine& machine : machines)
                if (machine.running) machine.step(network, network.arrivals(machine.endpoint));
        }
    }

    // Until it holds for every machine that is running.
    template <class Condition>
    bool all_within(int frames, Condition condition) {
        const auto holds = [&](const Machine& machine) { return !machine.running || condition(machine); };
        for (; frames > 0 && !std::ranges::all_of(machines, holds); --frames) run(1);
        return std::ranges::all_of(machines, holds);
    }

    uint32_t first_seed;
    TestNetwork network;
    std::deque<Machine> machines;
};

}  // namespace dstar
