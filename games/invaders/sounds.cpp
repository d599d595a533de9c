#include "games/invaders/sounds.h"

namespace invaders {

void Sounds::step(const World& world, Output& output) {
    if (was_fighting_) ++frames_since_note_;
    was_fighting_ = world.phase == Phase::fighting;
    for (const Event& event : world.events) {
        using enum Event::Kind;
        switch (event.kind) {
            case wave_cleared: output.play(sounds::cleared); break;
            case fleet_stepped: play_march_note(output); break;
            case mystery_flying: output.sustain(sounds::warble); break;
            case fired: output.play(sounds::shot); break;
            case invader_hit: output.play(sounds::kill); break;
            case mystery_hit: output.play(sounds::mystery_hit); break;
            case bunker_hit: output.play(sounds::chip); break;
            case cannon_hit: output.play(sounds::death); break;
            case extra_life: output.play(sounds::extra_life); break;
            default: break;
        }
    }
}

void Sounds::play_march_note(Output& output) {
    constexpr int frames_between_notes_min = 4;  // Any closer, and they run together.
    if (frames_since_note_ < frames_between_notes_min) return;
    frames_since_note_ = 0;
    output.play(sounds::march[notes_played_++ % sounds::march_hertz.size()]);
}

}  // namespace invaders
