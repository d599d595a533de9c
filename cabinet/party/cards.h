// The screens between a party's games.
#pragma once

#include "cabinet/party/party.h"
#include "cabinet/screens/list_card.h"
#include "cabinet/screens/question_card.h"

// Whose turn it is, with the round so far. Its rows are to play, and then to skip and to drop out for each who is up.
class TurnCard final : public ListCard {
public:
    TurnCard(const Party& party, StringView title, StringView subtitle);

    void draw(Canvas& canvas) const override;

private:
    void draw_scores(Canvas& canvas) const;
    void draw_bracket(Canvas& canvas) const;

    const Party& party_;
};

// After a round: `played` is the party as it ended, and `now` with its points given. After the last, it names the
// winner.
class StandingsCard final : public QuestionCard {
public:
    StandingsCard(const Party& played, const Party& now, StringView hints)
        : played_(played), now_(now), hints_(hints) {}

    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;

    StringView warning;

private:
    void draw_heading(Canvas& canvas) const;
    void draw_table(Canvas& canvas) const;

    const Party& played_;
    const Party& now_;
    StringView hints_;
};

// Such as "ADA", or "ADA and BOB" if they are level.
FixedString<120> winners_of(const Party& party);
