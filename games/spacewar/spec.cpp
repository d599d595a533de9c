#include "games/spacewar/spacewar.h"
#include "games/spacewar/view/title.h"

namespace spacewar {
namespace {

constexpr When classic = when(Setting::rules, Era::classic);
constexpr When colour = when(Setting::rules, Era::colour);
constexpr When against_computer = when(Setting::mode, Mode::computer);
constexpr When no_sun = when(Setting::sun, Switch::off);
constexpr When modern_keys = when(Setting::keys, Keys::modern);
constexpr When dos_keys = when(Setting::keys, Keys::dos);

constexpr Action actions[] = {
    {Helm::left, "turn left", {Key::left}, Key::stick1_left},
    {Helm::right, "turn right", {Key::right}, Key::stick1_right},
    {Helm::thrust, "thrust", {Key::up}, Key::stick1_up},
    {Helm::fire, "fire", {Key::space}, Key::stick1_a, Key::none, 0, modern_keys},
    {Helm::hyperspace, "hyperspace", {Key::down}, Key::stick1_b, Key::none, 0, modern_keys},
    {Helm::fire, "fire", {Key::right_ctrl, Key::left_ctrl}, Key::stick1_a, Key::none, 0, dos_keys},
    {Helm::hyperspace, "hyperspace", {Key::insert, Key::pad0}, Key::stick1_b, Key::none, 0, dos_keys},
    {Helm::left, "turn left", {Key::a}, Key::stick2_left, Key::none, 1},
    {Helm::right, "turn right", {Key::d}, Key::stick2_right, Key::none, 1},
    {Helm::thrust, "thrust", {Key::w}, Key::stick2_up, Key::none, 1},
    {Helm::fire, "fire", {Key::s}, Key::stick2_a, Key::none, 1},
    {Helm::hyperspace, "hyperspace", {Key::q}, Key::stick2_b, Key::none, 1},
};

constexpr StringView eras[] = {"classic", "3060"};
constexpr StringView modes[] = {"computer", "duel", "solo", "host", "join"};
constexpr StringView seats[] = {"left", "right"};
constexpr StringView skills[] = {"pilot", "cadet", "ace"};
constexpr StringView paces[] = {"lively", "original"};
constexpr StringView lengths[match_lengths.size()] = {"5", "1", "3", "9", "15", "31"};
constexpr StringView switches[] = {"on", "off"};
constexpr StringView triggers[] = {"repeat", "single", "barrage"};
constexpr StringView turnings[] = {"gyros", "rockets"};
constexpr StringView gravities[] = {"full", "quarter"};
constexpr StringView captures[] = {"corner", "lethal"};
constexpr StringView key_sets[] = {"modern", "dos"};

// Rules and skill leave a game ranked, because the points allow for them.
constexpr Option options[static_cast<size_t>(Setting::count)] = {
    {.name = "rules", .values = eras, .help = "the PDP-1's duel, or colour and shields", .affects_rank = false},
    {.name = "mode", .values = modes, .help = "who flies the other ship; host and join use the LAN", .personal = true},
    {.name = "side", .values = seats, .help = "your ship", .applies = against_computer, .affects_rank = false},
    {.name = "skill",
     .values = skills,
     .help = "the computer's; a cadet pays least and an ace most",
     .applies = against_computer,
     .affects_rank = false},
    {"pace", paces, "the original is as slow as it was in 1962", classic},
    {"rounds", lengths, "the length of the match", classic},
    {"level", one_to_nine, "where to start", colour},
    {"sun", switches, "the sun and its gravity"},
    {.name = "stars", .values = switches, .help = "the background", .affects_rank = false, .personal = true},
    {"asteroids", switches, "one more each level, up to eight", colour},
    {.name = "sound", .values = switches, .help = "the PDP-1 had none", .affects_rank = false, .personal = true},
    {"trigger", triggers, "hold to fire, a shot a press, or guns that never stop"},
    {"turning", turnings, "rockets leave the ship spinning", classic},
    {.name = "gravity", .values = gravities, .help = "the sun's pull", .applies = classic, .unless = {no_sun}},
    {.name = "capture",
     .values = captures,
     .help = "the sun throws you to the corner, or kills",
     .applies = classic,
     .unless = {no_sun}},
    {.name = "keys",
     .values = key_sets,
     .help = "dos: Ctrl fires and Insert jumps",
     .affects_rank = false,
     .personal = true},
};

}  // namespace

constinit const GameSpec spec{
    .name = "spacewar",
    .summary = "Two ships duel round a star, as in 1962 or in 3060",
    .colour = Colour::cyan,
    .rules_version = 1,
    .actions = actions,
    .options = options,
    .networked = linked,
    .guest = when(Setting::mode, Mode::join),
    .udp_port = udp_port,
    .start = start<Spacewar>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace spacewar
