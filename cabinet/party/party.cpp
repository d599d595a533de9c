#include "cabinet/party/party.h"

#include "cabinet/records/saved_text.h"

namespace {

using Turn = Party::Turn;

bool waits(const Party::Player& player) { return player.turn == Turn::waiting; }
bool is_present(const Party::Player& player) { return player.turn != Turn::absent; }
bool stays(const Party::Player& player) { return !player.dropped_out; }

// A duel has merit 1. Above it comes a game that nobody answered, and above that a win by its margin in percent.
uint32_t merit_of(uint32_t score, uint32_t runner_up) {
    constexpr uint32_t unanswered = 2;
    if (runner_up == 0) return unanswered;
    return unanswered + 1 + (100 - uint64_t{runner_up} * 100 / score);
}

}  // namespace

int Party::stages() const {
    int count = 1;
    while (1 << count < count_if(players, is_present)) ++count;
    return count;
}

// Empty seats are spread out, so that nobody has more than one bye.
size_t Party::seat_of(size_t player) const {
    size_t place = 0;
    for (size_t at = 0; player_at(at) != player; ++at) place += is_present(players[player_at(at)]) ? 1 : 0;
    const size_t paired = 2 * count_if(players, is_present) - (1 << stages());
    return place < paired ? place : 2 * place - paired;
}

// Of those who wait, and the first in order among equals.
Optional<size_t> Party::least_advanced() const {
    Optional<size_t> found;
    for (size_t seat = 0; seat < players.size(); ++seat) {
        const size_t player = player_at(seat);
        if (waits(players[player]) && (!found || players[player].score < players[*found].score)) found = player;
    }
    return found;
}

// At each stage the bracket's blocks of seats are twice as large, and each block sends on one player.
Optional<size_t> Party::opponent_of(size_t player) const {
    const uint32_t stage = players[player].score;
    for (size_t other = 0; other < players.size(); ++other)
        if (other != player && waits(players[other]) && seat_of(other) >> (stage + 1) == seat_of(player) >> (stage + 1))
            return other;
    return {};
}

void Party::give_byes() {
    while (current().duels && count_if(players, waits) > 1 && !opponent_of(*least_advanced()))
        ++players[*least_advanced()].score;
}

FixedVector<size_t, 2> Party::next_up() const {
    FixedVector<size_t, 2> next;
    if (count_if(players, stays) < 2 || count_if(players, waits) < (current().duels ? 2 : 1)) return next;
    next.push_back(*least_advanced());
    if (current().duels) next.push_back(*opponent_of(next[0]));
    return next;
}

Optional<size_t> Party::round_leader() const {
    Optional<size_t> leader;
    for (size_t seat = 0; seat < players.size(); ++seat) {
        const size_t player = player_at(seat);
        if (players[player].score > (leader ? players[*leader].score : 0)) leader = player;
    }
    return leader;
}

void Party::enter_score(size_t player, uint32_t score) {
    ASSERT(waits(players[player]) && !current().duels);
    players[player].turn = Turn::played;
    players[player].score = score;
}

void Party::lose_duel(size_t player) {
    ASSERT(current().duels && waits(players[player]));
    ++players[*opponent_of(player)].score;
    players[player].turn = Turn::played;
    give_byes();
}

void Party::skip(size_t player) {
    const bool has_played = players[player].score > 0;
    if (current().duels) lose_duel(player);
    if (!has_played) players[player].turn = Turn::skipped;
}

void Party::drop_out(size_t player) {
    skip(player);
    players[player].dropped_out = true;
}

int Party::points_for(size_t player) const {
    const auto took_part = [&](const Player& one) { return one.turn == Turn::played || (waits(one) && one.score > 0); };
    const Player& own = players[player];
    if (!took_part(own)) return 0;
    return 1 + count_if(players, [&](const Player& other) {
               return is_present(other) && (!took_part(other) || other.score < own.score);
           });
}

