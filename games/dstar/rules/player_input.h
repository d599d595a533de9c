// Turns keys, mouse and joystick into orders, and holds the switches for steering and the autopilot.
#pragma once

#include "games/dstar/rules/robots.h"
#include "games/dstar/spec.h"

namespace dstar {

enum class Autopilot : uint8_t { off, on, aggressive };

constexpr Move move_for(Call call) {
    return static_cast<Move>(static_cast<int>(Move::call_help) + static_cast<int>(call) - static_cast<int>(Call::help));
}

class PlayerInput {
public:
    explicit PlayerInput(bool inverted) : inverted_(inverted) {}

    Orders read(const Controls& controls, const Battle& battle, const Ship& ship);

    Autopilot autopilot() const { return autopilot_; }
    bool autopilot_flying() const { return autopilot_ != Autopilot::off && !overridden_; }
    // The cursor only aims, and the ship flies straight.
    bool pointer_parked() const { return steering_ == Steering::parked && !autopilot_flying(); }
    int pitch_sign() const { return inverted_ ? -1 : 1; }

private:
    enum class Steering : uint8_t { pointer, parked, keys };

    void work_switches(const Controls& controls);
    Orders steer_by_hand(const Controls& controls);

    bool inverted_;
    Steering steering_ = Steering::pointer;
    Autopilot autopilot_ = Autopilot::off;
    bool overridden_ = false;   // A click has taken the ship from the autopilot, until the next.
    bool was_shifted_ = false;  // A quick typist lets go of Shift in the same frame as pressing A.
    Stick key_stick_;
};

}  // namespace dstar
