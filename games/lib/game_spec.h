// A game's one declaration. It drives the shell command, title card, key bindings, menu and replays.
#pragma once

#include "games/lib/game.h"
#include "kernel/base/key.h"

constexpr size_t options_max = 24;
constexpr size_t actions_max = 32;

// For each of a game's options, in order, the index of the chosen value.
struct Choices {
    Array<uint8_t, options_max> values{};

    constexpr uint8_t operator[](auto option) const { return values[static_cast<size_t>(option)]; }
    constexpr void set(auto option, auto value) { values[static_cast<size_t>(option)] = static_cast<uint8_t>(value); }
    constexpr bool operator==(const Choices&) const = default;
};

// A condition on one option.
struct When {
    uint8_t option = 0;
    uint32_t values = UINT32_MAX;  // A bit for each value that meets it.

    constexpr bool holds(const Choices& choices) const { return (values >> choices[option] & 1) != 0; }
};

constexpr When always{};
constexpr When never{0, 0};

constexpr When when(auto option, auto... values) {
    return {static_cast<uint8_t>(option), (Controls::bit(values) | ...)};
}

struct Both {
    When first = never;
    When second = always;

    constexpr bool holds(const Choices& choices) const { return first.holds(choices) && second.holds(choices); }
};

// Typed as `name=value`, or as the value alone if no other option has it. The first value is the default.
struct Option {
    StringView name;
    Span<const StringView> values;  // At most 32, in lower case.
    StringView help;
    When applies = always;      // Otherwise it is left off the title card, and the game ignores it.
    bool on_title_card = true;  // False for those that are only typed.
    bool affects_rank = true;   // Only games with all such options at their defaults enter the score table.
    Both unless{};              // It does not apply then either.
    bool personal = false;      // A GameSpec::guest chooses it too.
};

inline constexpr StringView one_to_nine[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};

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
};

using PlayerName = FixedString<12>;  // Printable ASCII.

struct Setup {
    uint32_t seed = 0;
    Choices choices{};
    // For network games.
    bool has_network = false;
    IpAddress peer{};          // Typed after the game's name, or none.
    PlayerName player_name{};  // Typed as name=TEXT, or empty.
};

// Holds the one game that is running.
struct GameMemory {
    alignas(16) uint8_t bytes[512 * 1024];
};

struct GameSpec {
    static constexpr Rect title_art{40, 100, 720, 220};
    static constexpr Point emblem_size{128, 96};

    StringView name;         // The command, at most 15 characters.
    StringView summary;      // At most 60 characters.
    Colour colour;           // Of its name on the title card and in the menu.
    uint16_t rules_version;  // Raise it whenever old recordings would play out differently.
    Span<const Action> actions;
    Span<const Option> options{};
    bool analogue = false;   // Wants Controls::axis_x and axis_y.
    When networked = never;  // Network games cannot be paused or recorded.
    bool drop_in = false;    // Except this one, whenever it has no company.
    When guest = never;      // It joins a host, who chooses the seed and the options. Only a guest takes an address.
    uint16_t udp_port = 0;

    Game* (*start)(GameMemory& memory, const Setup& setup);
    // Within title_art. The cabinet draws the name above it, and the keys and options below.
    void (*draw_title)(Canvas& canvas, const Choices& choices, uint32_t frame);
    // The menu's picture of the game, within emblem_size.
    void (*draw_emblem)(Canvas& canvas, Point centre, uint32_t frame);

    constexpr bool left_to_host(size_t option, const Choices& choices) const {
        return guest.holds(choices) && !options[option].personal;
    }
    constexpr bool applies(size_t option, const Choices& choices) const {
        return options[option].applies.holds(choices) && !options[option].unless.holds(choices) &&
               !left_to_host(option, choices);
    }
    constexpr When takes_address() const { return guest.values != never.values ? guest : networked; }
};

// For GameSpec::start.
template <class AnyGame>
Game* start(GameMemory& memory, const Setup& setup) {
    static_assert(sizeof(AnyGame) <= sizeof(GameMemory));
    return new (memory.bytes) AnyGame(setup);
}
