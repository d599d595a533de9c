#include "games/lib/link/linked_game.h"
#include "games/spacewar/game.h"
#include "games/spacewar/sounds.h"

namespace spacewar {
namespace {

constexpr int bot_rating = 8;

constexpr When modern_keys = option::dos_keys.is(false);
constexpr When dos_keys = option::dos_keys.is(true);

constexpr Action actions[] = {
    {Move::left, "turn left", {Key::left}, Key::stick1_left},
    {Move::right, "turn right", {Key::right}, Key::stick1_right},
    {Move::thrust, "thrust", {Key::up}, Key::stick1_up},
    {Move::fire, "fire", {Key::space}, Key::stick1_a, Key::none, 0, modern_keys},
    {Move::hyperspace, "hyperspace", {Key::down}, Key::stick1_b, Key::none, 0, modern_keys},
    {Move::fire, "fire", {Key::right_ctrl, Key::left_ctrl}, Key::stick1_a, Key::none, 0, dos_keys},
    {Move::hyperspace, "hyperspace", {Key::insert, Key::pad0}, Key::stick1_b, Key::none, 0, dos_keys},
    {Move::left, "turn left", {Key::a}, Key::stick2_left, Key::none, 1},
    {Move::right, "turn right", {Key::d}, Key::stick2_right, Key::none, 1},
    {Move::thrust, "thrust", {Key::w}, Key::stick2_up, Key::none, 1},
    {Move::fire, "fire", {Key::s}, Key::stick2_a, Key::none, 1},
    {Move::hyperspace, "hyperspace", {Key::q}, Key::stick2_b, Key::none, 1},
};

}  // namespace

Spacewar::Spacewar(const Setup& setup)
    : on_network_(setup.has_network),
      world_(setup.choices, setup.seed),
      computer_(setup.seed + 1),
      bot_(setup.seed + 2) {
    const Optional<int> unmanned = world_.unmanned_side();
    view_.players.own_side = unmanned ? other_side(*unmanned) : side_of(setup.own_player);
    view_.players.names[own_side()] = setup.player_name;
    view_.players.best_score = setup.best_score;
}

BothControls Spacewar::controls_for(const Input& input) {
    if (!world_.unmanned_side()) return {input.players[side_of(0)], input.players[side_of(1)]};
    BothControls controls{};
    const int other = other_side(own_side());
    controls[own_side()] = input.either_player();
    if (world_.choices()[option::mode] == Mode::computer)
        controls[other] = computer_.controls(world_, other, world_.computer_rating());
    return controls;
}

void Spacewar::step(const Input& input, Output& output) {
    if (over()) return;
    world_.step(controls_for(input));
    if (world_.over()) verdict_ = world_.verdict(world_.unmanned_side() ? PlayerNames{} : view_.players.names);
    view_.step(world_);
    play_sounds(world_, output);
}

Controls Spacewar::bot() { return bot_.controls(world_, own_side(), bot_rating); }

// The computer takes no part in linked play, where this is what the two machines compare.
uint32_t Spacewar::digest() const {
    if (on_network_) return world_.digest();
    Digest digest;
    computer_.add_to(digest.add(world_.digest()));
    return digest.value();
}

bool Spacewar::take_names(const PlayerNames& names) {
    for (int player = 0; player < players_max; ++player) view_.players.names[side_of(player)] = names[player];
    return true;
}

Optional<int> Spacewar::leader() const {
    const Optional<int> side = world_.leader();
    return side ? side_of(*side) : side;
}

StringView Spacewar::player_name(int player) const {
    const StringView name = view_.players.names[side_of(player)];
    return name.empty() && on_network_ ? world_.name_of(player) : name;
}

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
    .duel = option::in_duel,
    .second_edition = {option::in_3060, "The same duel in colour, with shields and asteroids", Colour::blue,
                       draw_colour_emblem},
    .start = start_linked<Spacewar, spec>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
    .draw_lobby = draw_lobby,
};

}  // namespace spacewar
