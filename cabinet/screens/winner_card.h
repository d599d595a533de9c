// The end of a game between two players.
#pragma once

#include "cabinet/edition.h"
#include "cabinet/screens/question_card.h"

// What outlasts the game.
struct DuelResult {
    DuelResult() = default;
    explicit DuelResult(const Game& game);

    Optional<int> winner;
    PlayerNames names;
    FixedString<60> outcome;
};

class WinnerCard final : public QuestionCard {
public:
    WinnerCard(Edition edition, const DuelResult& result, StringView hints)
        : edition_(edition), result_(result), hints_(hints) {}

    Status step(const InputState& input) override { return max(QuestionCard::step(input), at_half_rate()); }
    void draw(Canvas& canvas) const override;

private:
    Edition edition_;
    const DuelResult& result_;
    StringView hints_;
};
