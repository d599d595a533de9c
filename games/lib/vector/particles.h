// Sparks and drifting wreckage. They draw on their own random numbers, so they never affect the rules.
#pragma once

#include "games/lib/random.h"
#include "games/lib/vector/outline.h"
#include "kernel/base/fixed_vector.h"

// How a handful of particles is thrown.
struct Burst {
    int count = 12;
    Fixed speed = 3;  // Of the fastest, in units a frame.
    int frames = 20;  // Each lasts between half of this and all of it.
    Colour colour = Colour::white;
    int size = 1;  // Of each dot.
};

class Particles {
public:
    static constexpr size_t capacity = 160;  // When full, new ones do not appear, and drawing reports it.

    constexpr explicit Particles(WrapWorld world = WrapWorld(Canvas::area), uint32_t seed = 0)
        : world_(world), random_(seed) {}

    // One dot.
    void add(const Body& body, int frames, Colour colour, int size = 1);
    // Dots flying every way from `source`, and carried along with it.
    void burst(const Body& source, const Burst& burst);
    // The same, as streaks that leave white-hot and quickly slow down. The size of `burst` is not used.
    void spray(const Body& source, const Burst& burst);
    // A ring that swells to `radius`, which is at most 255.
    void shock(const Body& source, int radius, Colour colour);
    // A ball of light that dies away. Only glow shows it.
    void flare(const Body& source, int radius, Colour colour);
    // Each line of the outline drifts off, tumbling. Uses the speed, frames and colour of `burst`.
    void shatter(Outline outline, const Pose& pose, Vec2 velocity, const Burst& burst);

    void step();
    // They fade and shrink as they die. With glow they have tails, and so by default no afterglow.
    // The afterglow for later beams goes back to its default.
    void draw(Canvas& canvas, Afterglow afterglow = {.frames = 0}) const;

    size_t size() const { return particles_.size(); }

private:
    enum class Form : uint8_t { dot, streak, line, ring, flare };

    struct Particle {
        Body body;
        Vec2 half_line;  // Of a line: from its middle to one end.
        int16_t spin;    // Of a line, as an Angle a frame.
        int16_t frames_left;
        Colour colour;
        uint8_t size;  // Of a dot, or the radius of a ring or a flare.
        Form form = Form::dot;
        uint8_t age = 0;  // In frames, as far as it can count. Not kept for a dot.

        int dimness() const;
        Vec2 tail() const;
        Fixed radius() const;
    };

    void keep(const Particle& particle);
    void add_round(const Body& source, int radius, Colour colour, Form form);
    void throw_out(const Body& source, const Burst& burst, Form form);
    static void age(Particle& particle);
    [[gnu::cold]] static void draw_glowing(Canvas& canvas, const Particle& particle);
    static void draw_stroke(Canvas& canvas, const Particle& particle);
    int16_t lifetime(const Burst& burst);

    WrapWorld world_;
    Random random_;
    bool dropped_ = false;  // Since it was last empty.
    FixedVector<Particle, capacity> particles_;
};