bool Party::end_round() {
    const Optional<size_t> leader = round_leader();
    const uint32_t top = leader ? players[*leader].score : 0;
    uint32_t second = 0;
    for (size_t player = 0; player < players.size(); ++player) {
        players[player].points += points_for(player);
        if (top > 0 && players[player].score == top) ++players[player].rounds_won;
        if (leader != player) second = max(second, players[player].score);
    }
    if (leading.merit != 0 && !current().duels) leading.merit = merit_of(top, second);
    const bool is_best = leading.merit > best.merit;
    if (is_best) {
        best = leading;
        best_slot = 1 - best_slot;
    }

    leading = {};
    duels_played = 0;
    round = count_if(players, stays) < 2 ? rounds.size() : round + 1;
    for (Player& player : players) {
        player.turn = player.dropped_out ? Turn::absent : Turn::waiting;
        player.score = 0;
    }
    return is_best;
}

bool Party::level(size_t one, size_t other) const {
    const Player& a = players[one];
    const Player& b = players[other];
    return a.dropped_out == b.dropped_out && a.points == b.points && a.rounds_won == b.rounds_won;
}

FixedVector<size_t, Party::players_max> Party::standings() const {
    FixedVector<size_t, players_max> order;
    for (size_t player = 0; player < players.size(); ++player) order.push_back(player);
    const auto worth = [this](size_t at) {
        return stays(players[at]) << 16 | players[at].points << 8 | players[at].rounds_won;
    };
    sort(order, [&](size_t one, size_t other) { return worth(one) > worth(other); });
    return order;
}

void Party::write(ByteWriter& writer) const {
    writer.u32(seed);
    const uint8_t numbers[] = {minutes_a_turn, round, duels_played, best_slot};
    writer.bytes(numbers);
    for (const Highlight& game : Array<Highlight, 2>{leading, best}) {
        const uint8_t fields[] = {game.merit, game.round, game.players[0], game.players[1]};
        writer.bytes(fields);
    }
    writer.u8(players.size());
    for (const Player& player : players) {
        write_text(writer, player.name);
        const uint8_t fields[] = {player.points, player.rounds_won, player.dropped_out,
                                  static_cast<uint8_t>(player.turn)};
        writer.bytes(fields);
        writer.u32(player.score);
    }
    writer.u8(rounds.size());
    for (const Round& each : rounds) {
        write_text(writer, each.edition.name());
        writer.u8(each.duels);
    }
}

Optional<Party> Party::read(Bytes saved) {
    ByteReader reader(saved);
    Party party;
    party.seed = reader.u32();
    for (uint8_t* number :
         Array<uint8_t*, 4>{&party.minutes_a_turn, &party.round, &party.duels_played, &party.best_slot})
        *number = reader.u8();
    for (Highlight* game : Array<Highlight*, 2>{&party.leading, &party.best})
        *game = {reader.u8(), reader.u8(), {reader.u8(), reader.u8()}};
    for (int left = reader.u8(); left > 0; --left) {
        const Player player{printable_name(read_text(reader)),  reader.u8(), reader.u8(), reader.u8() != 0,
                            static_cast<Turn>(reader.u8() % 4), reader.u32()};
        if (!party.players.try_push_back(player)) return {};
    }
    for (int left = reader.u8(); left > 0; --left) {
        const Optional<Edition> edition = Edition::find(read_text(reader));
        if (!edition || !party.rounds.try_push_back({*edition, reader.u8() != 0})) return {};
    }
    if (!reader.ok() || !party.is_sound()) return {};
    if (!party.over()) party.give_byes();
    return party;
}

bool Party::is_sound() const {
    constexpr uint32_t stages_max = 3;
    if (players.size() < players_min || rounds.empty() || round > rounds.size() || best_slot > 1) return false;
    for (const Highlight& game : Array<Highlight, 2>{leading, best})
        if (game.round >= rounds.size() || max(game.players[0], game.players[1]) >= players.size()) return false;
    const auto has_no_duels = [](const Round& each) { return each.duels && each.edition.game().duel == never; };
    const auto past_the_final = [](const Player& player) { return player.score > stages_max; };
    return count_if(rounds, has_no_duels) == 0 &&
           (over() || !current().duels || count_if(players, past_the_final) == 0);
}
