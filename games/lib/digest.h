#pragma once

#include "games/lib/vec2.h"

// Folds a game's state into one number, field by field and list by list, so that it is the same under every compiler.
class Digest {
public:
    template <class... Values>
    constexpr Digest& add(const Values&... values) {
        (mix(values), ...);
        return *this;
    }

    constexpr uint32_t value() const { return hash_; }

private:
    constexpr void mix(Fixed value) { mix(value.raw()); }
    constexpr void mix(Vec2 value) { add(value.x, value.y); }
    constexpr void mix(Point value) { add(value.x, value.y); }
    template <class List>
    requires requires(const List& list) { list.begin(); }
    constexpr void mix(const List& list) {
        for (const auto& item : list) mix(item);
    }
    template <class Value>
    requires requires(Value value) { static_cast<uint32_t>(value); }
    constexpr void mix(Value value) {
        hash_ = (hash_ ^ static_cast<uint32_t>(value)) * 16777619;  // FNV's prime.
        hash_ ^= hash_ >> 15;
    }

    uint32_t hash_ = 1;
};
