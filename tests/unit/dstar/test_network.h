// A bad network for tests: subnets joined by a router, with loss, duplicates and delays that reorder.
#pragma once

#include <vector>

#include "games/dstar/network/wire.h"
#include "games/lib/frame_time.h"
#include "games/lib/random.h"

class TestNetwork {
public:
    struct Weather {
        int loss_percent = 0;
        int duplicate_percent = 0;
        int delay_frames = 0;
        int jitter_frames = 0;
    };

    struct Packet {
        Endpoint from;
        Endpoint to;
        std::vector<uint8_t> payload;
        int due = 0;
    };

    static constexpr Weather storm{20, 10, frames_in(0.2), 4};
    static constexpr IpAddress netmask{0xFFFFFF00};
    static constexpr Endpoint endpoint(int subnet, int host) {
        return {{0xC0A80000U + (subnet << 8) + host}, dstar::game_port};
    }

    explicit TestNetwork(uint32_t seed) : random_(seed) {}

    void attach(Endpoint machine) { machines_.push_back(machine); }

    void send(Endpoint from, Endpoint to, Bytes payload) {
        sent.push_back({from, to, {payload.begin(), payload.end()}});
        for (const Endpoint machine : machines_) {
            const bool near = subnet(machine) == subnet(from);
            if (to.address == broadcast_address ? !near : machine != to || (router_down && !near)) continue;
            for (int copies = random_.chance(weather.duplicate_percent, 100) ? 2 : 1; copies > 0; --copies) {
                if (random_.chance(weather.loss_percent, 100)) continue;
                const int due = now_ + 1 + weather.delay_frames + random_.below(weather.jitter_frames + 1);
                travelling_.push_back({from, machine, sent.back().payload, due});
            }
        }
    }

    void next_frame() {
        ++now_;
        sent.clear();
        arrived_.clear();
        std::vector<Packet> later;
        for (Packet& packet : travelling_) (packet.due <= now_ ? arrived_ : later).push_back(std::move(packet));
        travelling_ = std::move(later);
    }

    // Valid until the next frame.
    std::vector<Datagram> arrivals(Endpoint machine) const {
        std::vector<Datagram> datagrams;
        for (const Packet& packet : arrived_)
            if (packet.to == machine) datagrams.push_back({packet.from, packet.payload});
        return datagrams;
    }

    Weather weather;
    bool router_down = false;
    std::vector<Packet> sent;  // In this frame.

private:
    static uint32_t subnet(Endpoint machine) { return machine.address.value & netmask.value; }

    Random random_;
    int now_ = 0;
    std::vector<Endpoint> machines_;
    std::vector<Packet> travelling_;
    std::vector<Packet> arrived_;
};
