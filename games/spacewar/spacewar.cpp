#include "games/spacewar/spacewar.h"

#include "games/spacewar/sounds.h"
#include "games/spacewar/view/announcements.h"
#include "games/spacewar/view/heavens.h"
#include "games/spacewar/view/panels.h"
#include "games/spacewar/view/scope.h"

namespace spacewar {
namespace {

constexpr int bot_rating = 8;

// A lone player may use either set of keys.
Controls either_player(const Input& input) {
    return {input.players[0].held | input.players[1].held, input.players[0].pressed | input.players[1].pressed};
}

}  // namespace

Spacewar::Spacewar(const Setup& setup)
    : choices_(setup.choices),
      match_(setup.choices, setup.seed),
      computer_(setup.seed + 1),
      bot_(setup.seed + 2),
      connection_(setup) {}

int Spacewar::own_side() const {
    if (const Optional<int> unmanned = match_.unmanned_side()) return other_side(*unmanned);
    return choices_[option::mode] == Mode::join ? 1 : 0;
}

Pilots Spacewar::pilots() const {
    Pilots pilots{own_side(), {}};
    pilots.names[pilots.own_side] = connection_.own_name();
    pilots.names[other_side(pilots.own_side)] = connection_.other_name();
    return pilots;
}

void Spacewar::step(const Input& input, Output& output) {
    if (over()) return;
    if (linked.holds(choices_)) step_linked(input, output);
    else play(local_controls(input), output);
}

BothControls Spacewar::local_controls(const Input& input) {
    if (choices_[option::mode] == Mode::duel) return input.players;
    BothControls controls{};
    const int other = other_side(own_side());
    controls[own_side()] = either_player(input);
    if (choices_[option::mode] == Mode::computer)
        controls[other] = computer_.fly(match_.arena(), other, match_.computer_rating());
    return controls;
}

void Spacewar::step_linked(const Input& input, Output& output) {
    const bool was_paired = connection_.paired();
    connection_.receive(input, output);
    if (connection_.paired() && !was_paired) match_ = Match(connection_.choices(), connection_.seed());

    Lockstep& lockstep = connection_.lockstep();
    Optional<BothControls> moves;
    if (connection_.paired() && !connection_.ending() && !match_.over()) {
        lockstep.steer(either_player(input));
        moves = lockstep.next_frame();
    }
    if (moves) {
        if (own_side() == 1) exchange_values((*moves)[0], (*moves)[1]);
        play(*moves, output);
        lockstep.record(match_.digest());
    }
    connection_.transmit(output, moves.has_value());
    // Until then the other side may still need our last moves.
    if (match_.over() && lockstep.other_caught_up()) connection_.end(Ending::left, output);
    if (over() && !match_.over()) output.report(outcome());
}

void Spacewar::play(const BothControls& controls, Output& output) {
    match_.step(controls);
    if (match_.over()) verdict_ = match_.verdict();
    if (match_.arena().rules.classic) scope_view_.step(match_.arena());
    else colour_view_.step(match_.arena());
    if (choices_[option::sound]) play_sounds(match_.arena(), output);
}

void Spacewar::draw(Canvas& canvas) const {
    const bool is_linked = linked.holds(choices_);
    if (is_linked && !connection_.paired()) return draw_lobby(canvas, connection_);
    const bool stars = choices_[option::stars];
    const uint32_t points = match_.standing(own_side()).points;
    Digest version;
    version.add(match_.round(), match_.over(), points, scope_view_.sky_drift(), connection_.other_name().size());
    canvas.backdrop(version.value(), [&] { draw_backdrop(canvas, stars); });
    draw_gauges(canvas, match_);
    if (match_.arena().rules.classic) scope_view_.draw(canvas, match_.arena());
    else colour_view_.draw(canvas, match_.arena(), stars);
    draw_announcements(canvas, match_, pilots());
    if (is_linked) draw_link_trouble(canvas, connection_);
}

[[gnu::cold]] void Spacewar::draw_backdrop(Canvas& canvas, bool stars) const {
    const Rules& rules = match_.arena().rules;
    if (stars && rules.classic) {
        draw_sky(canvas, rules.world.area(), scope_view_.sky_drift());
    } else if (stars) {
        draw_faint_stars(canvas, Canvas::area);
        draw_far_worlds(canvas);
    }
    draw_panels(canvas, match_, pilots());
}

Controls Spacewar::bot() { return bot_.fly(match_.arena(), own_side(), bot_rating); }

bool Spacewar::over() const { return linked.holds(choices_) ? connection_.ending().has_value() : match_.over(); }

uint32_t Spacewar::digest() const {
    Digest digest;
    computer_.add_to(digest.add(match_.digest()));
    return digest.value();
}

StringView Spacewar::outcome() const {
    const Optional<Ending> ending = connection_.ending();
    if (!linked.holds(choices_) || !ending) return verdict_;
    return match_.over() && *ending != Ending::desync ? verdict_.view() : describe(*ending);
}

void Spacewar::leave(Output& output) {
    if (linked.holds(choices_)) connection_.say_goodbye(Ending::left, output);
}

}  // namespace spacewar
