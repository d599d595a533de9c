// Decides whose controls fly which ship, and joins the match to its picture and sound.
#pragma once

#include "games/spacewar/bot.h"
#include "games/spacewar/view/view.h"

namespace spacewar {

class Spacewar final : public Game {
public:
    explicit Spacewar(const Setup& setup);

    void step(const Input& input, Output& output) override;
    void draw(Canvas& canvas) const override { view_.draw(canvas, world_); }
    Controls bot() override;

    uint32_t score() const override { return world_.score(own_side()); }
    bool over() const override { return world_.over(); }
    uint32_t digest() const override;
    StringView outcome() const override { return verdict_; }
    Optional<int> leader() const override;
    StringView player_name(int player) const override;
    bool take_names(const PlayerNames& names) override;

    const World& world() const { return world_; }
    const Players& players() const { return view_.players; }

private:
    int own_side() const { return view_.players.own_side; }
    // In a duel the first player, whose keys are on the right, has the ship on the right.
    int side_of(int player) const { return option::in_duel.holds(world_.choices()) ? other_side(player) : player; }
    BothControls controls_for(const Input& input);

    bool on_network_;
    World world_;
    Bot computer_;
    Bot bot_;
    FixedString<40> verdict_;
    View view_;
};

}  // namespace spacewar
