#include "games/lib/link/linked_game.h"
#include "games/spacewar/spacewar.h"
#include "games/spacewar/view/title.h"

namespace spacewar {
namespace {

constexpr When modern_keys = option::dos_keys.is(false);
constexpr When dos_keys = option::dos_keys.is(true);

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

}  // namespace

constinit const GameSpec spec{
    .name = "spacewar",
    .summary = "Two ships duel round a star, as in 1962 or in 3060",
    .colour = Colour::cyan,
    .rules_version = 1,
    .actions = actions,
    .options = option::all,
    .networked = option::on_lan,
    .guest = option::mode.is(Mode::join),
    .udp_port = 3060,
    .link_id = 0x53505752,  // "SPWR"
    .start = start_linked<Spacewar, spec>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
    .draw_lobby = draw_lobby,
};

}  // namespace spacewar
