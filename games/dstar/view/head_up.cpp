// What is drawn on the windscreen itself.
#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/lit.h"
#include "games/dstar/view/models.h"
#include "games/lib/digest.h"
#include "games/lib/vector/stroke_font.h"
#include "kernel/base/format.h"

namespace dstar {
namespace {

constexpr Point middle = windscreen.centre();
constexpr int pixels_a_stick = windscreen_lens.focal_length() / Stick::focal;
constexpr int radar_box = 64;  // From the middle to a side.
constexpr int radar_box_arm = 18;
constexpr Vec2 pointer_ring{330, 200};
constexpr Vec2 hit_ring_ahead{104, 104};
constexpr Vec2 hit_ring_astern{270, 170};
constexpr Point warning_top{middle.x, windscreen.bottom() - 62};
constexpr int banner_frames = frames_in(2.5);

constexpr Offset arrow[] = {{7, 15}, {0, 0}, {0, 11}, {0, 0}, {9, 7}};

Point on_ring(Vec2 ring, Vec2 outward) { return middle + Vec2{ring.x * outward.x, ring.y * outward.y}.rounded(); }

// A chevron on a ring round the view, in the direction to turn.
void point_at(Canvas& canvas, const Vec3& seen, Colour colour) {
    const Vec2 outward = Vec2::unit(angle_of(seen.x.raw(), -seen.y.raw()));
    const Point tip = on_ring(pointer_ring, outward);
    const Point back = (outward * (seen.shorter_than(laser_range) ? -16 : -10)).rounded();
    const Point aside{back.y * 3 / 4, -back.x * 3 / 4};
    canvas.line(tip, tip + back + aside, colour);
    canvas.line(tip, tip + back - aside, colour);
}

// A broad arrowhead, on the side that the hit came from: close in if that was ahead, and far out if astern.
void draw_hit(Canvas& canvas, const Ship& ship) {
    const Vec3 from = ship.pose.orientation.to_local(ship.hit_from);
    const Vec2 outward = Vec2::unit(angle_of(from.x.raw(), -from.y.raw()));
    const Point base = on_ring(from.z > 0 ? hit_ring_ahead : hit_ring_astern, outward);
    constexpr Offset shape[] = {{0, 0}, {-7, 34}, {19, 0}, {-7, -34}};
    Point corners[4];
    for (int at = 0; at < 4; ++at) corners[at] = base + Vec2{shape[at].x, shape[at].y}.rotated(outward).rounded();
    const int fading = max(0, 2 * ship.frames_since_hit - hit_shown_frames) * dimness_max / hit_shown_frames;
    if (canvas.glow() != nullptr) canvas.polygon(corners, dimmed(Colour::dark_red, fading));
    for (int at = 0; at < 4; ++at) canvas.line(corners[at], corners[(at + 1) % 4], dimmed(Colour::red, fading));
}

void draw_pointers(Canvas& canvas, const World& world, uint32_t frame) {
    const Ship& player = world.player();
    if (const Ship* enemy = world.battle.handiest_enemy(player)) {
        const Vec3 seen = player.pose.to_local(enemy->pose.position);
        if (!windscreen_lens.may_see(seen, 0)) point_at(canvas, seen, colour_of(*enemy));
    }
    for (const Ship& mate : world.battle.ships)
        if ((mate.call_frames & 8) != 0 && mate.call != Call::coming && mate.alive && mate.is_mate_of(player))
            point_at(canvas, player.pose.to_local(mate.pose.position), Colour::green);
    const Missile* missile = world.battle.missile_chasing(player);
    if (missile && (frame & 4) != 0) point_at(canvas, player.pose.to_local(missile->position), Colour::white);
}

void draw_lock(Canvas& canvas, const World& world, const Ship& target) {
    const Vec3 seen = world.player().pose.to_local(target.pose.position);
    const Fixed distance = seen.length();
    if (solid::Subpixel at; windscreen_lens.project(seen, at)) {
        constexpr Offset diamond[] = {{16, 0}, {0, 16}, {-16, 0}, {0, -16}, {16, 0}};
        canvas.clip(windscreen);
        canvas.polyline(diamond, at.point(), Colour::red);
        canvas.clip(Canvas::area);
    }
    const Point caption{middle.x, windscreen.bottom() - 26};
    canvas.text(target.profile.name, caption - Point{6, 0}, Colour::red, 1, Align::right);
    canvas.text(format<4>("{}", distance.floor() / 10 * 10), caption + Point{6, 0}, Colour::red);
}

// Pairs of bolts, which run up to the cursor and dwindle as they go.
void draw_lasers(Canvas& canvas, Point cursor, uint32_t frame) {
    struct Bolt {
        int tail, head;  // In 32nds of the way.
    };
    constexpr Bolt bolts[Battle::pulse_frames] = {{4, 11}, {14, 19}, {22, 26}, {28, 31}};
    for (int side = -1; side <= 1; side += 2) {
        const Point muzzle{middle.x + side * muzzle_offset, windscreen.bottom() - 1};
        const auto along = [&](int share) {
            return muzzle + Point{(cursor.x - muzzle.x) * share >> 5, (cursor.y - muzzle.y) * share >> 5};
        };
        for (uint32_t stage = frame % 2; stage < Battle::pulse_frames; stage += 2)
            canvas.line(along(bolts[stage].tail), along(bolts[stage].head), Colour::green);
    }
}

Notices warning_of(const World& world) {
    const Ship& ship = world.player();
    if (!ship.alive || world.battle.ceasefire) return {};
    if (ship.warping()) return {"WARP", Colour::cyan};
    if (world.diving()) return {"CONTROLS DEAD", Colour::yellow};
    if (world.battle.space.obstacle_ahead(ship.pose, 0)) return {"PULL UP"};
    if (world.battle.missile_chasing(ship)) return {"MISSILE"};
    if (world.battle.is_locked_on(ship)) return {"RADAR LOCK ON YOU", Colour::yellow};
    if (ship.trail_frames > 0) return {"SHIELDS WEAK", Colour::yellow};
    if (ship.straying()) return {"TURNING BACK", Colour::cyan};
    return {};
}

}  // namespace

void draw_radar_box(Canvas& canvas, const Ship& ship) {
    const Colour colour = ship.lock != 0 ? Colour::red : ship.radar ? Colour::yellow : Colour::blue;
    for (int corner = 0; corner < 4; ++corner) {
        const int x = corner & 1 ? 1 : -1;
        const int y = corner & 2 ? 1 : -1;
        const Point at = middle + Point{x * radar_box, y * radar_box};
        const int thickness = canvas.glow() != nullptr ? 2 : 1;
        canvas.fill({at.x - (x > 0 ? radar_box_arm - thickness : 0), at.y, radar_box_arm, thickness}, colour);
        canvas.fill({at.x, at.y - (y > 0 ? radar_box_arm - thickness : 0), thickness, radar_box_arm}, colour);
    }
}

void draw_sights(Canvas& canvas, const World& world, uint32_t frame) {
    const Ship& ship = world.player();
    if (const Ship* target = world.battle.find(ship.lock)) draw_lock(canvas, world, *target);
    draw_pointers(canvas, world, frame);
    if (ship.frames_since_hit < hit_shown_frames) draw_hit(canvas, ship);

    const Point cursor = middle + Point{ship.aim.x * pixels_a_stick, ship.aim.y * pixels_a_stick};
    const bool on_target = find_if(world.battle.ships, [&](const Ship& other) {
        return other.alive && ship.is_enemy_of(other) &&
               world.battle.in_line_of_fire(ship, other.pose.position, Ship::radius);
    });
    const Colour colour = on_target ? Colour::white : Colour::green;
    const int half = on_target ? 5 : 8;
    const auto draw_box = [&](int reach, Colour ink) {
        canvas.outline({cursor.x - reach, cursor.y - reach, 2 * reach + 1, 2 * reach + 1}, ink);
    };
    if (world.input().pointer_parked()) {
        canvas.polyline(arrow, cursor, colour);
    } else {
        draw_box(half, colour);
        // It must show against a sunlit planet too.
        for (int more = 1; more <= 2 && canvas.glow() != nullptr; ++more)
            draw_box(half + more, more == 1 ? colour : Colour::black);
    }
    if (!ship.firing) return;
    if (Glow* glow = canvas.glow()) draw_lit_lasers(*glow, cursor, frame);
    else draw_lasers(canvas, cursor, frame);
}

Notices Notices::of(const World& world, bool looking_back) {
    Notices notices = looking_back ? Notices{"REAR VIEW", Colour::cyan} : warning_of(world);
    const Campaign* campaign = world.campaign();
    if (campaign && campaign->won()) notices.banner = "VICTORY";
    else if (campaign && campaign->frames_into_wave() < banner_frames)
        notices.banner = format<8>("WAVE {}", campaign->wave());
    return notices;
}

uint32_t Notices::version() const { return Digest().add(warning, banner).value(); }

void Notices::draw_words(Canvas& canvas) const {
    stroke_text(canvas, warning, warning_top, {18, colour, Align::centre});
    stroke_text(canvas, banner, {middle.x, 62}, {36, Colour::white, Align::centre});
}

void Notices::draw_lamps(Canvas& canvas, uint32_t frame) const {
    if (warning.empty() || (frame & 8) == 0) return;
    constexpr int letter_width = 17;
    const int aside = static_cast<int>(warning.size()) * letter_width / 2 + 12;
    for (int side = -1; side <= 1; side += 2) canvas.dot(warning_top + Point{side * aside, 9}, colour, 6);
}

}  // namespace dstar
