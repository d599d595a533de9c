// The screens that show a top ten.
#pragma once

#include "cabinet/screens/initials_entry.h"
#include "cabinet/stage.h"

// Finishes on Space, Enter, Backspace or a button, or after a while.
class ScoreCard final : public CabinetScreen {
public:
    struct Captions {
        StringView subtitle = "High scores";
        StringView warning{};
        StringView hints{};
    };

    ScoreCard(const GameSpec& game, Captions captions, Optional<size_t> marked_place = {});

    Status on_tap(const Tap& tap) override;
    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;

    // Whether it was Space, Enter or button A that finished it.
    bool accepted() const { return accepted_; }

private:
    const GameSpec& game_;
    ScoreTable table_;
    Captions captions_;
    Optional<size_t> marked_place_;
    bool accepted_ = false;
};

// Asks for the initials of the score at a place. It finishes by itself if the player has walked away.
class InitialsCard final : public CabinetScreen {
public:
    InitialsCard(const GameSpec& game, size_t place, StringView warning);

    Status on_tap(const Tap& tap) override;
    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;
    bool uses_key(const Tap& tap) const override;

    Optional<Initials> confirmed() const { return entry_.done() ? entry_.initials() : Optional<Initials>{}; }

private:
    const GameSpec& game_;
    ScoreTable table_;
    size_t place_;
    StringView warning_;
    InitialsEntry entry_;
};
