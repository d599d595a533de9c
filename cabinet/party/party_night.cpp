// Runs a party, from its setting up to its winner. It is on the disk after every turn.
#include "cabinet/cabinet.h"

#include "cabinet/game_result.h"
#include "cabinet/options.h"
#include "cabinet/party/cards.h"
#include "cabinet/party/setup.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/title_card.h"
#include "cabinet/screens/winner_card.h"

namespace {

constexpr StringView record_name = "party";
constexpr StringView replay_names[] = {"party-a", "party-b"};
constexpr uint32_t for_ever = UINT32_MAX;

void forget_party() {
    static_cast<void>(saves::set_record(record_name, {}));
    for (const StringView name : replay_names) saves::store().remove_replay(name);
}

class PartyNight {
public:
    PartyNight(Stage& stage, const Party& party) : stage_(stage), party_(party) {}

    void run() {
        save(nullptr);
        Party played = party_;
        while (!party_.over()) {
            while (!party_.next_up().empty())
                if (!take_turn()) return leave();
            played = party_;
            party_.end_round();
            saves::store().remove_replay(leading_replay());
            save(nullptr);
            if (!party_.over() && !show_standings(played)) return leave();
        }
        crown(played);
    }

private:
    StringView name_of(size_t player) const { return party_.players[player].name; }
    StringView leading_replay() const { return replay_names[1 - party_.best_slot]; }

    void leave() { stage_.print("party: not over yet; 'party' goes on with it"); }

    void save(CabinetScreen* background) {
        uint8_t buffer[Party::saved_bytes_max];
        ByteWriter writer(buffer);
        party_.write(writer);
        ASSERT(writer.ok());
        const Error no_room = saves::set_record(record_name, writer.written());
        const Error error = stage_.save(background);
        warning_ = (no_room ? no_room : error).message();
    }

    // False if the host left.
    bool take_turn() {
        const auto up = party_.next_up();
        const Party::Round& round = party_.current();
        auto subtitle = format("Round {} of {}: {}", party_.round + 1, party_.rounds.size(), round.edition.title());
        if (party_.minutes_a_turn != 0) subtitle.append(format(", for {} min", party_.minutes_a_turn));
        TurnCard card(party_, round.duels ? "Duel" : name_of(up[0]), subtitle);
        card.status = warning_;
        if (!stage_.run(card)) return false;
        if (card.selected == 0) {
            if (show_keys(up)) round.duels ? play_duel(up) : play_for_score(up[0]);
            return true;
        }
        const size_t player = up[(card.selected - 1) / 2];
        if (card.selected % 2 == 1) party_.skip(player);
        else if (confirm_dropping_out(player)) party_.drop_out(player);
        save(nullptr);
        return true;
    }

    bool confirm_dropping_out(size_t player) {
        ListCard card(name_of(player), "There is no coming back into this party.", 250);
        card.rows.push_back({"Stay in"});
        card.rows.push_back({"Drop out"});
        return stage_.run(card) && card.selected == 1;
    }

    Setup setup_of_turn() const {
        const Party::Round& round = party_.current();
        Setup setup{.seed = party_.seed_of_turn(), .choices = cabinet::usual_choices(round.edition)};
        if (round.duels) round.edition.game().duel.choose_in(setup.choices);
        return setup;
    }

    // The title card shows the keys. False if they are not ready after all.
    bool show_keys(Span<const size_t> up) {
        TitleCard card(party_.current().edition.game(), setup_of_turn(), TitleCard::for_turn);
        const auto who = up.size() == 1 ? format("{} to play", name_of(up[0]))
                                        : format("Player 2, on the left: {}   Player 1, on the right: {}",
                                                 name_of(up[0]), name_of(up[1]));
        card.announcement = who;
        return stage_.run(card);
    }

    PlayScreen::Rules rules_of_turn(GameResult* result = nullptr) const {
        return {.result = result,
                .by_visitor = stage_.attract_was_on,
                .is_contest = true,
                .frames_max = party_.minutes_a_turn * uint32_t{frames_in(60)}};
    }

    // `worth` must grow with each game that takes the lead.
    void keep_as_leading(Bytes recording, uint32_t worth, Array<uint8_t, 2> players) {
        saves::store().remove_replay(leading_replay());
        const bool kept = !recording.empty() && saves::store().offer_replay(leading_replay(), {worth, {}, recording});
        party_.leading = {kept, party_.round, players};
    }

