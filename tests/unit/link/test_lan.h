// A LAN for any game that is started with start_linked.
#pragma once

#include <memory>

#include "games/lib/link/linked_game.h"
#include "games/lib/random.h"
#include "tests/unit/support/test_output.h"

namespace linked {

using Payload = std::vector<uint8_t>;
using Reports = std::vector<std::string>;

// All have one port, so that different games hear each other.
inline Endpoint endpoint_of(size_t machine) { return {{0x0A000001 + static_cast<uint32_t>(machine)}, 4000}; }

// From text such as "rules=3060 sun=off".
inline Choices choose(const GameSpec& spec, StringView text) {
    Choices choices;
    while (!text.empty()) {
        const StringView word = text.substr(0, text.find(' ').value_or(text.size()));
        const size_t equals = *word.find('=');
        const AnyOption& named = **find_if(spec.options, [&](auto* it) { return it->name == word.substr(0, equals); });
        const auto* value = find_if(named.values, [&](const auto& it) { return it.word == word.substr(equals + 1); });
        choices.set_index(named, value - named.values.begin());
        text = text.substr(min(word.size() + 1, text.size()));
    }
    return choices;
}

struct Machine {
    Machine(const GameSpec& spec, const Setup& setup) : game(static_cast<LinkedGame&>(*spec.start(*memory, setup))) {}

    template <class AnyGame>
    AnyGame& as() const {
        return static_cast<AnyGame&>(game.game());
    }

    std::unique_ptr<GameMemory> memory{new GameMemory};
    LinkedGame& game;
    TestOutput output;
    Optional<Controls> controls;  // In place of the bot's.
};

// Machines whose bots play over a wire that loses, repeats and delays datagrams.
struct Lan {
    struct Packet {
        int due;
        size_t to;
        Endpoint from;
        Payload payload;
    };

    Machine& add(const GameSpec& spec, const char* options, IpAddress peer = {}, StringView name = {}) {
        const Setup setup{random.next(), choose(spec, options), true, peer, name};
        machines.push_back(std::make_unique<Machine>(spec, setup));
        return *machines.back();
    }

    void carry(size_t from, TestOutput::Sent& sent) {
        for (size_t to = 0; to < machines.size(); ++to) {
            if (to == from || (sent.to.address != endpoint_of(to).address && sent.to.address != broadcast_address))
                continue;
            for (int copies = 1 + random.chance(repeat_percent, 100); copies > 0; --copies)
                if (!random.chance(loss_percent, 100))
                    packets.push_back({now + random.between(0, delay_max), to, endpoint_of(from), sent.payload});
        }
    }

    void step_machine(size_t index) {
        Machine& machine = *machines[index];
        std::vector<Datagram> arrived;
        for (const Packet& packet : packets)
            if (packet.to == index && packet.due <= now) arrived.push_back({packet.from, packet.payload});
        machine.game.step(
            {{{machine.controls.value_or(machine.game.bot())}}, {endpoint_of(index).address, {}}, arrived},
            machine.output);
        std::erase_if(packets, [&](const Packet& packet) { return packet.to == index && packet.due <= now; });
        for (TestOutput::Sent& sent : machine.output.sent) carry(index, sent);
        machine.output.sent.clear();
    }

    void run(int frames) {
        for (const int end = now + frames; now < end; ++now)
            for (size_t index = 0; index < machines.size(); ++index) step_machine(index);
    }

    void run_to_end() {
        while (now < 4 * frames_in(900) && find_if(Span<std::unique_ptr<Machine>>(machines),
                                                   [](const auto& machine) { return !machine->game.over(); }))
            run(1);
    }

    Random random{0};
    int loss_percent = 0;
    int repeat_percent = 0;
    int delay_max = 0;  // Frames.
    int now = 0;
    std::vector<std::unique_ptr<Machine>> machines{};
    std::vector<Packet> packets{};
};

}  // namespace linked
