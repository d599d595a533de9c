#include "games/spacewar/spacewar.h"

#include "games/spacewar/sounds.h"
#include "games/spacewar/view/announcements.h"
#include "games/spacewar/view/heavens.h"
#include "games/spacewar/view/panels.h"
#include "games/spacewar/view/scope.h"

namespace spacewar {
namespace {

constexpr int bot_rating = 8;

}  // namespace

Spacewar::Spacewar(const Setup& setup)
    : on_network_(setup.has_network),
      match_(setup.choices, setup.seed),
      computer_(setup.seed + 1),
      bot_(setup.seed + 2),
      pilots_{match_.unmanned_side() ? other_side(*match_.unmanned_side()) : setup.own_player, {}} {
    pilots_.names[own_side()] = setup.player_name;
}

BothControls Spacewar::controls_for(const Input& input) {
    if (!match_.unmanned_side()) return input.players;
    BothControls controls{};
    const int other = other_side(own_side());
    controls[own_side()] = input.either_player();
    if (match_.choices()[option::mode] == Mode::computer)
        controls[other] = computer_.fly(match_.arena(), other, match_.computer_rating());
    return controls;
}

void Spacewar::step(const Input& input, Output& output) {
    if (over()) return;
    match_.step(controls_for(input));
    if (match_.over()) verdict_ = match_.verdict();
    if (match_.arena().rules.classic) scope_view_.step(match_.arena());
    else colour_view_.step(match_.arena());
    if (match_.choices()[option::sound]) play_sounds(match_.arena(), output);
}

void Spacewar::draw(Canvas& canvas) const {
    const bool stars = match_.choices()[option::stars];
    const uint32_t points = match_.standing(own_side()).points;
    Digest version;
    version.add(match_.round(), match_.over(), points, scope_view_.sky_drift(),
                pilots_.names[other_side(own_side())].size());
    canvas.backdrop(version.value(), [&] { draw_backdrop(canvas, stars); });
    draw_gauges(canvas, match_);
    if (match_.arena().rules.classic) scope_view_.draw(canvas, match_.arena());
    else colour_view_.draw(canvas, match_.arena(), stars);
    draw_announcements(canvas, match_, pilots_);
}

[[gnu::cold]] void Spacewar::draw_backdrop(Canvas& canvas, bool stars) const {
    const Rules& rules = match_.arena().rules;
    if (stars && rules.classic) {
        draw_sky(canvas, rules.world.area(), scope_view_.sky_drift());
    } else if (stars) {
        draw_faint_stars(canvas, Canvas::area);
        draw_far_worlds(canvas);
    }
    draw_panels(canvas, match_, pilots_);
}

Controls Spacewar::bot() { return bot_.fly(match_.arena(), own_side(), bot_rating); }

// The computer takes no part in linked play, where this is what the two machines compare.
uint32_t Spacewar::digest() const {
    if (on_network_) return match_.digest();
    Digest digest;
    computer_.add_to(digest.add(match_.digest()));
    return digest.value();
}

bool Spacewar::take_names(const PlayerNames& names) {
    pilots_.names = names;
    return true;
}

}  // namespace spacewar
