// An ace who plays through the pointer and keys.
#pragma once

#include "games/dstar/rules/world.h"

namespace dstar {

class Bot {
public:
    explicit Bot(const World& world) : robot_(world.seeds().bot) {}

    Controls controls(const World& world) {
        const Orders orders = world.pilot_by(robot_);
        Controls controls;
        controls.axis_x = static_cast<int8_t>(orders.aim.x);
        controls.axis_y = static_cast<int8_t>(orders.aim.y * world.input().pitch_sign());
        controls.hold(Move::faster, orders.accelerate > 0);
        controls.hold(Move::slower, orders.accelerate < 0);
        controls.hold(Move::laser, orders.fire);
        controls.press(Move::radar, orders.switch_radar);
        controls.press(Move::arm, orders.arm);
        controls.press(Move::launch, orders.launch);
        controls.hold(Move::bullet, orders.shoot);
        controls.press(Move::warp, orders.warp);
        controls.press(move_for(orders.call), orders.call != Call::none);
        controls.press(Move::laser, world.robots_are_ready());
        return controls;
    }

private:
    Robot robot_;
};

}  // namespace dstar
