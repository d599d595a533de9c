#include "games/dstar/dstar_game.h"
#include "games/dstar/view/title.h"

namespace dstar {
namespace {

constexpr Action actions[] = {
    {Act::left, "left", {Key::left}},
    {Act::right, "right", {Key::right}},
    {Act::up, "up", {Key::up}},
    {Act::down, "down", {Key::down}},
    {Act::roll_left, "roll left", {Key::z, Key::comma}},
    {Act::roll_right, "roll right", {Key::x, Key::period}},
    {Act::faster, "faster", {Key::e, Key::equals}},
    {Act::slower, "slower", {Key::d, Key::minus}},
    {Act::laser, "lasers", {Key::space}, Key::stick1_a, Key::mouse_right},
    {Act::radar, "radar", {Key::r}},
    {Act::next_target, "next target", {Key::tab}},
    {Act::arm, "arm missile", {Key::q, Key::f2}, Key::stick1_b},
    {Act::launch, "launch", {Key::w, Key::f3}, Key::stick1_b},
    {.id = Act::autopilot, .name = "autopilot", .keys = {Key::a}, .autopilot = true},
    {Act::aggressive, "+A: aggressive", {Key::left_shift, Key::right_shift}},
    {Act::look_back, "look back", {Key::v}},
    {Act::scores, "scores", {Key::s}},
    {Act::pointer, "mouse steering", {Key::c}, Key::none, Key::mouse_left},
};

constexpr StringView modes[] = {"lan", "solo"};
constexpr StringView teams[] = {"none", "red", "blue"};
constexpr StringView starts[] = {"space", "dive"};
constexpr StringView pitches[] = {"normal", "inverted"};
constexpr StringView pilots[] = {"human", "robot", "auto"};

constexpr When on_lan = when(Opt::mode, Mode::lan);
constexpr When unmanned = when(Opt::pilot, Pilot::robot, Pilot::automatic);

constexpr Option options[] = {
    {.name = "mode", .values = modes, .help = "lan: other players can drop in", .affects_rank = false},
    {.name = "team", .values = teams, .help = "friends cannot hurt you", .applies = on_lan, .affects_rank = false},
    {.name = "wave", .values = one_to_nine, .help = "the first wave of robots", .unless = {on_lan, unmanned}},
    {.name = "start", .values = starts, .help = "dive: pull out in time", .on_title_card = false},
    {.name = "pitch",
     .values = pitches,
     .help = "inverted: pull back to climb",
     .affects_rank = false,
     .unless = {unmanned}},
    {.name = "pilot", .values = pilots, .help = "robot circles; auto attacks", .on_title_card = false},
};

}  // namespace

constinit const GameSpec spec{
    .name = "dstar",
    .summary = "3-D dogfights, against robots or across a LAN",
    .colour = Colour::orange,
    .rules_version = 1,
    .actions = actions,
    .options = options,
    .analogue = true,
    .networked = on_lan,
    .drop_in = true,
    .udp_port = game_port,
    .start = start<DstarGame>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace dstar
