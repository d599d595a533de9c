// A game's one declaration. It drives the shell command, title card, key bindings, menu and replays.
#pragma once

#include "games/lib/game.h"
#include "games/lib/option.h"
#include "kernel/base/key.h"

constexpr size_t actions_max = 32;

// Lets a game list its own enum's values.
struct ActionId {
    uint8_t bit;
    constexpr ActionId(auto action) : bit(static_cast<uint8_t>(action)) {}
};

struct Action {
    ActionId id;
    StringView name;     // In lower case, such as "turn left".
    Array<Key, 2> keys;  // The main key and perhaps another. Q quits unless an action takes it.
    Key stick = Key::none;
    Key mouse = Key::none;
    uint8_t player = 0;
    When applies = always;
    bool autopilot = false;  // Once it has been pressed, the game is unranked.
    bool advanced = false;   // The title card shows it only when asked for more.
};

struct Setup {
    uint32_t seed = 0;
    Choices choices{};
    // For network games.
    bool has_network = false;
    IpAddress peer{};          // Typed after the game's name, or none.
    PlayerName player_name{};  // Typed as name=TEXT, or empty.
    int own_player = 0;        // In linked play, whose score and bot are wanted: 0 on the host and 1 on the guest.

    uint32_t best_score = 0;  // Of the table that this game would rank in, or 0. Only for show: replays do not keep it.
};

// Holds the game that is running, or one for each of two players who take turns.
struct GameMemory {
    alignas(16) uint8_t bytes[512 * 1024];
    size_t first = 0;  // Where the next is built.
    size_t size = 0;   // Of the last that was.
};

// One more command for a game. It starts at once, as if `preset` had been typed, unless that option is.
struct Shortcut {
    StringView name{};
    StringView usage{};
    StringView summary{};
    StringView details{};
    When preset{};
};

// One value of an option that is nearly another game. It gets a tile in the menu and a score table of its own.
struct SecondEdition {
    When when = never;
    StringView summary{};
    Colour colour{};
    void (*draw_emblem)(Canvas& canvas, Point centre, uint32_t frame) = nullptr;
};

// Never defined: a constant that calls it does not compile, and the build prints the advice.
bool refuse_spec(const char* advice);

struct GameSpec {
    static constexpr Rect title_art{40, 100, 720, 220};
    static constexpr Point emblem_size{128, 96};

    StringView name;         // The command, at most 15 characters.
    StringView summary;      // At most 60 characters.
    Colour colour;           // Of its name on the title card and in the menu.
    uint16_t rules_version;  // Raise it whenever old recordings would play out differently.
    Span<const Action> actions;
    Span<const AnyOption* const> options{};  // Recordings hold them in this order.
    bool analogue = false;                   // Wants Controls::axis_x and axis_y.
    When networked = never;                  // Network games cannot be paused or recorded.
    bool drop_in = false;                    // Except this one, whenever it has no company.
    When guest = never;  // It joins a host, who chooses the seed and the options. Only a guest takes an address.
    uint16_t udp_port = 0;
    uint32_t link_id = 0;  // Begins each datagram of linked play. Zero takes one from the name.
    Shortcut shortcut{};
    When duel = never;  // Two players meet at one machine, the first on the right. The game must tell its `leader`.
    SecondEdition second_edition{};

    Game* (&start)(GameMemory& memory, const Setup& setup);
    // Within title_art. The cabinet draws the name above it, and the keys and options below.
    void (*draw_title)(Canvas& canvas, const Choices& choices, uint32_t frame) = [](Canvas&, const Choices&, uint32_t) {
    };
    // The menu's picture of the game, within emblem_size.
    void (*draw_emblem)(Canvas& canvas, Point centre, uint32_t frame) = [](Canvas&, Point, uint32_t) {};
    // In linked play, what is behind the words until the other machine is found.
    void (*draw_lobby)(Canvas& canvas) = nullptr;

    bool checked = check_limits(actions, options);  // Leave this out, and the compiler does the check.

    static constexpr bool check_limits(Span<const Action> actions, Span<const AnyOption* const> options) {
        for (const Action& action : actions)
            if (actions.size() > actions_max || action.id.bit >= actions_max)
                return refuse_spec("a game may list 32 actions, numbered from 0 to 31.");
        return options.size() <= options_max || refuse_spec("a game may have 24 options.");
    }

    constexpr bool has_network_play() const { return networked != never; }
    constexpr When takes_address() const { return guest != never ? guest : networked; }
    constexpr bool applies(const AnyOption& option, const Choices& choices) const {
        const bool excepted = option.unless[0].holds(choices) && option.unless[1].holds(choices);
        return option.applies.holds(choices) && !excepted && (option.personal || !guest.holds(choices));
    }
};

// For GameSpec::start.
template <class AnyGame>
Game* start(GameMemory& memory, const Setup& setup) {
    static_assert(sizeof(AnyGame) <= sizeof memory.bytes,
                  "a game must fit 512 KB: shrink its arrays, or make those that never change constexpr globals");
    memory.size = sizeof(AnyGame);
    return new (&memory.bytes[memory.first]) AnyGame(setup);
}
