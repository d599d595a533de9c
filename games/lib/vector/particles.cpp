#include "games/lib/vector/particles.h"

namespace {

constexpr int frames_per_shade = 2;
constexpr int ember_dimness = 4;  // From which a spark is only a pixel.
constexpr int spin_max = degrees(5);

}  // namespace

void Particles::keep(const Particle& particle) {
    if (!particles_.try_push_back(particle)) dropped_ = true;
}

void Particles::add(const Body& body, int frames, Colour colour, int size) {
    ASSERT(frames <= INT16_MAX && size <= UINT8_MAX);
    keep({body, {}, 0, static_cast<int16_t>(frames), colour, static_cast<uint8_t>(size)});
}

void Particles::burst(const Body& source, const Burst& burst) {
    for (int thrown = 0; thrown < burst.count; ++thrown) {
        const Vec2 direction = Vec2::unit(random_.angle());
        const Fixed speed = random_.fixed_between(burst.speed / 4, burst.speed);
        add({source.position, source.velocity + direction * speed}, lifetime(burst), burst.colour, burst.size);
    }
}

void Particles::shatter(Outline outline, const Pose& pose, Vec2 velocity, const Burst& burst) {
    const Vec2 turn = Vec2::unit(pose.angle) * pose.scale;
    for (size_t end = 1; end < outline.size(); ++end) {
        const Vec2 from = Vec2::at(turned(outline[end - 1], turn));
        const Vec2 to = Vec2::at(turned(outline[end], turn));
        const Vec2 middle = (from + to) / 2;
        const Fixed speed = random_.fixed_between(burst.speed / 3, burst.speed);
        const Body body{pose.position + middle, velocity + Vec2::unit(middle.angle()) * speed};
        const auto spin = static_cast<int16_t>(random_.between(-spin_max, spin_max));
        keep({body, to - middle, spin, lifetime(burst), burst.colour, 0});
    }
}

// The last one takes the place of each that dies, since their order does not matter.
void Particles::step() {
    if (particles_.empty()) dropped_ = false;
    for (Particle* particle = particles_.end(); particle != particles_.begin();) {
        --particle;
        world_.move(particle->body);
        if (particle->spin != 0) tumble(*particle);
        if (--particle->frames_left > 0) continue;
        *particle = particles_.back();
        particles_.pop_back();
    }
}

[[gnu::noinline]] void Particles::tumble(Particle& line) {
    line.half_line = line.half_line.rotated(Vec2::unit(line.spin));
}

void Particles::draw(Canvas& canvas) const {
    if (dropped_) canvas.report_limit("over 160 particles, so new ones do not appear");
    for (const Particle& particle : particles_) {
        const int dimness = max(0, dimness_max - particle.frames_left / frames_per_shade);
        const Colour colour = dimmed(particle.colour, dimness);
        const Vec2 middle = particle.body.position;
        if (particle.size != 0) canvas.dot(middle.rounded(), colour, dimness < ember_dimness ? particle.size : 1);
        else canvas.line((middle - particle.half_line).rounded(), (middle + particle.half_line).rounded(), colour);
    }
}

int16_t Particles::lifetime(const Burst& burst) {
    ASSERT(burst.frames <= INT16_MAX);
    return static_cast<int16_t>(random_.between(burst.frames / 2, burst.frames));
}
