#include "games/dstar/game.h"
#include "games/dstar/sounds.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int points_a_player = 100;

constexpr Action actions[] = {
    {Move::left, "left", {Key::left}},
    {Move::right, "right", {Key::right}},
    {Move::up, "up", {Key::up}},
    {Move::down, "down", {Key::down}},
    {Move::roll_left, "roll left", {Key::z, Key::comma}},
    {Move::roll_right, "roll right", {Key::x, Key::period}},
    {Move::faster, "faster", {Key::e, Key::equals}},
    {Move::slower, "slower", {Key::d, Key::minus}},
    {Move::laser, "lasers", {Key::space}, Key::stick1_a, Key::mouse_right},
    {Move::radar, "radar", {Key::r}},
    {Move::next_target, "next target", {Key::tab}},
    {Move::arm, "arm missile", {Key::q, Key::f2}, Key::stick1_b},
    {Move::launch, "launch", {Key::w, Key::f3}, Key::stick1_b},
    {.id = Move::autopilot, .name = "autopilot", .keys = {Key::a}, .autopilot = true},
    {Move::aggressive, "+A: aggressive", {Key::left_shift, Key::right_shift}},
    {Move::look_back, "look back", {Key::v}},
    {Move::scores, "scores", {Key::s}},
    {Move::pointer, "mouse steering", {Key::c}, Key::none, Key::mouse_left},
};

}  // namespace

Dstar::Dstar(const Setup& setup, uint16_t peer_port)
    : networked_(setup.has_network && setup.choices[option::mode] == Mode::lan),
      manned_(is_manned(setup.choices)),
      best_score_(setup.best_score),
      solo_(setup, false),
      shared_(setup, true),
      lan_(shared_, setup, peer_port) {
    solo_view_.step(solo_);  // In case it is drawn before the first step.
    if (networked_ && !manned_) enter_shared_world();
}

void Dstar::step(const Input& input, Output& output) {
    if (!has_company()) {
        solo_.step(input.players[0]);
        solo_view_.step(solo_);
        play_sounds(solo_, output);
    }
    if (!networked_) return;
    lan_.step(input, output);
    shared_view_.step(shared_);
    play_sounds(shared_, output);
    if (manned_ && !over()) switch_worlds();
}

void Dstar::draw(Canvas& canvas) const {
    (shared_.in_play() ? shared_view_ : solo_view_).draw(canvas, shown(), {score(), best_score_});
}

void Dstar::switch_worlds() {
    if (frames_to_return_ > 0) --frames_to_return_;
    if ((lan_.players() > 1) == shared_.in_play()) return;
    if (shared_.in_play()) {
        shared_.withdraw();
        solo_view_.add_news("Alone again: get ready for robots", true);
        frames_to_return_ = return_frames;
    } else {
        enter_shared_world();
        const uint32_t points = solo_.score();
        shared_view_.add_news(
            points == 0 ? "Another pilot is here" : format("Another pilot! Your {} is kept", points).view(), true);
    }
}

void Dstar::enter_shared_world() {
    shared_.enter();
    shared_view_.step(shared_);
}

uint32_t Dstar::score() const { return solo_.score() + points_a_player * lan_.session().me().score.kills; }

void Dstar::leave(Output& output) {
    if (networked_) lan_.leave(output);
}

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
    .start = start<Dstar>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace dstar
