// The scanner and the attitude ball.
#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/lit.h"
#include "games/dstar/view/models.h"
#include "games/lib/vec2.h"

namespace dstar {
namespace {

constexpr int stalk_max = 16;
// The scanner's scale shrinks with distance, and this far out is halfway to its rim.
constexpr int scanner_half_range = 450;
constexpr size_t blips_a_step = 4;

// Cosines and sines round a half turn.
constexpr int table_bits = 8;
constexpr Point half_circle[] = {{237, 98},  {181, 181},  {98, 237},  {0, 256},
                                 {-98, 237}, {-181, 181}, {-237, 98}, {-256, 0}};

void draw_mark(Canvas& canvas, Point at, Colour colour) { canvas.fill({at.x - 1, at.y - 1, 3, 3}, colour); }

// With glow it has no halo, which would blur so small a dial.
[[gnu::noinline]] void draw_fine_line(Canvas& canvas, Point from, Point to, Colour colour) {
    if (Glow* glow = canvas.glow())
        glow->beam(FinePoint::middle_of(from), FinePoint::middle_of(to), colour, brightest_without_halo, Ends::plain);
    else canvas.near_line(from, to, colour);
}

// Through every point of the table, or every other one.
[[gnu::noinline]] void draw_half_ellipse(Canvas& canvas, Point centre, Point major, Point minor, size_t stride,
                                         Colour colour) {
    Point from = centre + major;
    for (size_t at = stride - 1; at < Span<const Point>(half_circle).size(); at += stride) {
        const Point turn = half_circle[at];
        const Point to = centre + Point{(major.x * turn.x + minor.x * turn.y) >> table_bits,
                                        (major.y * turn.x + minor.y * turn.y) >> table_bits};
        draw_fine_line(canvas, from, to, colour);
        from = to;
    }
}

[[gnu::cold]] void draw_face(Canvas& canvas, Point centre, Point radius) {
    draw_half_ellipse(canvas, centre, {radius.x, 0}, {0, radius.y}, 1, Colour::blue);
    draw_half_ellipse(canvas, centre, {radius.x, 0}, {0, -radius.y}, 1, Colour::blue);
    canvas.dot(centre, Colour::yellow, 3);
}

}  // namespace

[[gnu::cold]] void draw_plain_cockpit(Canvas& canvas) {
    constexpr int sill = windscreen.bottom() + 1;
    canvas.line({0, windscreen.y - 2}, {Canvas::width - 1, windscreen.y - 2}, Colour::dark_blue);
    canvas.line({0, sill}, {Canvas::width - 1, sill}, Colour::blue);
    draw_face(canvas, ball_centre, {ball_radius + 4, ball_radius + 4});
    draw_face(canvas, scanner_centre, scanner_radius);
}

// A ball that keeps still in space while the ship turns round it. Its equator is the arena's horizon.
void draw_attitude(Canvas& canvas, const Orientation& attitude) {
    // The half of the equator that lies ahead bulges away from whichever pole is also ahead.
    const Vec2 zenith{attitude.right().y, -attitude.up().y};
    const Fixed climb = attitude.forward().y;
    const Vec2 skyward = Vec2::unit(zenith.angle()) * ball_radius;
    draw_half_ellipse(canvas, ball_centre, Vec2{-skyward.y, skyward.x}.rounded(), (skyward * -climb).rounded(),
                      canvas.glow() != nullptr ? 1 : 2, Colour::white);
    const bool climbing = climb >= 0;
    draw_mark(canvas, ball_centre + (zenith * (climbing ? ball_radius : -ball_radius)).rounded(),
              climbing ? Colour::cyan : Colour::orange);
}

[[gnu::noinline]] Scanner::Blip Scanner::Blip::of(const Battle& battle, const Ship& ship) {
    // In a match nobody is ever lost: one that is out of sight is only dim.
    const Ship& player = battle.ships[0];
    const bool in_sight = can_see(player, ship);
    if (!in_sight && !(battle.is_match() && ship.alive)) return {};
    const bool calling = (ship.call_frames & 16) != 0 && ship.profile.team == player.profile.team;
    const Vec3 seen = player.pose.to_local(ship.pose.position);
    const int right = seen.x.floor();
    const int ahead = seen.z.floor();
    const int height = seen.y.floor();
    const int span = scanner_half_range + max(abs(right), abs(ahead)) + min(abs(right), abs(ahead)) / 2;
    return {scanner_centre + Point{right * scanner_radius.x / span, -ahead * scanner_radius.y / span},
            height * stalk_max / (scanner_half_range + abs(height)),
            calling ? Colour::white : dimmed(colour_of(ship), in_sight ? 0 : 3)};
}

void Scanner::step(const Battle& battle) {
    for (size_t left = min(blips_a_step, battle.ships.size() - 1); left > 0; --left) {
        swept_ = swept_ + 1 < battle.ships.size() ? swept_ + 1 : 1;
        blips_[swept_] = Blip::of(battle, battle.ships[swept_]);
    }
}

void Scanner::draw(Canvas& canvas, const Battle& battle) const {
    const Ship& player = battle.ships[0];
    for (size_t at = 1; at < battle.ships.size(); ++at) {
        const Blip blip = canvas.glow() != nullptr ? Blip::of(battle, battle.ships[at]) : blips_[at];
        if (blip.colour == Colour::black) continue;
        const Point head = blip.foot - Point{0, blip.height};
        draw_fine_line(canvas, blip.foot, head, blip.colour);
        draw_mark(canvas, head, blip.colour);
    }
    if (!player.alive || player.frames_since_hit >= hit_shown_frames) return;
    const Vec3 from = player.pose.orientation.to_local(player.hit_from);
    const Vec2 way = Vec2::unit(angle_of(from.x.raw(), -from.z.raw()));
    draw_fine_line(canvas, scanner_centre,
                   scanner_centre + Vec2{way.x * scanner_radius.x, way.y * scanner_radius.y}.rounded(), Colour::red);
}

}  // namespace dstar
