// Which keys work which of a game's actions.
#pragma once

#include "cabinet/input.h"
#include "games/lib/game_spec.h"
#include "kernel/base/bytes.h"

using Players = Array<Controls, players_max>;

class Bindings {
public:
    enum Slot : uint8_t { main_key, other_key, stick, mouse, slot_count };
    using Keys = Array<Key, slot_count>;

    struct Place {
        size_t action;  // Its index in GameSpec::actions.
        size_t slot;

        bool operator==(const Place&) const = default;
    };

    // The game's defaults, with the changes that `write` put in `saved`.
    explicit Bindings(const GameSpec& game, Bytes saved = {});
    void write(ByteWriter& writer) const;

    const GameSpec& game() const { return *game_; }
    const Keys& operator[](size_t action) const { return keys_[action]; }
    Key& operator[](Place place) { return keys_[place.action][place.slot]; }

    Players controls(const InputState& input, const Choices& choices) const;
    bool uses(Key key, const Choices& choices) const;
    // A game's fire is whatever its joystick's first button does by default.
    bool fires(Key key, const Choices& choices) const;

    // Whether `key` is of the slot's kind, and not one that the cabinet needs.
    static bool fits(size_t slot, Key key);
    // Another place that has `key`, and can be in play together with `place`.
    Optional<Place> clash(Place place, Key key) const;
    // Wherever it clashes, the key that it replaces takes its place.
    void bind(Place place, Key key);

    // Such as "Left or A": the first `count` of the action's keyboard keys and mouse button.
    FixedString<40> describe(size_t action, int count = slot_count) const;

    bool operator==(const Bindings&) const = default;

private:
    const GameSpec* game_;
    Array<Keys, actions_max> keys_{};
};
