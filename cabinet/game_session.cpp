#include "cabinet/cabinet.h"

#include "cabinet/game_result.h"
#include "cabinet/options.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/name_card.h"
#include "cabinet/screens/score_card.h"
#include "cabinet/screens/title_card.h"
#include "cabinet/screens/winner_card.h"
#include "cabinet/turns.h"

namespace {

using cabinet::Ending;
using cabinet::Origin;

// A stay at one game, from its command to the line that tells the score.
class GameSession {
public:
    GameSession(Stage& stage, const GameSpec& game, const Setup& setup, Origin origin)
        : stage_(stage), game_(game), setup_(setup), origin_(origin), result_(game, setup.choices), second_(result_) {
        if (takes_names(game)) names_ = records::names();
        if (!setup.player_name.empty() || origin == Origin::shortcut) names_[0] = setup.player_name;
        remote::report_game(game, setup);
    }

    ~GameSession() {
        // Settings are not worth a message: whatever is wrong with the disk has been said, or soon will be.
        if (settings_changed_ && saves::store().has_changes()) static_cast<void>(stage_.save(nullptr));
        stage_.print(result_.line());
        if (two_played_) stage_.print(second_.line());
        remote::report_game_left();
    }

    void run() {
        for (bool again = origin_ >= Origin::attract; again || choose_options(); ++setup_.seed) {
            const bool has_company = game_.duel.holds(setup_.choices) || game_.networked.holds(setup_.choices);
            setup_.player_name = has_company || name_was_typed_ ? names_[0] : PlayerName{};
            two_played_ = cabinet::players_taking_turns(game_, setup_.choices) == 2;
            result_ = GameResult(game_, setup_.choices, two_played_ ? "player 1" : "");
            second_ = GameResult(game_, setup_.choices, "player 2");
            remote::report_game(game_, setup_);
            const Ending ending =
                two_played_ ? cabinet::play_by_turns(stage_, setup_, {&result_, &second_}) : play_one();
            if (ending == Ending::deserted) return;
            const bool stayed = result_.sign(stage_);
            // One player's Esc must not leave the other's score unsigned.
            if (!second_.sign(stage_) || !stayed) return;
            if (ending == Ending::quit || origin_ == Origin::shortcut || !show_result(again)) return;
        }
    }

private:
    // However it ends, its score is on the disk when this returns.
    Ending play_one() {
        bool deserted = false;
        {
            RunningGame running(stage_, game_, setup_);
            if (game_.duel.holds(setup_.choices)) running.give_names(names_);
            PlayScreen play(running, {.result = &result_, .by_visitor = stage_.attract_was_on});
            // It also stops when other players join. They may stay for hours, so the score so far is saved first.
            while (stage_.run(play)) {
                result_.enter(play);
                if (running.game().over()) return show_game_over(running);
                result_.save(stage_, &play);
            }
            result_.enter(play);
            deserted = play.deserted();
        }
        result_.save(stage_, nullptr);  // After the game has said goodbye, which must not wait for a floppy.
        return deserted ? Ending::deserted : Ending::quit;
    }

    bool choose_options() {
        TitleCard card(game_, setup_, origin_ == Origin::prompt ? TitleCard::from_prompt : TitleCard::from_menu,
                       names_);
        bool started = stage_.run(card);
        while (const Optional<size_t> player = started ? card.name_wanted() : Optional<size_t>{}) {
            if (const auto name = ask_for_name(
                    stage_, game_.duel.holds(card.choices()) ? format("Player {}", *player + 1) : "Your name",
                    names_[*player])) {
                names_[*player] = *name;
                records::keep_names(names_);
                settings_changed_ = true;
            }
            card.set_names(names_);
            started = stage_.run(card);
        }
        if (cabinet::remember_choices(game_, setup_.choices, card.choices())) settings_changed_ = true;
        setup_.choices = card.choices();
        return started;
    }

    Ending show_game_over(const RunningGame& running) {
        duel_ = DuelResult(running.game());
        GameOverCard card(running);
        result_.save(stage_, &card);
        return stage_.run(card) ? Ending::over : Ending::quit;
    }

    bool is_duel() const {
        return game_.duel.holds(setup_.choices) || (game_.networked.holds(setup_.choices) && !game_.drop_in);
    }

    // False if the player quit.
    bool show_result(bool& again) {
        if (is_duel()) {
            WinnerCard card(result_.edition(), duel_, "[Space] play again   [Backspace] title card   [Esc] quit");
            return is_answered(card, again);
        }
        const auto subtitle = two_played_ ? both_scores() : result_.headline();
        const auto status = second_.notice().empty() ? result_.notice() : second_.notice();
        for (Error error;;) {
            ScoreCard card(result_.edition(),
                           {subtitle, status, "[Space] play again   [R] replay   [Backspace] title card   [Esc] quit"},
                           {result_.rank(), second_.rank()});
            if (error) card.show_toast(error.message());
            if (!is_answered(card, again)) return false;
            if (card.answer() != Answer::replay) return true;
            error = cabinet::watch_quietly(stage_, cabinet::last_replay());
        }
    }

    bool is_answered(QuestionCard& card, bool& again) {
        const bool stayed = stage_.run(card);
        again = card.answer() == Answer::accept;
        return stayed;
    }

    FixedString<100> both_scores() const {
        const uint32_t one = result_.score();
        const uint32_t two = second_.score();
        if (one == two) return format("A draw, at {} each", one);
        return format("Player {} wins, by {} to {}", one > two ? 1 : 2, max(one, two), min(one, two));
    }

    Stage& stage_;
    const GameSpec& game_;
    Setup setup_;
    Origin origin_;
    bool name_was_typed_ = !setup_.player_name.empty();
    PlayerNames names_;
    bool settings_changed_ = false;
    // Of the last game played.
    GameResult result_;
    GameResult second_;
    bool two_played_ = false;
    DuelResult duel_;
};

}  // namespace

void cabinet::play(Stage& stage, const GameSpec& game, const Setup& setup, Origin origin) {
    GameSession(stage, game, setup, origin).run();
}
