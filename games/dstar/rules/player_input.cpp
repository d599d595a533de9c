#include "games/dstar/rules/player_input.h"

namespace dstar {
namespace {

// A key eases the stick over, so that a tap is a fine correction, and it springs back faster.
constexpr int key_push = 8;
constexpr int key_spring = 22;
// With keys the cursor leans a little into the turn, where the quarry usually is.
constexpr int key_lean = 3;
// A pointer this near the middle flies straight.
constexpr int dead_zone = 2;

int ease(int now, int direction) {
    const int step = direction * now < 0 || direction == 0 ? key_spring : key_push;
    return now + clamp(direction * Stick::full_turn - now, -step, step);
}

int past_dead_zone(int axis) { return axis - clamp(axis, -dead_zone, dead_zone); }

Stick arrows(const Controls& controls) {
    return {controls.direction(Move::left, Move::right), controls.direction(Move::up, Move::down)};
}

}  // namespace

Orders PlayerInput::read(const Controls& controls, const Battle& battle, const Ship& ship) {
    work_switches(controls);
    Orders orders = steer_by_hand(controls);
    if (autopilot_flying() && arrows(controls) == Stick{})
        orders = dstar::autopilot(battle, ship, autopilot_ == Autopilot::aggressive);
    orders.roll = controls.direction(Move::roll_left, Move::roll_right);
    orders.accelerate = controls.direction(Move::slower, Move::faster);
    orders.fire = orders.fire || controls.holds(Move::laser);
    orders.switch_radar = controls.presses(Move::radar);
    orders.next_target = controls.presses(Move::next_target);
    orders.arm = controls.presses(Move::arm);
    orders.launch = controls.presses(Move::launch);
    orders.shoot = controls.holds(Move::bullet);
    orders.warp = controls.presses(Move::warp);
    for (const Call call : Array<Call, 3>{Call::help, Call::attack, Call::coming})
        if (controls.presses(move_for(call))) orders.call = call;
    return orders;
}

void PlayerInput::work_switches(const Controls& controls) {
    if (controls.presses(Move::autopilot)) {
        const bool shifted = controls.holds(Move::aggressive) || was_shifted_;
        const bool already = shifted ? autopilot_ == Autopilot::aggressive : autopilot_ != Autopilot::off;
        autopilot_ = already ? Autopilot::off : shifted ? Autopilot::aggressive : Autopilot::on;
        overridden_ = false;
    }
    was_shifted_ = controls.holds(Move::aggressive);
    if (controls.presses(Move::pointer)) {
        overridden_ = autopilot_flying();
        const bool park = autopilot_ == Autopilot::off && steering_ == Steering::pointer;
        steering_ = park ? Steering::parked : Steering::pointer;
    }
    // From now on a nudge to the mouse must not spoil the aim.
    if (arrows(controls) != Stick{}) steering_ = Steering::keys;
}

Orders PlayerInput::steer_by_hand(const Controls& controls) {
    const Stick keys = arrows(controls);
    key_stick_ = {ease(key_stick_.x, keys.x), ease(key_stick_.y, keys.y * pitch_sign())};
    Orders orders;
    if (steering_ == Steering::keys) {
        orders.turn = key_stick_;
        orders.aim = {key_stick_.x / key_lean, key_stick_.y / key_lean};
        return orders;
    }
    orders.aim = {controls.axis_x, controls.axis_y * pitch_sign()};
    if (steering_ == Steering::pointer) orders.turn = {past_dead_zone(orders.aim.x), past_dead_zone(orders.aim.y)};
    return orders;
}

}  // namespace dstar
