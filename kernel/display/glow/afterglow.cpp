#include "kernel/display/glow/afterglow.h"

#include "kernel/display/glow/pixel.h"

namespace glow {

void FadingBeams::forget() {
    shown_.clear();
    fading_[0].clear();
    fading_[1].clear();
    current_ = 0;
}

uint32_t& FadingBeams::slot_for(uint32_t place) {
    uint32_t index = place >> 1;
    while (places_[index & slot_mask_] != 0 && places_[index & slot_mask_] != place) ++index;
    return places_[index & slot_mask_];
}

void FadingBeams::note_places(Span<const Beam> beams) {
    for (slot_mask_ = 1; slot_mask_ + 1 < 2 * beams.size();) slot_mask_ = slot_mask_ * 2 + 1;
    fill_pixels(places_, 0, slot_mask_ + 1);
    for (const Beam& beam : beams) slot_for(beam.place) = beam.place;
}

// With the square of the time left, which is quick at first and then lingers.
void FadingBeams::fade(const Beam& beam) {
    constexpr int faintest_seen = 2;
    const int frames = beam.afterglow.frames;
    const int energy = beam.first_energy * beam.frames_left * beam.frames_left / (frames * frames);
    if (energy < faintest_seen || !fading_[current_].try_push_back(beam)) return;
    fading_[current_].back().energy = energy;
    --fading_[current_].back().frames_left;
}

void FadingBeams::step(Span<const Beam> now) {
    note_places(now);
    const Span<const Beam> older = fading_[current_];
    current_ = 1 - current_;
    fading_[current_].clear();

    const Beam* old = older.begin();
    for (Beam& gone : shown_) {
        if (gone.afterglow.frames == 0 || slot_for(gone.place) != 0) continue;
        for (; old != older.end() && old->layer <= gone.layer; ++old) fade(*old);
        if (gone.afterglow.colour != Colour::black) gone.named = dimmed(gone.afterglow.colour, 0);
        gone.first_energy = min(gone.energy * gone.afterglow.strength / 100, Beam::energy_max);
        gone.frames_left = gone.afterglow.frames;
        gone.ends = Ends::plain;
        fade(gone);
    }
    for (; old != older.end(); ++old) fade(*old);

    shown_.clear();
    for (const Beam& beam : now) shown_.push_back(beam);
}

}  // namespace glow