    // However the turn ends, its score counts.
    void play_for_score(size_t player) {
        const Setup setup = setup_of_turn();
        const GameSpec& game = party_.current().edition.game();
        const Optional<size_t> leader = party_.round_leader();
        const auto caption = !leader ? format("[{}]", name_of(player))
                                     : format("[{}]   To beat: {} by {}", name_of(player),
                                              party_.players[*leader].score, name_of(*leader));
        GameResult result(game, setup.choices, name_of(player));
        RunningGame running(stage_, game, setup);
        PlayScreen play(running, rules_of_turn(&result));
        play.show_caption(caption);
        const bool finished = stage_.run(play);

        const Bytes recording = result.enter(play);
        result.sign_as(Initials::of_name(name_of(player)));
        if (result.score() > (leader ? party_.players[*leader].score : 0))
            keep_as_leading(recording, result.score(), {static_cast<uint8_t>(player), 0});
        party_.enter_score(player, result.score());
        GameOverCard card(running, !finished ? "Turn ended" : running.game().over() ? "Game over" : "Time is up");
        card.caption = caption;
        save(&card);
        stage_.print(result.line());
        stage_.run(card);
    }

    // A duel that is drawn or broken off is played again. The game's first player has the keys on the right.
    void play_duel(Span<const size_t> up) {
        const Array<uint8_t, 2> players{static_cast<uint8_t>(up[1]), static_cast<uint8_t>(up[0])};
        const Edition edition = party_.current().edition;
        DuelResult result;
        {
            RunningGame running(stage_, edition.game(), setup_of_turn());
            running.give_names({name_of(players[0]), name_of(players[1])});
            PlayScreen play(running, rules_of_turn());
            if (!stage_.run(play)) return;
            result = DuelResult(running.game());
            ++party_.duels_played;
            if (result.winner) {
                keep_as_leading(play.finish_recording().value_or({}), party_.duels_played, players);
                party_.lose_duel(players[1 - *result.winner]);
            }
            GameOverCard card(running, running.game().over() ? "Game over" : "Time is up");
            save(&card);
            stage_.run(card);
        }
        WinnerCard card(edition, result, result.winner ? "[Space] go on" : "[Space] play it again");
        stage_.run(card);
    }

    bool show_standings(const Party& played) {
        StandingsCard card(played, party_, "[Space] next round   [Esc] leave, and go on later");
        card.patience_frames = for_ever;
        card.warning = warning_;
        return stage_.run(card);
    }

    ErrorOr<cabinet::ChosenReplay> best_game() const {
        const Party::Highlight& best = party_.best;
        const Party::Round& round = party_.rounds[best.round];
        const Replay replay = saves::store().replay(replay_names[party_.best_slot]);
        if (best.merit == 0 || replay.recording.empty()) return fail("no game of this party has a replay");
        const StringView name = name_of(best.players[0]);
        auto chosen =
            cabinet::choose_replay(round.edition.game(), replay.recording,
                                   round.duels ? format("the final of {}", round.edition.title())
                                               : format("the party's best game, {} by {}", replay.score, name));
        if (chosen && round.duels) chosen->names = PlayerNames{name, name_of(best.players[1])};
        return chosen;
    }

    // The replay starts by itself, once. The party stays on the disk until its winner has been seen.
    void crown(const Party& played) {
        const bool has_replay = best_game().has_value();
        for (bool first = true;; first = false) {
            StandingsCard card(played, party_,
                               has_replay ? "[R] the best game   [Space] end the party" : "[Space] end the party");
            card.offers_replay = has_replay;
            card.patience_frames = first && has_replay ? frames_in(8) : for_ever;
            if (!stage_.run(card) || card.answer() == Answer::accept || card.answer() == Answer::back) break;
            static_cast<void>(cabinet::watch_quietly(stage_, best_game()));
        }
        stage_.print(format<160>("party: won by {}, with {} points", winners_of(party_),
                                 party_.players[party_.standings()[0]].points));
        forget_party();
        static_cast<void>(stage_.save(nullptr));
    }

    Stage& stage_;
    Party party_;
    FixedString<100> warning_;  // From the last save.
};

// Nothing if the host backed out.
Optional<bool> wants_to_go_on(Stage& stage, const Party& party) {
    const auto leader = party.players[party.standings()[0]].name;
    const auto state =
        format(party.round == 0 ? "A party of {} is waiting." : "A party of {} is waiting, with {} ahead.",
               party.players.size(), leader);
    ListCard card("Party", state, 250);
    card.rows.push_back(
        {party.over() ? "See who won" : format<32>("Go on with round {} of {}", party.round + 1, party.rounds.size())});
    card.rows.push_back({"Start a new party instead"});
    if (!stage.run(card)) return {};
    return card.selected == 0;
}

}  // namespace

void cabinet::party(Stage& stage, Span<const PlayerName> names) {
    FixedVector<PlayerName, Party::players_max> same_players;
    if (const Optional<Party> unfinished = Party::read(saves::record(record_name))) {
        const Optional<bool> go_on = wants_to_go_on(stage, *unfinished);
        if (!go_on) return;
        if (*go_on) return PartyNight(stage, *unfinished).run();
        for (const Party::Player& player : unfinished->players) same_players.push_back(player.name);
    }
    const Optional<Party> party = set_up_party(stage, names.empty() ? same_players : names);
    if (!party) return;
    forget_party();
    PartyNight(stage, *party).run();
}
