// The beams of earlier frames that are still fading. A beam that stays where it is leaves nothing, and costs nothing.
#pragma once

#include "kernel/display/glow/shape_list.h"

namespace glow {

class FadingBeams {
public:
    // Moves on to a frame that has these beams.
    void step(Span<const Beam> now);
    void forget();

    // In the order of their layers.
    Span<const Beam> beams() const { return fading_[current_]; }

private:
    static constexpr size_t beams_max = ShapeList::beams_max;  // When full, no more begin to fade.

    void note_places(Span<const Beam> beams);
    uint32_t& slot_for(uint32_t place);
    void fade(const Beam& beam);

    FixedVector<Beam, beams_max> shown_;
    FixedVector<Beam, beams_max> fading_[2];
    int current_ = 0;
    uint32_t slot_mask_ = 0;
    uint32_t places_[2 * beams_max];  // A hash set.
};

}  // namespace glow
