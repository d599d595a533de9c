// Decides whose controls fly which ship, and joins the match to its picture and sound.
#pragma once

#include "games/spacewar/computer.h"
#include "games/spacewar/match.h"
#include "games/spacewar/view/colour_view.h"
#include "games/spacewar/view/scope_view.h"
#include "games/spacewar/view/words.h"

namespace spacewar {

class Spacewar final : public Game {
public:
    explicit Spacewar(const Setup& setup);

    void step(const Input& input, Output& output) override;
    void draw(Canvas& canvas) const override;
    Controls bot() override;

    uint32_t score() const override { return match_.standing(own_side()).points; }
    bool over() const override { return match_.over(); }
    uint32_t digest() const override;
    StringView outcome() const override { return verdict_; }
    bool take_names(const PlayerNames& names) override;

    const Match& match() const { return match_; }
    Match& match() { return match_; }
    const Pilots& pilots() const { return pilots_; }

private:
    int own_side() const { return pilots_.own_side; }
    BothControls controls_for(const Input& input);
    void draw_backdrop(Canvas& canvas, bool stars) const;

    bool on_network_;
    Match match_;
    Computer computer_;
    Computer bot_;
    Pilots pilots_;
    FixedString<40> verdict_;
    ScopeView scope_view_;
    ColourView colour_view_;
};

}  // namespace spacewar
