#include "cabinet/party/setup.h"

#include "cabinet/screens/list_card.h"
#include "cabinet/screens/name_card.h"
#include "kernel/base/format.h"
#include "kernel/platform.h"

namespace {

constexpr int list_top = 135;
constexpr Array<uint8_t, 6> limits{0, 1, 2, 3, 5, 10};

enum class Use : uint8_t { off, scores, duels };

bool is_taken(const Party& party, StringView name) {
    return count_if(party.players, [&](const Party::Player& other) { return equal_ignoring_case(other.name, name); }) >
           0;
}

PlayerName unused_name(const Party& party) {
    for (size_t number = party.players.size() + 1;; ++number)
        if (!is_taken(party, format("P{}", number))) return format("P{}", number).view();
}

// Gives what to tell the host.
StringView name_player(Stage& stage, Party& party, size_t player) {
    const bool is_new = player == party.players.size();
    const PlayerName old = is_new ? unused_name(party) : party.players[player].name;
    const Optional<PlayerName> name = ask_for_name(stage, format("Player {}", player + 1), old);
    if (!name || name->empty() || (!is_new && *name == old)) return {};
    if (is_taken(party, *name)) return "Another player has that name";
    if (is_new) party.players.push_back({*name});
    else party.players[player].name = *name;
    return {};
}

bool choose_players(Stage& stage, Party& party) {
    ListCard card("Party", "Who is playing? Everyone gets the same games, and the best scores win.", list_top);
    card.hints = "[Arrows] choose   [Space] pick or rename   [Left] remove   [Esc] leave";
    for (;;) {
        const size_t count = party.players.size();
        card.rows.clear();
        for (size_t at = 0; at < count; ++at)
            card.rows.push_back({format<32>("Player {}", at + 1), party.players[at].name.view()});
        if (!party.players.full()) card.rows.push_back({"Add a player", {}, Colour::cyan});
        card.rows.push_back({"Choose the games", {}, Colour::green});
        if (!stage.run(card)) return false;
        card.status = {};
        if (card.selected == card.rows.size() - 1) {
            if (count >= Party::players_min) return true;
            card.status = "A party needs at least two players";
        } else if (card.sideways < 0) {
            party.players.erase(card.selected);
        } else {
            card.status = name_player(stage, party, card.selected);
            card.selected += party.players.size() - count;
        }
    }
}

class GamesCard {
public:
    GamesCard() {
        card_.hints = "[Up] [Down] choose   [Left] [Right] change   [Space] pick   [Esc] back";
        for (size_t at = 0; at < Edition::count() && uses_.size() + 2 < card_.rows.capacity(); ++at)
            uses_.push_back(at >= rounds_at_first ? Use::off : has_duels(at) ? Use::duels : Use::scores);
    }

    bool choose(Stage& stage, Party& party) {
        for (;;) {
            fill_rows();
            if (!stage.run(card_)) return false;
            const size_t row = card_.selected;
            const int step = card_.sideways == 0 ? 1 : card_.sideways;
            card_.status = {};
            if (row < uses_.size()) change(row, step);
            else if (row == uses_.size()) limit_ = wrapped(limit_, step, limits.size());
            else if (rounds() == 0) card_.status = "Choose at least one game";
            else break;
        }
        for (size_t at = 0; at < uses_.size(); ++at)
            if (uses_[at] != Use::off) party.rounds.push_back({Edition::at(at), uses_[at] == Use::duels});
        party.minutes_a_turn = limits[limit_];
        return true;
    }

private:
    static constexpr size_t rounds_at_first = 3;

    static bool has_duels(size_t edition) { return Edition::at(edition).game().duel != never; }
    size_t rounds() const {
        return count_if(uses_, [](Use use) { return use != Use::off; });
    }

    void change(size_t row, int step) {
        if (uses_[row] == Use::off && rounds() == Party::rounds_max) card_.status = "A party has at most 12 games";
        else uses_[row] = static_cast<Use>(wrapped(static_cast<size_t>(uses_[row]), step, has_duels(row) ? 3 : 2));
    }

    void fill_rows() {
        constexpr StringView words[] = {"no", "for scores", "duels"};
        card_.rows.clear();
        for (size_t at = 0; at < uses_.size(); ++at) {
            const Edition edition = Edition::at(at);
            card_.rows.push_back({edition.title().view(), words[static_cast<size_t>(uses_[at])],
                                  uses_[at] == Use::off ? Colour::dark_grey : edition.colour()});
        }
        card_.rows.push_back({"Time for a turn", format<24>(limit_ == 0 ? "no limit" : "{} min", limits[limit_])});
        card_.rows.push_back({"Start the party", {}, Colour::green});
    }

    ListCard card_{"Party", "Which games? Duels need keys or a stick for each of two players.", list_top};
    FixedVector<Use, decltype(ListCard::rows)::capacity()> uses_;
    size_t limit_ = 0;
};

}  // namespace

Optional<Party> set_up_party(Stage& stage, Span<const PlayerName> names) {
    Party party;
    for (const PlayerName& name : names) party.players.push_back({name});
    GamesCard games;
    do {
        if (!choose_players(stage, party)) return {};
    } while (!games.choose(stage, party));
    party.seed = platform::timestamp();
    return party;
}
