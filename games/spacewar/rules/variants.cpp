#include "games/spacewar/rules/variants.h"

namespace spacewar {
namespace {

// The PDP-1's screen was square, so Classic leaves a panel on either side.
constexpr Rect scope{(Canvas::width - Canvas::height) / 2, 0, Canvas::height, Canvas::height};
constexpr double pdp_point = scope.width / 1024.0;
constexpr double pdp_frames_per_second = 20;

// Version 3.1's constants, in its own points and frames, with its clock run `haste` times as fast.
consteval Rules pdp_rules(double haste) {
    const double tick = pdp_frames_per_second * haste * frame_seconds();  // Its frames in one of ours.
    const double thrust = pdp_point / 128 * tick * tick;
    const double balance = scope.width / 4.0;  // Where gravity equals thrust.
    const auto frames = [=](int ticks) { return static_cast<int>((2 * ticks / tick + 1) / 2); };
    return {
        .classic = true,
        .world = WrapWorld(scope),
        .sun = {.mass = thrust * balance * balance, .radius = 12 * pdp_point},
        .engine = {degrees(3.6 * tick), 1, thrust, 14 * pdp_point * tick, frames(1000)},
        .gun = {.speed = 4 * pdp_point * tick, .reload = frames(16), .lifetime = frames(96), .stock = 32},
        .hyperdrive = {.away = frames(32), .breakout = frames(64), .recharge = frames(128), .jumps = 8},
        .reach = 12 * pdp_point,
        .round_frames = frames(3000),
        .ending_frames = frames(192),
    };
}

constexpr Rules original = pdp_rules(1);

// A faster clock alone leaves the engine feeble and hits too rare for a keyboard.
constexpr Rules lively = []() consteval {
    Rules rules = pdp_rules(2.5);
    rules.engine.turn_frames = 4;
    rules.engine.thrust = rules.engine.thrust * 2;
    rules.gun.lifetime = frames_in(2.6);
    rules.reach = 12;
    rules.ending_frames = frames_in(2.5);
    return rules;
}
();

constexpr Rules colour{
    .classic = false,
    .world = WrapWorld(Canvas::area),
    .sun = {.mass = per_second_squared(900'000), .radius = 28},
    .engine = {degrees(6), 4, per_second_squared(130), per_second(270), INT32_MAX},
    .gun = {.speed = per_second(230), .reload = frames_in(0.18), .lifetime = frames_in(2.2), .stock = 16},
    .hyperdrive = {.away = frames_in(0.6), .breakout = 0, .recharge = 0, .jumps = 1},
    .reach = 15,
    .round_frames = frames_in(90),
    .ending_frames = frames_in(2),
};

constexpr int rocket_turn_frames = 16;
constexpr int barrage_reload = 2;  // Quick enough to keep all sixteen of a 3060 ship's tubes empty.

Rules classic_rules(const Choices& choices) {
    Rules rules = choices[option::lively] ? lively : original;
    rules.spin_inertia = choices[option::rockets];
    if (rules.spin_inertia) rules.engine.turn_frames = rocket_turn_frames;
    rules.sun.lethal = choices[option::lethal_sun];
    rules.sun.mass = rules.sun.mass / choices[option::gravity_divisor];
    return rules;
}

}  // namespace

Rules rules_for(const Choices& choices) {
    Rules rules = choices[option::classic] ? classic_rules(choices) : colour;
    if (!choices[option::sun]) rules.sun = {};
    rules.trigger = choices[option::trigger];
    if (rules.trigger == Trigger::barrage && !rules.classic) rules.gun.reload = barrage_reload;
    return rules;
}

}  // namespace spacewar
