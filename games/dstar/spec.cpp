#include "games/dstar/game.h"
#include "games/dstar/sounds.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr int points_a_kill = 100;

constexpr Action advanced(Action action) {
    action.advanced = true;
    return action;
}

constexpr Action actions[] = {
    {Move::left, "left", {Key::left}},
    {Move::right, "right", {Key::right}},
    {Move::up, "up", {Key::up}},
    {Move::down, "down", {Key::down}},
    advanced({Move::roll_left, "roll left", {Key::z, Key::comma}}),
    advanced({Move::roll_right, "roll right", {Key::x, Key::period}}),
    {Move::faster, "faster", {Key::e, Key::equals}},
    {Move::slower, "slower", {Key::d, Key::minus}},
    {Move::laser, "lasers", {Key::space}, Key::stick1_a, Key::mouse_right},
    {Move::radar, "radar", {Key::r}},
    advanced({Move::next_target, "next target", {Key::tab}}),
    {Move::arm, "arm missile", {Key::q, Key::f2}, Key::stick1_b},
    {Move::launch, "launch", {Key::w, Key::f3}, Key::stick1_b},
    advanced({.id = Move::autopilot, .name = "autopilot", .keys = {Key::a}, .autopilot = true}),
    advanced({Move::aggressive, "+A: aggressive", {Key::left_shift, Key::right_shift}}),
    advanced({Move::look_back, "look back", {Key::v}}),
    advanced({Move::scores, "scores", {Key::s}}),
    advanced({Move::pointer, "mouse steering", {Key::c}, Key::none, Key::mouse_left}),
    advanced({Move::bullet, "match bullets", {Key::f}}),
    advanced({Move::warp, "match warp", {Key::g}}),
    advanced({Move::call_help, "call help", {Key::digit1}}),
    advanced({Move::call_attack, "call attack", {Key::digit2}}),
    advanced({Move::call_coming, "call coming", {Key::digit3}}),
};

}  // namespace

Dstar::Dstar(const Setup& setup, uint16_t peer_port)
    : networked_(setup.has_network && setup.choices[option::mode] == Mode::lan),
      has_campaign_(option::in_campaign.holds(setup.choices) && (is_manned(setup.choices) || !networked_)),
      best_score_(setup.best_score),
      solo_(setup, false),
      shared_(setup, true),
      lan_(shared_, setup, peer_port) {
    if (!has_campaign_) {
        shared_.enter();
        shared_.step_player({});
    }
    (has_campaign_ ? solo_view_ : shared_view_).step(shown());  // In case it is drawn before the first step.
}

void Dstar::step(const Input& input, Output& output) {
    if (has_campaign_ && !has_company()) {
        solo_.step(input.players[0]);
        solo_view_.step(solo_);
        play_sounds(solo_, output);
    }
    if (has_campaign_ && !networked_) return;
    lan_.step(networked_ ? input : Input{input.players}, output);
    if (has_campaign_ && !over()) switch_worlds();
    shared_view_.step(shared_);
    solo_view_.hear(shared_.events());
    shared_view_.hear(shared_.events());
    play_sounds(shared_, output);
}

void Dstar::draw(Canvas& canvas) const {
    (shared_.in_play() ? shared_view_ : solo_view_).draw(canvas, shown(), {score(), best_score_});
}

void Dstar::switch_worlds() {
    if (frames_to_return_ > 0) --frames_to_return_;
    if ((lan_.players() > 1) == shared_.in_play()) return;
    if (shared_.in_play()) {
        shared_.withdraw();
        shared_.battle.emit_news(Event::Kind::left, "Alone again: get ready for robots");
        frames_to_return_ = return_frames;
    } else {
        shared_.enter();
        shared_.step_player({});
        if (score() > 0) shared_view_.add_news(format("Your score of {} is kept", score()), true);
    }
}

uint32_t Dstar::score() const { return has_campaign_ ? solo_.score() : points_a_kill * lan_.kills(); }

StringView Dstar::outcome() const { return has_campaign_ ? solo_.outcome() : shared_.verdict.view(); }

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
