// Decides whose controls fly which ship, and joins the match to its picture and sound.
#pragma once

#include "games/spacewar/computer.h"
#include "games/spacewar/link/connection.h"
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
    bool over() const override;
    uint32_t digest() const override;
    StringView outcome() const override;
    void leave(Output& output) override;

    const Match& match() const { return match_; }
    Match& match() { return match_; }
    Pilots pilots() const;

private:
    int own_side() const;
    BothControls local_controls(const Input& input);
    void step_linked(const Input& input, Output& output);
    void draw_backdrop(Canvas& canvas, bool stars) const;
    void play(const BothControls& controls, Output& output);

    Choices choices_;  // This machine's. A guest's match has the host's.
    Match match_;
    Computer computer_;
    Computer bot_;
    Connection connection_;
    FixedString<40> verdict_;
    ScopeView scope_view_;
    ColourView colour_view_;
};

}  // namespace spacewar
