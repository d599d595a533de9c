#include "shell/cabinet/cabinet.h"

#include "shell/cabinet/attract.h"
#include "shell/cabinet/play.h"
#include "shell/cabinet/records.h"
#include "shell/cabinet/score_card.h"
#include "shell/cabinet/title_card.h"
#include "shell/cabinet/wording.h"
#include "shell/console/console.h"
#include "shell/storage/saves.h"

namespace {

// One player's stay at one game, from its command to the line that tells the score.
class Visit {
public:
    Visit(const GameSpec& game, const Setup& setup) : game_(game), setup_(setup) {}

    ~Visit() {
        FixedString<200> line = format<200>("{}: {}", game_.name, result_);
        if (place_) line.append(format(", rank {} as {}", *place_ + 1, signing_.initials().text()));
        if (!warning_.empty()) line.append(format(", {}", warning_));
        console::write_line(line);
    }

    void run(TitleCard::Use use) {
        while (choose_options(use)) {
            for (bool again = true; again; ++setup_.seed) {
                const bool stayed = play_one();
                if (!settle_score(stayed) || !show_scores(again)) return;
            }
        }
    }

    // False if the player quit.
    bool play_one() {
        Match match(game_, setup_);
        Play play(match);
        const bool played_out = Stage::perform(play);
        take_result(play);
        GameOver game_over(match);
        return played_out && Stage::perform(game_over);
    }

private:
    bool choose_options(TitleCard::Use use) {
        TitleCard card(game_, setup_.choices, use);
        const bool started = Stage::perform(card);
        setup_.choices = card.choices();
        return started;
    }

    void take_result(Play& play) {
        score_ = play.game().score();
        result_ = describe_result(play.game());
        recording_ = play.finish_recording();
        score_awaits_entry_ = is_ranked(game_, setup_.choices) && records::scores(game_).place_for(score_);
        signing_ = InitialsEntry(records::last_initials());
        place_.reset();
    }

    ScoreEntry entry() const { return {signing_.initials(), score_, static_cast<uint16_t>(setup_.seed)}; }

    // False if there is no room.
    bool enter_score() {
        score_awaits_entry_ = false;
        saves::set_replay(game_.name, score_, recording_);
        return records::enter_score(game_, entry());
    }

    // A score that qualifies is entered whether or not the player stays to sign it.
    bool settle_score(bool stayed) {
        if (!score_awaits_entry_) return stayed;
        InitialsCard card(game_, score_, signing_);
        stayed = stayed && Stage::perform(card);
        const StringView problem = enter_score() ? Stage::save(stayed ? &card : nullptr) : records::no_room;
        warning_ = problem.empty() ? "" : format("not saved: {}; 'save' tries again", problem);
        // Only now is the place known: a disk that had not been read before may have brought better scores.
        place_ = records::scores(game_).place_of(entry());
        return stayed;
    }

    bool show_scores(bool& again) const {
        auto subtitle = format("Game over: {}", result_);
        if (!is_ranked(game_, setup_.choices)) subtitle.append(" (unranked)");
        ScoreCard card(game_, {subtitle, warning_, "[Space] play again   [Backspace] title card   [Esc] quit"}, place_);
        const bool stayed = Stage::perform(card);
        again = card.accepted();
        return stayed;
    }

    const Stage stage_;
    const GameSpec& game_;
    Setup setup_;
    // Of the last game played.
    uint32_t score_ = 0;
    bool score_awaits_entry_ = false;
    FixedString<100> result_ = "score 0";
    Optional<size_t> place_;
    InitialsEntry signing_{Initials{}};
    Bytes recording_;           // Empty if it was on the network, or too long.
    FixedString<100> warning_;  // From the last save.
};

}  // namespace

void cabinet::play(const GameSpec& game, const Setup& setup) { Visit(game, setup).run(TitleCard::from_prompt); }

void cabinet::play_from_menu(const GameSpec& game, const Setup& setup) { Visit(game, setup).run(TitleCard::from_menu); }

void cabinet::play_directly(const GameSpec& game, const Setup& setup) { Visit(game, setup).play_one(); }

void cabinet::demo(const GameSpec& game, const Setup& setup) {
    const Stage stage;
    console::print("{}: {}", game.name, run_demo(game, setup));
}
