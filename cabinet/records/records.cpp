#include "cabinet/records/records.h"

#include "cabinet/records/recording.h"
#include "cabinet/records/saved_text.h"
#include "kernel/platform.h"

namespace {

constexpr StringView scores_prefix = ScoreTable::record_prefix;
constexpr StringView keys_prefix = "keys.";
constexpr StringView initials_name = "initials";
constexpr StringView names_name = "names";

FixedString<saves::name_length_max> name_of(StringView prefix, Edition game) {
    FixedString<saves::name_length_max> name = prefix;
    name.append(game.name());
    return name;
}

Error store(StringView name, const auto& value) {
    uint8_t buffer[saves::record_bytes_max];
    ByteWriter writer(buffer);
    value.write(writer);
    ASSERT(writer.ok());
    return saves::set_record(name, writer.written());
}

// For a table that is no longer than it was, and so must fit.
void store_again(Edition game, const ScoreTable& table) {
    const Error error = store(name_of(scores_prefix, game), table);
    ASSERT(!error);
}

}  // namespace

ScoreTable records::scores(Edition game) { return ScoreTable(saves::record(name_of(scores_prefix, game))); }

Initials records::last_initials() { return Initials::from(saves::record(initials_name)); }

PlayerNames records::names() {
    ByteReader reader(saves::record(names_name));
    return {printable_name(read_text(reader)), printable_name(read_text(reader))};
}

void records::keep_names(const PlayerNames& names) {
    uint8_t buffer[sizeof names];
    ByteWriter writer(buffer);
    for (const PlayerName& name : names) write_text(writer, name);
    static_cast<void>(saves::set_record(names_name, writer.written()));  // They are only offered next time.
}

Bindings records::bindings(const GameSpec& game) { return Bindings(game, saves::record(name_of(keys_prefix, game))); }

ErrorOr<ScoreEntry> records::enter_score(Edition game, uint32_t score, const Optional<ScoreEntry>& earlier) {
    ScoreTable table = scores(game);
    // The clock's low bits differ even between two games from one seed.
    ScoreEntry entry{unsigned_initials, score, earlier ? earlier->stamp : static_cast<uint16_t>(platform::timestamp())};
    if (const auto place = earlier ? table.place_of(*earlier) : Optional<size_t>{}) table.remove(*place);
    while (table.place_of(entry)) ++entry.stamp;
    table.enter(entry);
    TRY(store(name_of(scores_prefix, game), table));
    return entry;
}

ScoreEntry records::sign(Edition game, ScoreEntry entry, Initials initials) {
    ScoreTable table = scores(game);
    table.sign(*table.place_of(entry), initials);
    store_again(game, table);
    static_cast<void>(saves::set_record(initials_name, initials.bytes()));  // They are only offered next time.
    entry.initials = initials;
    return entry;
}

void records::delete_score(Edition game, size_t place) {
    ScoreTable table = scores(game);
    const ScoreEntry entry = table.entries()[place];
    // A replay with no stamp of its own may be of another game with the same score.
    const bool of_its_equal = saves::store().replay(game.name()).score == entry.score && place_of_replay(game) != place;
    if (!of_its_equal) saves::store().remove_replay(game.name(), Replay{entry.score, entry.stamp});
    table.remove(place);
    store_again(game, table);
}

void records::clear_scores(Edition game) {
    saves::store().remove_replay(game.name());
    store_again(game, ScoreTable());
}

Optional<size_t> records::place_of_replay(Edition game) {
    const Replay replay = saves::store().replay(game.name());
    // Version 1.0.0 stamped a score with its game's seed.
    const uint16_t stamp =
        replay.stamp ? *replay.stamp : Recording::read(replay.recording, game.game()).value_or({}).setup.seed;
    return scores(game).place_of({unsigned_initials, replay.score, stamp});
}

bool records::offer_replay(Edition game, const ScoreEntry& entry, Bytes recording) {
    return saves::store().offer_replay(game.name(), {entry.score, entry.stamp, recording});
}

Error records::keep(const Bindings& bindings) { return store(name_of(keys_prefix, bindings.game()), bindings); }

constinit records::LastGame records::last_game;
