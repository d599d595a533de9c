// Seeded options, hands and datagrams for any game.
#pragma once

#include <vector>

#include "games/lib/game_spec.h"
#include "games/lib/random.h"
#include "tests/unit/support/test_output.h"

inline Choices random_choices(const GameSpec& spec, Random& random) {
    Choices choices;
    for (const AnyOption* option : spec.options) choices.set_index(*option, random.below(option->values.size()));
    return choices;
}

// Holds and lets go of whatever one player can, as restlessly as it is told.
class RandomHand {
public:
    RandomHand(const GameSpec& spec, const Choices& choices, int player) : analogue_(spec.analogue) {
        for (const Action& action : spec.actions)
            if (action.player == player && action.applies.holds(choices)) actions_.push_back(action.id.bit);
    }

    Controls next(Random& random, int frames_between_moves) {
        const uint32_t before = controls_.held;
        for (const uint8_t action : actions_)
            if (random.chance(1, frames_between_moves)) controls_.held ^= Controls::bit(action);
        controls_.pressed = controls_.held & ~before;
        if (analogue_ && random.chance(1, frames_between_moves)) {
            controls_.axis_x = axis(random);
            controls_.axis_y = axis(random);
        }
        return controls_;
    }

private:
    static int8_t axis(Random& random) {
        return static_cast<int8_t>(clamp(random.between(-200, 200), -Controls::axis_max, Controls::axis_max));
    }

    bool analogue_;
    std::vector<uint8_t> actions_;
    Controls controls_;
};

// Pure noise fails a game's first check, so most junk is what the game itself sent, a little spoilt.
class Junk {
public:
    void overhear(const TestOutput& output, Random& random) {
        for (const TestOutput::Sent& sent : output.sent) samples_[random.below(samples_.size())] = sent.payload;
    }

    // Valid until the next call.
    Datagram next(Random& random, uint16_t port) {
        std::vector<uint8_t> bytes = samples_[random.below(samples_.size())];
        if (bytes.empty() || random.chance(1, 8))
            bytes.resize(random.below(random.chance(1, 8) ? datagram_bytes_max : 64));
        for (int spoilt = random.below(4); spoilt > 0 && !bytes.empty(); --spoilt) {
            uint8_t& byte = bytes[random.below(bytes.size())];
            const int limit = random.chance(1, 2) ? 256 : 8;
            byte = random.below(limit);
        }
        payload_ = std::vector<uint8_t>(bytes);  // With no spare room, so that the sanitizer sees a read past its end.
        return {{{link.address.value + random.below(4)}, port}, payload_};
    }

    static constexpr Link link{{0x0A000002}, {0xFFFFFF00}};

private:
    Array<std::vector<uint8_t>, 8> samples_{};
    std::vector<uint8_t> payload_;
};
