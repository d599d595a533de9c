#include "games/asteroids/sounds.h"

namespace asteroids {

void Sounds::step(const World& world, Output& output) {
    for (const Event& event : world.events) {
        using enum Event::Kind;
        switch (event.kind) {
            case wave_started: *this = {}; break;
            case ship_among_rocks: step_heartbeat(output); break;
            case ship_thrusting: output.sustain(sounds::thrust); break;
            case saucer_flying: output.sustain(sounds::sirens[event.size]); break;
            case ship_fired: output.play(sounds::shot); break;
            case saucer_fired: output.play(sounds::saucer_shot); break;
            case ship_vanished: output.play(sounds::vanish); break;
            case ship_appeared: output.play(sounds::appear); break;
            case rock_hit: output.play(sounds::rock_hits[event.size]); break;
            case saucer_hit: output.play(sounds::saucer_hit); break;
            case ship_hit: output.play(sounds::death); break;
            case extra_life: output.play(sounds::extra_life); break;
        }
    }
}

// Two alternating thumps that quicken as a wave goes on.
void Sounds::step_heartbeat(Output& output) {
    constexpr int slowest = frames_in(0.83);
    constexpr int fastest = frames_in(0.19);
    constexpr int frames_to_fastest = frames_in(41);
    heartbeat_age_ = min(heartbeat_age_ + 1, frames_to_fastest);
    if (--frames_to_beat_ > 0) return;
    frames_to_beat_ = slowest - (slowest - fastest) * heartbeat_age_ / frames_to_fastest;
    output.play(sounds::beats[low_beat_ ? 1 : 0]);
    low_beat_ = !low_beat_;
}

}  // namespace asteroids
