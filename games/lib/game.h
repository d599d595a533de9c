// A game is state, a step and a picture. It never sees a port or a clock, so a seed and its inputs
// replay exactly, in the kernel or on the host.
#pragma once

#include "games/lib/canvas.h"
#include "games/lib/frame_time.h"
#include "kernel/audio/cue.h"
#include "kernel/base/endpoint.h"
#include "kernel/base/fixed_string.h"

constexpr int players_max = 2;
constexpr int get_ready_frames = frames_in(1.3);  // Between a game's first picture and its first step.

using PlayerName = FixedString<12>;  // Printable ASCII.
using PlayerNames = Array<PlayerName, players_max>;

// For a name from a disk, which could hold anything.
constexpr PlayerName printable_name(StringView text) {
    PlayerName name = text;
    for (char& letter : name) letter = is_printable(letter) ? letter : '?';
    return name;
}

// What one player is doing. Each bit is an action, numbered by the game's own enum.
struct Controls {
    static constexpr int axis_max = 127;

    uint32_t held = 0;     // Includes `pressed`, so a tap shorter than a frame is held for one.
    uint32_t pressed = 0;  // Went down since the last frame.
    // The stick or the mouse pointer, right and down from the centre. Zero unless GameSpec::analogue.
    int8_t axis_x = 0;
    int8_t axis_y = 0;

    constexpr bool holds(auto action) const { return (held & bit(action)) != 0; }
    constexpr bool presses(auto action) const { return (pressed & bit(action)) != 0; }
    // -1, 0 or 1, from two opposed actions.
    constexpr int direction(auto negative, auto positive) const { return holds(positive) - holds(negative); }

    constexpr void hold(auto action, bool wanted = true) { held |= wanted ? bit(action) : 0; }
    constexpr void press(auto action, bool wanted = true) {
        hold(action, wanted);
        pressed |= wanted ? bit(action) : 0;
    }

    static constexpr uint32_t bit(auto action) { return uint32_t{1} << static_cast<int>(action); }
    constexpr bool operator==(const Controls&) const = default;
};

struct Input {
    Array<Controls, players_max> players{};
    Link link{};                       // For network games.
    Span<const Datagram> datagrams{};  // Received since the last frame; valid during this step only.

    // For someone alone at the keyboard, who may use either player's keys or stick.
    constexpr Controls either_player() const {
        Controls either = players[players[0].axis_x == 0 && players[0].axis_y == 0 ? 1 : 0];
        either.held = players[0].held | players[1].held;
        either.pressed = players[0].pressed | players[1].pressed;
        return either;
    }
};

// What a step may do to the world outside.
class Output {
public:
    // Plays the cue once, from its start.
    virtual void play(const Cue& cue) = 0;
    // Loops the cue for as long as every step asks for it.
    virtual void sustain(const Cue& cue, int pitch_percent = 100) = 0;
    // From the game's port. Like any datagram, it may be lost.
    virtual void send(Endpoint to, Bytes payload) = 0;
    // One line on COM1, after the game's name and a colon.
    virtual void report(StringView line) = 0;
};

class Game {
public:
    virtual void step(const Input& input, Output& output) = 0;
    // May be skipped on a slow machine, so nothing may depend on it.
    virtual void draw(Canvas& canvas) const = 0;
    // What the bot would do as Setup::own_player, the first unless the game is linked.
    // It may remember things, but changes nothing else.
    virtual Controls bot() = 0;

    virtual uint32_t score() const = 0;
    virtual bool over() const = 0;
    // Of all the state that the rules depend on; see Digest.
    virtual uint32_t digest() const = 0;

    // A few words on how it ended, such as "wedge wins 5-3", for the game-over card and the prompt.
    virtual StringView outcome() const { return {}; }
    // From the loss of a life until the next begins, which is when two players change places. Without it, they take
    // turns at whole games.
    virtual bool dying() const { return false; }
    // In a duel or linked play: which player is ahead or has won, and what to call each.
    virtual Optional<int> leader() const { return {}; }
    virtual StringView player_name(int /*player*/) const { return {}; }
    // For GameSpec::drop_in: whether the next step is spent with other players, and leaves the lone game as it is.
    virtual bool has_company() const { return false; }
    // In linked play and duels: the players' names, empty for one who gave none. A game that shows them itself
    // keeps a copy and returns true. Otherwise they are drawn for it.
    virtual bool take_names(const PlayerNames& /*names*/) { return false; }
    // The last call a game gets, however it ended: a chance to say goodbye on the network.
    virtual void leave(Output& /*output*/) {}

    // Games are built in place in a GameMemory, and never destroyed.
    static void* operator new(size_t /*size*/, void* place) { return place; }
};
