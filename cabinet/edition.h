// What has a tile in the menu and a score table: a game, or a game's second edition.
#pragma once

#include "games/lib/game_spec.h"

class Edition {
public:
    using Name = FixedString<24>;

    Edition() = default;
    Edition(const GameSpec& game, bool second = false) : game_(&game), second_(second) {}
    // The one that a game with these options belongs to.
    static Edition of(const GameSpec& game, const Choices& choices) {
        return {game, game.second_edition.when.holds(choices)};
    }

    // Each game in turn, followed by its second edition.
    static size_t count();
    static Edition at(size_t index);
    // By name, in any letter case.
    static Optional<Edition> find(StringView name);

    size_t index() const;
    const GameSpec& game() const { return *game_; }
    // Such as "spacewar-3060", which is typed and saved; and "spacewar 3060", which is shown.
    Name name() const { return joined("-"); }
    Name title() const { return joined(" "); }
    StringView summary() const { return second_ ? game_->second_edition.summary : game_->summary; }
    Colour colour() const { return second_ ? game_->second_edition.colour : game_->colour; }
    // Its defaults.
    Choices choices() const;
    void draw_emblem(Canvas& canvas, Point centre, uint32_t frame) const;

    bool operator==(const Edition&) const = default;

private:
    Name joined(StringView separator) const;

    const GameSpec* game_ = nullptr;
    bool second_ = false;
};
