#include "games/lib/vector/particles.h"

#include "games/lib/vector/light.h"

namespace {

constexpr int frames_per_shade = 2;
constexpr int ember_dimness = 4;  // From which a spark is only a pixel.
constexpr int spin_max = degrees(5);
constexpr int white_hot_frames = 4;
constexpr int drag_divisor = 8;  // So a streak flies about this many times as far as in its first frame.
constexpr int ring_frames = 12;  // And a flare's.

}  // namespace

[[gnu::noinline]] void Particles::keep(const Particle& particle) {
    if (!particles_.try_push_back(particle)) dropped_ = true;
}

void Particles::add(const Body& body, int frames, Colour colour, int size) {
    ASSERT(frames <= INT16_MAX && size <= UINT8_MAX);
    keep({body, {}, 0, static_cast<int16_t>(frames), colour, static_cast<uint8_t>(size)});
}

void Particles::burst(const Body& source, const Burst& burst) {
    ASSERT(burst.size <= UINT8_MAX);
    throw_out(source, burst, Form::dot);
}

void Particles::spray(const Body& source, const Burst& burst) { throw_out(source, burst, Form::streak); }

void Particles::shock(const Body& source, int radius, Colour colour) { add_round(source, radius, colour, Form::ring); }
void Particles::flare(const Body& source, int radius, Colour colour) { add_round(source, radius, colour, Form::flare); }

[[gnu::cold]] void Particles::add_round(const Body& source, int radius, Colour colour, Form form) {
    ASSERT(radius <= UINT8_MAX);
    keep({source, {}, 0, ring_frames, colour, static_cast<uint8_t>(radius), form});
}

// One to each sector, so that even a few make a round burst.
void Particles::throw_out(const Body& source, const Burst& burst, Form form) {
    const Angle start = random_.angle();
    for (int thrown = 0; thrown < burst.count; ++thrown) {
        const int sector = 2 * half_turn / burst.count;
        const Vec2 direction = Vec2::unit(start + thrown * sector + random_.below(sector));
        const Body body{source.position,
                        source.velocity + direction * random_.fixed_between(burst.speed / 4, burst.speed)};
        keep({body, {}, 0, lifetime(burst), burst.colour, static_cast<uint8_t>(burst.size), form});
    }
}

[[gnu::cold]] void Particles::shatter(Outline outline, const Pose& pose, Vec2 velocity, const Burst& burst) {
    const Vec2 turn = Vec2::unit(pose.angle) * pose.scale;
    for (size_t end = 1; end < outline.size(); ++end) {
        const Vec2 from = Vec2::at(turned(outline[end - 1], turn));
        const Vec2 to = Vec2::at(turned(outline[end], turn));
        const Vec2 middle = (from + to) / 2;
        const Fixed speed = random_.fixed_between(burst.speed / 3, burst.speed);
        const Body body{pose.position + middle, velocity + Vec2::unit(middle.angle()) * speed};
        const auto spin = static_cast<int16_t>(random_.between(-spin_max, spin_max));
        keep({body, to - middle, spin, lifetime(burst), burst.colour, 0, Form::line});
    }
}

// The last one takes the place of each that dies, since their order does not matter.
void Particles::step() {
    if (particles_.empty()) dropped_ = false;
    for (Particle* particle = particles_.end(); particle != particles_.begin();) {
        --particle;
        world_.move(particle->body);
        if (particle->form != Form::dot) age(*particle);
        if (--particle->frames_left > 0) continue;
        *particle = particles_.back();
        particles_.pop_back();
    }
}

[[gnu::noinline]] void Particles::age(Particle& particle) {
    if (particle.form == Form::line) particle.half_line = particle.half_line.rotated(Vec2::unit(particle.spin));
    else particle.body.velocity -= particle.body.velocity / drag_divisor;
    if (particle.age < UINT8_MAX) ++particle.age;
}

// A streak is already shrinking, so it keeps its colour to the last.
int Particles::Particle::dimness() const {
    return max(0, dimness_max - (form == Form::streak ? frames_left : frames_left / frames_per_shade));
}

// Of a streak. It never reaches back past where it began.
Vec2 Particles::Particle::tail() const { return body.position - body.velocity * min<int>(age, 2); }

// Of a ring, which starts quickly and slows to a stop.
Fixed Particles::Particle::radius() const {
    return Fixed(size) - Fixed(size) / (ring_frames * ring_frames + ring_frames) * (frames_left * frames_left);
}

void Particles::draw(Canvas& canvas, Afterglow afterglow) const {
    if (dropped_) canvas.report_limit("over 160 particles, so new ones do not appear");
    if (Glow* glow = canvas.glow()) {
        glow->afterglow(afterglow);
        for (const Particle& particle : particles_) draw_glowing(canvas, particle);
        return glow->afterglow();
    }
    for (const Particle& particle : particles_) {
        if (particle.form != Form::dot) {
            draw_stroke(canvas, particle);
            continue;
        }
        const int dimness = particle.dimness();
        canvas.dot(particle.body.position.rounded(), dimmed(particle.colour, dimness),
                   dimness < ember_dimness ? particle.size : 1);
    }
}

[[gnu::noinline]] void Particles::draw_stroke(Canvas& canvas, const Particle& particle) {
    const Colour colour = dimmed(particle.colour, particle.dimness());
    const Vec2 at = particle.body.position;
    if (particle.form == Form::streak)
        canvas.line(particle.tail().rounded(), at.rounded(), particle.age < white_hot_frames ? Colour::white : colour);
    else if (particle.form == Form::ring) draw_ring(canvas, at, particle.radius(), colour);
    else if (particle.form == Form::line)
        canvas.line((at - particle.half_line).rounded(), (at + particle.half_line).rounded(), colour);
}

void Particles::draw_glowing(Canvas& canvas, const Particle& particle) {
    Glow& glow = *canvas.glow();
    const auto& [at, velocity] = particle.body;
    const Colour colour = particle.colour;
    const int life = min(particle.frames_left * 100 / ring_frames, 100);  // Percent.
    if (particle.form == Form::ring) {
        draw_stroke(canvas, particle);
    } else if (particle.form == Form::flare) {
        shine(glow, at, particle.size, colour, life * life / 100);
        shine(glow, at, particle.size * life / 250, Colour::white, life * 2 / 3);
    } else if (particle.form == Form::line) {
        glow.beam(fine(at - particle.half_line), fine(at + particle.half_line), colour, life);
    } else {
        draw_beam(glow, particle.form == Form::dot ? at - velocity : particle.tail(), at, colour, life * 2 / 3);
        draw_spot(glow, at, colour, (particle.size + 1) / 2, life * 5 / 4);
    }
}

int16_t Particles::lifetime(const Burst& burst) {
    ASSERT(burst.frames <= INT16_MAX);
    return static_cast<int16_t>(random_.between(burst.frames / 2, burst.frames));
}
