#include "cabinet/turns.h"

#include "cabinet/records/records.h"
#include "cabinet/screens/widgets.h"
#include "kernel/base/format.h"

namespace cabinet {
namespace {

constexpr uint32_t change_frames = frames_in(1);  // Before which fire must be the other player's.

Span<uint8_t> half_of_the_buffer(int player) {
    constexpr size_t half = records::last_game.buffer.size() / 2;
    return Span<uint8_t>(records::last_game.buffer).subspan(player * half, half);
}

// One player's game, which waits while the other plays.
struct Seat {
    Seat(Stage& stage, const Setup& setup, GameResult& its_result, int its_player)
        : player(its_player),
          result(its_result),
          running(stage, result.edition().game(), setup),
          play(running, {.result = &result,
                         .by_visitor = stage.attract_was_on,
                         .stops_at_lost_life = true,
                         .get_ready = false,
                         .recording = half_of_the_buffer(player)}) {}

    bool over() const { return running.game().over(); }

    int player;
    GameResult& result;
    RunningGame running;
    PlayScreen play;
};

// Over the player's own world, so that they can see what awaits them.
class ChangeCard final : public CabinetScreen {
public:
    ChangeCard(const Seat& seat, bool by_visitor) : seat_(seat), by_visitor_(by_visitor) {}

    Status on_tap(const Tap& tap) override {
        if (age < change_frames) return Status::unchanged;
        return tap.intent() == Intent::accept || seat_.play.is_fire(tap) ? Status::finished : Status::unchanged;
    }
    Status step(const InputState& input) override {
        deserted = by_visitor_ && input.idle_frames >= PlayScreen::desertion_frames;
        return deserted ? Status::quit : Status::unchanged;
    }
    bool uses_key(const Tap& tap) const override { return seat_.play.uses_key(tap); }
    void draw(Canvas& canvas) const override {
        draw_under_notice(canvas, seat_.running, format("Player {}", seat_.player + 1), "Get ready, and press [fire]",
                          widgets::high_notice_top);
    }

    bool deserted = false;

private:
    const Seat& seat_;
    bool by_visitor_;
};

Ending take_turn(Stage& stage, Seat& seat, uint32_t other_score, bool announce) {
    const auto caption = format("[Player {}]   Player {} has {}", seat.player + 1, 2 - seat.player, other_score);
    if (announce) {
        stage.blank();
        ChangeCard card(seat, stage.attract_was_on);
        if (!stage.run(card)) return card.deserted ? Ending::deserted : Ending::quit;
    }
    seat.play.show_caption(caption);
    if (!stage.run(seat.play)) return seat.play.deserted() ? Ending::deserted : Ending::quit;
    seat.result.enter(seat.play);  // Even if it is not over, so that any save has the waiting player's score too.
    if (!seat.over()) return Ending::over;

    GameOverCard card(seat.running);
    card.caption = caption;
    seat.result.save(stage, &card);
    return stage.run(card) ? Ending::over : Ending::quit;
}

// `others_score` is for when there is only one seat.
Ending take_turns(Stage& stage, Span<Seat* const> seats, uint32_t others_score) {
    const auto in_play = [](const Seat* seat) { return !seat->over(); };
    Ending ending = Ending::over;
    const Seat* last = nullptr;
    for (size_t turn = 0; ending == Ending::over && find_if(seats, in_play) != nullptr; ++turn) {
        Seat& seat = *seats[turn % seats.size()];
        if (seat.over()) continue;
        if (seats.size() == 2) others_score = seats[1 - turn % 2]->running.game().score();
        ending = take_turn(stage, seat, others_score, &seat != last);
        last = &seat;
    }
    for (Seat* seat : seats)
        if (!seat->over()) seat->result.enter(seat->play);
    for (Seat* seat : seats) seat->result.save(stage, nullptr);
    return ending;
}

}  // namespace

Ending play_by_turns(Stage& stage, const Setup& setup, Array<GameResult*, 2> results) {
    {
        Seat first(stage, setup, *results[0], 0);
        if (first.running.spare_memory().size() >= first.running.memory().size()) {
            Seat second(stage, setup, *results[1], 1);
            return take_turns(stage, Array<Seat*, 2>{&first, &second}, 0);
        }
        // There is no room for two of this game's worlds, so a turn is a whole game.
        if (const Ending ending = take_turns(stage, Array<Seat*, 1>{&first}, 0); ending != Ending::over) return ending;
    }
    Seat second(stage, setup, *results[1], 1);
    return take_turns(stage, Array<Seat*, 1>{&second}, results[0]->score());
}

}  // namespace cabinet
