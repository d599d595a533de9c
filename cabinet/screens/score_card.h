// The screens that show a top ten.
#pragma once

#include "cabinet/edition.h"
#include "cabinet/screens/letter_entry.h"
#include "cabinet/screens/question_card.h"

class ScoreCard final : public QuestionCard {
public:
    using Marks = Array<Optional<size_t>, players_max>;

    struct Captions {
        StringView subtitle = "High scores";
        StringView warning{};
        StringView hints{};
    };

    ScoreCard(Edition edition, Captions captions, Marks marked_places = {});

    void draw(Canvas& canvas) const override;

private:
    Edition edition_;
    ScoreTable table_;
    Captions captions_;
    Marks marked_places_;
};

// Asks for the initials of the score at a place. It finishes by itself if the player has walked away.
class InitialsCard final : public CabinetScreen {
public:
    // `player` says who is asked, and is empty if there is only one.
    InitialsCard(Edition edition, size_t place, StringView player, StringView warning);

    Status on_tap(const Tap& tap) override;
    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;
    bool uses_key(const Tap& tap) const override;
    remote::Activity activity() const override { return remote::Activity::letters; }

    Optional<Initials> confirmed() const { return entry_.done() ? initials() : Optional<Initials>{}; }

private:
    Initials initials() const { return Initials::from(as_bytes(entry_.letters())); }

    Edition edition_;
    ScoreTable table_;
    size_t place_;
    StringView player_;
    StringView warning_;
    LetterEntry entry_;
};
