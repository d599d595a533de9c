#pragma once

#include <memory>
#include <string>

#include "games/spacewar/game.h"
#include "tests/unit/link/test_lan.h"
#include "tests/unit/support/test.h"

namespace spacewar {

inline Choices choose(StringView text) { return linked::choose(spec, text); }

inline Arena arena_for(StringView options, uint32_t seed = 1) {
    Choices choices = choose(options);
    choices.set(option::mode, Mode::duel);
    return World(choices, seed).arena();
}

template <class... Actions>
Controls pressing(Actions... actions) {
    Controls controls;
    (controls.press(actions), ...);
    return controls;
}

inline void run(Arena& arena, int frames, Controls first = {}, Controls second = {}) {
    for (int frame = 0; frame < frames; ++frame) arena.step({{first, second}});
}

inline bool happened(const Arena& arena, Event::Kind kind, int side) {
    return find_if(arena.events, [&](const Event& event) { return event.kind == kind && event.side == side; });
}

inline double real(Fixed value) { return value.raw() / double{Fixed::one}; }

struct Running {
    explicit Running(const Setup& setup) : game(static_cast<Spacewar&>(*spec.start(*memory, setup))) {}

    std::unique_ptr<GameMemory> memory{new GameMemory};
    Spacewar& game;
    TestOutput output;
};

}  // namespace spacewar
