#include "cabinet/cabinet.h"

#include "cabinet/describe.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/play.h"
#include "cabinet/screens/score_card.h"
#include "cabinet/screens/title_card.h"

namespace {

using cabinet::Origin;

// One player's time at one game, from its command to the line that tells the score.
class GameSession {
public:
    GameSession(Stage& stage, const GameSpec& game, const Setup& setup, Origin origin)
        : stage_(stage), game_(game), setup_(setup), origin_(origin) {}

    ~GameSession() {
        FixedString<300> line = format("{}: {}", game_.name, result_).view();
        if (const auto place = rank()) line.append(format(", rank {} as {}", *place + 1, entry_->initials.text()));
        if (!remark_.empty()) line.append(format(", {}", remark_));
        if (!warning_.empty()) line.append(format(", {}", warning_));
        stage_.print(line);
    }

    void run() {
        for (bool again = origin_ >= Origin::attract; again || choose_options(); ++setup_.seed) {
            const Ending ending = play_one();
            if (ending == Ending::deserted || !sign()) return;
            if (ending == Ending::quit || origin_ == Origin::shortcut || !show_scores(again)) return;
        }
    }

private:
    enum class Ending : uint8_t { over, quit, deserted };

    // However it ends, its score is on the disk when this returns.
    Ending play_one() {
        entry_.reset();
        bool deserted = false;
        {
            RunningGame running(stage_, game_, setup_);
            PlayScreen play(running, stage_.attract_was_on);
            // It also stops when other players join. They may stay for hours, so the score so far is saved first.
            while (stage_.run(play)) {
                enter_result(play);
                if (running.game().over()) return show_game_over(running);
                save(&play);
            }
            enter_result(play);
            deserted = play.deserted();
        }
        save(nullptr);  // After the game has said goodbye, which must not wait for a floppy.
        return deserted ? Ending::deserted : Ending::quit;
    }

    bool choose_options() {
        TitleCard card(game_, setup_, origin_ == Origin::prompt ? TitleCard::from_prompt : TitleCard::from_menu);
        const bool started = stage_.run(card);
        setup_.choices = card.choices();
        return started;
    }

    // Unsigned, and in place of this game's earlier entry if it has one.
    void enter_result(const PlayScreen& play) {
        const Game& game = play.game();
        const Optional<Bytes> recording = play.finish_recording();
        result_ = describe_result(game);
        ranked_ = is_ranked(game_, setup_.choices) && !play.used_autopilot();
        remark_ = recording && recording->empty() ? "too long to keep as a replay" : "";
        if (play.used_autopilot()) remark_ = "flown by the autopilot";
        if (!ranked_ || !records::scores(game_).place_for(game.score(), entry_)) return;

        const ErrorOr<ScoreEntry> entry = records::enter_score(game_, game.score(), entry_);
        if (!entry) {
            warning_ = entry.error().message();
            return;
        }
        entry_ = *entry;
        unsaved_ = true;
        if (recording && !recording->empty() && !records::offer_replay(game_, *entry, *recording))
            remark_ = "no room for its replay";
    }

    void save(CabinetScreen* background) {
        if (unsaved_) warning_ = stage_.save(background).message();
        unsaved_ = false;
    }

    Ending show_game_over(const RunningGame& running) {
        GameOverCard card(running);
        save(&card);
        return stage_.run(card) ? Ending::over : Ending::quit;
    }

    // Known only after saving: a disk that had not been read before may have brought better scores.
    Optional<size_t> rank() const { return entry_ ? records::scores(game_).place_of(*entry_) : Optional<size_t>{}; }

    FixedString<100> notice() const {
        if (!warning_.empty() || remark_.empty()) return warning_;
        return format("This game: {}", remark_);
    }

    // False if the player quit.
    bool sign() {
        const Optional<size_t> place = rank();
        if (!place) return true;
        const auto status = notice();
        InitialsCard card(game_, *place, status);
        if (!stage_.run(card)) return false;
        if (const Optional<Initials> initials = card.confirmed()) {
            entry_ = records::sign(game_, *entry_, *initials);
            unsaved_ = true;
            save(&card);
        }
        return true;
    }

    bool show_scores(bool& again) const {
        const auto subtitle = format(ranked_ ? "Game over: {}" : "Game over: {} (unranked)", result_);
        const auto status = notice();
        ScoreCard card(game_, {subtitle, status, "[Space] play again   [Backspace] title card   [Esc] quit"}, rank());
        const bool stayed = stage_.run(card);
        again = card.accepted();
        return stayed;
    }

    Stage& stage_;
    const GameSpec& game_;
    Setup setup_;
    Origin origin_;
    // Of the last game played.
    FixedString<100> result_ = "score 0";
    bool ranked_ = false;
    Optional<ScoreEntry> entry_;
    StringView remark_;  // Why it has no rank or no replay, if the player could not have known.
    bool unsaved_ = false;
    FixedString<100> warning_;  // From the last save.
};

}  // namespace

void cabinet::play(Stage& stage, const GameSpec& game, const Setup& setup, Origin origin) {
    GameSession(stage, game, setup, origin).run();
}
