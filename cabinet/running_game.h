// One game from start to leave, joined to the sound, the network and COM1. A second may start and end within the life
// of the first, if it fits in the spare memory.
#pragma once

#include "cabinet/bindings.h"
#include "cabinet/stage.h"

class RunningGame final : private Output {
public:
    // Setup::has_network asks for the network; the game gets it if it is a network game and there is a card.
    RunningGame(Stage& stage, const GameSpec& spec, const Setup& setup);
    ~RunningGame();
    RunningGame(const RunningGame&) = delete;
    RunningGame& operator=(const RunningGame&) = delete;

    // Begins again from the first step.
    void restart();
    void give_names(const PlayerNames& names);
    void step(const Players& players);
    // Leaves the canvas unclipped, for what goes on top.
    void draw(Canvas& canvas) const;
    Players bot() { return {game_->bot()}; }

    const Game& game() const { return *game_; }
    const GameSpec& spec() const { return spec_; }
    const Setup& setup() const { return setup_; }
    bool online() const { return setup_.has_network; }
    // Whether the next step depends on other machines, so that it can be neither paused nor recorded.
    bool shared() const { return online() && (!spec_.drop_in || game_->has_company()); }

    // The game's own state, and what is left after it. Not for a linked game, which is at both ends.
    Span<uint8_t> memory() const { return memory_; }
    Span<uint8_t> spare_memory() const;

    bool quiet = false;  // No sound and no reports, for when it runs faster than life.

private:
    void start();
    void play(const Cue& cue) override;
    void sustain(const Cue& cue, int pitch_percent) override;
    void send(Endpoint to, Bytes payload) override;
    void report(StringView line) override;

    Stage& stage_;
    const GameSpec& spec_;
    Setup setup_;
    Optional<PlayerNames> names_;
    size_t first_byte_;
    Span<uint8_t> memory_;
    Game* game_ = nullptr;
};
