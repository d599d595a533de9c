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

}  // namespace

constinit const GameSpec spec{
    .name = "dstar",
    .summary = "3-D dogfights, against robots or across a LAN",
    .colour = Colour::orange,
    .rules_version = 1,
    .actions = actions,
    .options = option::all,
    .analogue = true,
    .networked = option::on_lan,
    .drop_in = true,
    .udp_port = game_port,
    .shortcut = {"dstar-robot", "[-auto] [ADDRESS]", "Fly a robot in a network game of dstar",
                 "It flies in circles as a target, or with -auto attacks what its radar finds.\n"
                 "ADDRESS is any player's, for a game on another subnet.\n"
                 "It also takes name=TEXT. Esc quits.",
                 option::pilot.is(Pilot::robot)},
    .start = start<DstarGame>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace dstar
