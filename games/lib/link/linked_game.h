// Puts a two-player game on the LAN. The game must read both of Input::players, and its digest must cover its state and
// be the same on both machines. It lists `&linked::mode` among its options, and declares:
//
//     .networked = linked::playing,
//     .guest = linked::joining,
//     .udp_port = 4000,
//     .start = start_linked<Pong, spec>,
#pragma once

#include "games/lib/link/connection.h"

namespace linked {

// A game may use an option of its own instead, if it is `personal` too.
enum class Mode : uint8_t { local, host, join };
inline constexpr Option<Mode> mode{"mode",
                                   {{"local", Mode::local}, {"host", Mode::host}, {"join", Mode::join}},
                                   Mode::local,
                                   "host and join play over the LAN",
                                   {.personal = true}};
constexpr When playing = mode.is(Mode::host, Mode::join);
constexpr When joining = mode.is(Mode::join);

// Stands between the cabinet and the game. It shows a lobby until the other machine is found, then steps the game in
// lockstep, with the host as its first player. The guest's game has the host's seed and options, but for personal ones.
class LinkedGame final : public Game {
public:
    using Start = decltype(GameSpec::start);

    // `start_game` builds the game itself, at the front of `memory`.
    LinkedGame(const GameSpec& spec, Start start_game, GameMemory& memory, const Setup& setup);

    void step(const Input& input, Output& output) override;
    void draw(Canvas& canvas) const override;
    Controls bot() override { return game_->bot(); }

    uint32_t score() const override { return game_->score(); }
    bool over() const override { return connection_.ending().has_value(); }
    uint32_t digest() const override { return game_->digest(); }
    StringView outcome() const override;
    Optional<int> leader() const override { return game_->over() ? game_->leader() : Optional<int>{}; }
    StringView player_name(int player) const override;
    void leave(Output& output) override;

    Game& game() const { return *game_; }

private:
    void restart_as_host_chose();
    bool play_next_frame(const Input& input, Output& output);
    void draw_lobby(Canvas& canvas) const;
    void draw_names(Canvas& canvas) const;

    const GameSpec& spec_;
    Start start_game_;
    GameMemory& memory_;
    Setup setup_;
    Connection connection_;
    Game* game_;
    int frames_to_start_ = get_ready_frames;
    bool game_shows_names_ = false;
};

}  // namespace linked

// For GameSpec::start. Off the network, it is the same as start<AnyGame>.
template <class AnyGame, const GameSpec& Spec>
Game* start_linked(GameMemory& memory, const Setup& setup) {
    constexpr size_t offset = sizeof memory.bytes - sizeof(linked::LinkedGame);
    static_assert(sizeof(AnyGame) <= offset, "the game and its link must both fit in a GameMemory");
    if (!Spec.networked.holds(setup.choices)) return start<AnyGame>(memory, setup);
    return new (&memory.bytes[offset]) linked::LinkedGame(Spec, start<AnyGame>, memory, setup);
}
