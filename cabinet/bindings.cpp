#include "cabinet/bindings.h"

#include "kernel/base/crc32.h"
#include "kernel/base/string_view.h"

namespace {

Bindings::Keys defaults_of(const Action& action) {
    return {action.keys[0], action.keys[1], action.stick, action.mouse};
}

// Names an action in a save, so that bindings outlive a change to the game's list of actions.
uint16_t tag_of(const Action& action) {
    const uint8_t context[] = {action.player, static_cast<uint8_t>(action.applies.values)};
    return crc32(as_bytes(action.name), crc32(context));
}

bool can_coincide(When a, When b) { return a.option != b.option || (a.values & b.values) != 0; }

}  // namespace

Bindings::Bindings(const GameSpec& game, Bytes saved) : game_(&game) {
    for (size_t action = 0; action < game.actions.size(); ++action) keys_[action] = defaults_of(game.actions[action]);

    for (ByteReader reader(saved); !reader.rest().empty();) {
        const uint16_t tag = reader.u16();
        const Bytes codes = reader.bytes(slot_count);
        if (!reader.ok()) return;
        const Action* action = find_if(game.actions, [&](const Action& other) { return tag_of(other) == tag; });
        for (size_t slot = 0; action != nullptr && slot < slot_count; ++slot) {
            const auto key = static_cast<Key>(codes[slot]);
            if (key == Key::none || fits(slot, key)) keys_[action - game.actions.begin()][slot] = key;
        }
    }
}

void Bindings::write(ByteWriter& writer) const {
    for (size_t action = 0; action < game_->actions.size(); ++action) {
        if (keys_[action] == defaults_of(game_->actions[action])) continue;
        writer.u16(tag_of(game_->actions[action]));
        for (const Key key : keys_[action]) writer.u8(static_cast<uint8_t>(key));
    }
}

Players Bindings::controls(const InputState& input, const Choices& choices) const {
    Players players{};
    const Keys* keys = keys_.begin();
    for (const Action& action : game_->actions) {
        for (const Key key : *keys++) {
            if (key == Key::none || !input.held.contains(key) || !action.applies.holds(choices)) continue;
            players[action.player].hold(action.id.bit);
            players[action.player].press(action.id.bit, input.pressed.contains(key));
        }
    }
    for (size_t player = 0; game_->analogue && player < players_max; ++player) {
        players[player].axis_x = input.axes[player].x;
        players[player].axis_y = input.axes[player].y;
    }
    return players;
}

bool Bindings::uses(Key key, const Choices& choices) const {
    for (size_t action = 0; action < game_->actions.size(); ++action)
        for (const Key bound : keys_[action])
            if (bound == key && game_->actions[action].applies.holds(choices)) return true;
    return false;
}

bool Bindings::fits(size_t slot, Key key) {
    if (is_stick_key(key)) return slot == stick;
    if (is_mouse_button(key)) return slot == mouse;
    const bool reserved = key == Key::escape || key == Key::p || key == Key::m || key == Key::pause;
    return slot <= other_key && !reserved && !key_name(key).empty();
}

Optional<Bindings::Place> Bindings::clash(Place place, Key key) const {
    for (size_t action = 0; action < game_->actions.size(); ++action) {
        if (!can_coincide(game_->actions[action].applies, game_->actions[place.action].applies)) continue;
        for (size_t slot = 0; slot < slot_count; ++slot)
            if (keys_[action][slot] == key && Place{action, slot} != place) return Place{action, slot};
    }
    return {};
}

void Bindings::bind(Place place, Key key) {
    const Key replaced = (*this)[place];
    (*this)[place] = key;
    while (const auto other = clash(place, key)) {
        const bool free = replaced != key && !clash(*other, replaced);
        (*this)[*other] = free ? replaced : Key::none;
    }
}

FixedString<40> Bindings::describe(size_t action, int count) const {
    FixedString<40> text;
    for (const Key key : keys_[action]) {
        if (key == Key::none || is_stick_key(key) || count-- <= 0) continue;
        if (!text.empty()) text.append(" or ");
        text.append(key_name(key));
    }
    return text;
}

bool Bindings::fires(Key key, const Choices& choices) const {
    for (size_t action = 0; action < game_->actions.size(); ++action) {
        if (game_->actions[action].stick != Key::stick1_a || !game_->actions[action].applies.holds(choices)) continue;
        for (const Key bound : keys_[action])
            if (bound != Key::none && bound == key) return true;
    }
    return false;
}
