#include "games/invaders/bot.h"

namespace invaders {

namespace {

constexpr int aim_tolerance = Fleet::invader_size.x / 2 - pixel;
constexpr int frames_between_aims = 5;  // While it cannot shoot anyway.

// What makes a target worse, in units of the cannon's travel.
constexpr int cost_per_row_up = 50;
constexpr int cost_of_inner_column = 110;
constexpr int cost_of_cover = 140;

int frames_to_climb(int y) { return max(0, muzzle_y - y) / bullet_speed + 1; }

// Where the cannon must stand to hit the invader with a shot fired `delay` frames from now.
int lead(const Fleet& fleet, Slot slot, int delay) {
    const Rect rect = fleet.rect_of(slot);
    return rect.centre().x + fleet.travel_in(delay + frames_to_climb(rect.bottom())).x;
}

int lead(const MysteryShip& mystery) { return mystery.x + mystery.velocity * frames_to_climb(mystery.rect().bottom()); }

bool under_cover(const World& world, int x) {
    return world.bunkers.obstruct({x - pixel / 2, bunker_top, pixel, muzzle_y - bunker_top});
}

bool clear_shot_at_mystery(const World& world) {
    if (!world.mystery.flying()) return false;
    const int x = lead(world.mystery);
    const Rect fleet = world.fleet.bounds();
    const int stride = world.fleet.stride();
    const bool beside_fleet = x < fleet.x - stride || x > fleet.right() + stride;
    return beside_fleet && x > cannon_x_min && x < cannon_x_max && fleet.bottom() < bunker_top - 3 * Fleet::drop;
}

struct Aim {
    int x = 0;              // The best place to shoot from.
    bool covered = false;   // That place is under a bunker.
    bool lined_up = false;  // A shot fired now would hit something.
};

Aim take_aim(const World& world) {
    const Fleet& fleet = world.fleet;
    const Rect bounds = fleet.bounds();
    Aim aim;
    int best_cost = INT32_MAX;
    for (int column = 0; column < Fleet::columns; ++column) {
        const Optional<Slot> slot = fleet.lowest_in(column);
        if (!slot) continue;
        const int x = lead(fleet, *slot, 0);
        const int distance = abs(x - world.cannon_x);
        aim.lined_up = aim.lined_up || distance <= aim_tolerance;

        const Rect rect = fleet.rect_of(*slot);
        const bool on_flank = rect.x == bounds.x || rect.right() == bounds.right();
        const int cost = distance + (on_flank ? 0 : cost_of_inner_column) - slot->row * cost_per_row_up;
        if (cost >= best_cost) continue;
        const int meeting = lead(fleet, *slot, distance / cannon_speed);
        const bool covered = under_cover(world, meeting);
        if (covered && cost + cost_of_cover >= best_cost) continue;
        best_cost = cost + (covered ? cost_of_cover : 0);
        aim = {meeting, covered, aim.lined_up};
    }
    if (!clear_shot_at_mystery(world)) return aim;
    const int x = lead(world.mystery);
    const int ahead = (world.cannon_x - x) * sign(world.mystery.velocity);
    if (ahead < -aim_tolerance || ahead > Canvas::width / 4) return aim;
    return {x, false, abs(ahead) <= aim_tolerance};
}

// Whether the cannon can drive to `goal` and wait there without meeting a bomb that is now falling.
bool safe_to_reach(const World& world, int goal) {
    const auto x_after = [&](int frames) {
        return world.cannon_x + clamp(goal - world.cannon_x, -frames * cannon_speed, frames * cannon_speed);
    };
    const int speed = bomb_speed(world.fleet, world.wave);
    const int clearance = cannon_rect(0).width / 2 + 2 * cannon_speed;
    for (const Bomb& bomb : world.bombs) {
        const int tip = bomb.rect().bottom();
        const int on_arrival = x_after(max(1, (cannon_rect(0).y - tip) / speed));
        const int on_landing = x_after((ground_y - tip) / speed + 1);
        if (bomb.centre.x > min(on_arrival, on_landing) - clearance &&
            bomb.centre.x < max(on_arrival, on_landing) + clearance)
            return false;
    }
    return true;
}

// The safe place nearest to `goal`, or if there is none, a dash away from the lowest bomb.
int safe_place_near(const World& world, int goal) {
    constexpr int spacing = 2 * cannon_speed;
    for (int tried = 0; tried < 2 * Canvas::width / spacing; ++tried) {
        const int place = goal + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2) * spacing;
        if (place >= cannon_x_min && place <= cannon_x_max && safe_to_reach(world, place)) return place;
    }
    return world.bombs[0].centre.x < world.cannon_x ? cannon_x_max : cannon_x_min;
}

}  // namespace

Controls Bot::controls(const World& world) {
    Controls controls;
    if (world.phase != Phase::fighting) return controls;
    if (!world.bullet || world.wave_frames % frames_between_aims == 0) {
        const Aim aim = take_aim(world);
        goal_ = aim.x;
        controls.press(Move::fire,
                       !world.bullet && aim.lined_up && (aim.covered || !under_cover(world, world.cannon_x)));
    }
    const int way = safe_place_near(world, goal_) - world.cannon_x;
    controls.hold(Move::left, way < -cannon_speed / 2);
    controls.hold(Move::right, way > cannon_speed / 2);
    return controls;
}

}  // namespace invaders
