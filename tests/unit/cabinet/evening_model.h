// What the manual promises of scores, names and replays, told without the code that keeps them.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace model {

struct Game {
    uint32_t seed = 0;  // No two have the same.
    uint32_t score = 0;
    std::string initials = "---";

    bool operator==(const Game&) const = default;
};

struct Table {
    std::vector<Game> games;
    Game replay;  // With no score if there is none. Its initials mean nothing.

    std::optional<size_t> place_of(uint32_t seed) const {
        const auto found = std::ranges::find(games, seed, &Game::seed);
        return found == games.end() ? std::optional<size_t>() : found - games.begin();
    }

    // False if it does not rank.
    bool enter(const Game& game) {
        if (game.score == 0) return false;
        games.insert(std::ranges::find_if(games, [&](const Game& other) { return other.score < game.score; }), game);
        if (games.size() > 10) games.pop_back();
        return place_of(game.seed).has_value();
    }

    std::string text() const {
        std::string all;
        for (const Game& game : games) all += game.initials + std::to_string(game.score) + ' ';
        return all;
    }

    bool operator==(const Table&) const = default;
};

// All that a disk or the memory holds.
struct Saves {
    std::array<Table, 2> tables;
    bool has_settings = false;

    bool operator==(const Saves&) const = default;
};

class Pc {
public:
    enum class Request { none, save, merge };
    static constexpr int no_disk = -1;

    void boot() {
        home = in_drive;
        memory = synced_ = in_drive == no_disk ? Saves{} : disks[in_drive];
        erased_replays_.clear();
    }

    bool finish(size_t table, const Game& game) {
        Table& ours = memory.tables[table];
        if (!ours.enter(game)) return false;
        if (game.score > ours.replay.score) ours.replay = game;
        save(Request::none);
        return ours.place_of(game.seed).has_value();
    }

    void sign(size_t table, uint32_t seed, const std::string& initials) {
        memory.tables[table].games[*memory.tables[table].place_of(seed)].initials = initials;
        memory.has_settings = true;
        save(Request::none);
    }

    void erase(size_t table, size_t place) {
        Table& ours = memory.tables[table];
        erased_replays_.push_back(ours.games[place].seed);
        if (ours.replay.seed == ours.games[place].seed) ours.replay = {};
        ours.games.erase(ours.games.begin() + place);
    }

    void clear(size_t table) {
        erased_replays_.push_back(synced_.tables[table].replay.seed);
        memory.tables[table] = {};
    }

    void save_any_changes() {
        if (home != no_disk || memory != Saves{}) save(Request::none);
    }

    void save(Request request) {
        if (in_drive == no_disk || write_protected) return;
        Saves& disk = disks[in_drive];
        const bool is_ours = home == no_disk || home == in_drive;
        if (!is_ours && request != Request::merge && (request != Request::save || disk != Saves{})) return;
        for (size_t table = 0; table < disk.tables.size(); ++table) join(table, disk.tables[table]);
        disk.has_settings = disk.has_settings || memory.has_settings;
        boot();
    }

    std::array<Saves, 3> disks;
    Saves memory;
    int in_drive = 0;
    int home = no_disk;  // The disk that was last read or written.
    bool write_protected = false;

private:
    void join(size_t table, Table& theirs) const {
        const Table& ours = memory.tables[table];
        const Table& before = synced_.tables[table];
        const Table old = theirs;
        std::erase_if(theirs.games,
                      [&](const Game& game) { return before.place_of(game.seed) && !ours.place_of(game.seed); });
        for (const Game& game : ours.games) {
            const auto place = theirs.place_of(game.seed);
            if (!old.place_of(game.seed)) theirs.enter(game);
            else if (place && game.initials != "---") theirs.games[*place] = game;
        }
        if (theirs.replay.seed == before.replay.seed && std::ranges::count(erased_replays_, theirs.replay.seed) > 0)
            theirs.replay = {};
        if (ours.replay.score > theirs.replay.score) theirs.replay = ours.replay;
    }

    Saves synced_;
    std::vector<uint32_t> erased_replays_;  // By seed, since the last save.
};

}  // namespace model
