#include "cabinet/screens/winner_card.h"

#include "cabinet/screens/widgets.h"
#include "kernel/base/format.h"

DuelResult::DuelResult(const Game& game) : winner(game.leader()), outcome(game.outcome()) {
    for (int player = 0; player < players_max; ++player) {
        const StringView name = game.player_name(player);
        names[player] = name.empty() ? format("Player {}", player + 1).view() : name;
    }
}

void WinnerCard::draw(Canvas& canvas) const {
    constexpr int name_top = 150;
    canvas.backdrop(version, [&] {
        const Optional<int> winner = result_.winner;
        widgets::centred(canvas, winner ? "THE WINNER IS" : "", name_top - 60, Colour::white, widgets::large_scale());
        widgets::marquee(canvas, winner ? result_.names[*winner].view() : "No winner", widgets::highlight, name_top);
        const int first = winner.value_or(0);
        widgets::centred(canvas,
                         format(winner ? "{} beats {}" : "{} and {}", result_.names[first], result_.names[1 - first]),
                         name_top + 100, edition_.colour(), widgets::large_scale());
        widgets::centred(canvas, result_.outcome, name_top + 150, Colour::grey);
        widgets::hints(canvas, hints_);
    });
    edition_.draw_emblem(canvas, {Canvas::centre.x, 420}, age);
    if (result_.winner) widgets::fireworks(canvas, age);
}
