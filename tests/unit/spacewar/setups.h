#pragma once

#include <memory>
#include <string>

#include "games/spacewar/spacewar.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_output.h"

namespace spacewar {

// From text such as "rules=3060 sun=off".
inline Choices choose(StringView text) {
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

inline Arena arena_for(StringView options, uint32_t seed = 1) {
    Choices choices = choose(options);
    choices.set(option::mode, Mode::duel);
    return Match(choices, seed).arena();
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
