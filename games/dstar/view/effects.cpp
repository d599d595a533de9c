#include "games/dstar/view/effects.h"

#include "games/dstar/view/detail.h"
#include "games/dstar/view/models.h"

namespace dstar {
namespace {

struct Look {
    int frames;
    int sparks;
    Fixed spark_speed;
    int scale;
};

constexpr Look looks[] = {{4, 3, 8, 1}, {16, 8, 4, 3}, {34, 10, 4, 5}, {80, 24, 9, 22}};
constexpr int shock_frames = 6;
constexpr Fixed nearest_depth = 90;  // Any nearer, and a blast is only a tangle of lines across the view.

const Look& look_of(const Blast& blast) { return looks[static_cast<size_t>(blast.size)]; }

// They fly out evenly, so it does not matter that they keep to the camera's axes.
void draw_sparks(solid::View& view, const Blast& blast, const Vec3& seen, int count, int dimness) {
    const Look& look = look_of(blast);
    constexpr Colour cooling[] = {Colour::white, Colour::yellow, Colour::orange, Colour::red};
    const Colour colour = dimmed(cooling[blast.age * 4 / look.frames], dimness);
    Random random(blast.seed);
    for (int spark = 0; spark < count; ++spark) {
        const Fixed speed = look.spark_speed;
        const Vec3 velocity{random.fixed_between(-speed, speed), random.fixed_between(-speed, speed), 0};
        const Vec3 at = seen + velocity * (blast.age + 1);
        view.line(at, at + velocity * 2, colour);
    }
}

void draw_wings(solid::View& view, const Pose& whole, const Blast& blast, int dimness) {
    int side = -1;
    for (const solid::Model& wing : model_of(blast.fighter).wings) {
        Pose pose = whole;
        pose.position += pose.orientation.right() * (side * blast.age);
        pose.orientation.turn(side * blast.age * degrees(3), blast.age * degrees(4), side * blast.age * degrees(7));
        view.model(wing, pose, dimmed(blast.colour, dimness));
        side = -side;
    }
}

}  // namespace

int Blast::frames() const { return look_of(*this).frames; }

int Blast::scale() const { return look_of(*this).scale; }

void Effects::show(const Event& event, const Space& space) {
    if (event.kind == Event::Kind::station_fell) add({Blast::Size::nova, event.pose, {}});
    if (event.kind == Event::Kind::bumped || event.kind == Event::Kind::warped)
        add({Blast::Size::burst, event.pose, {}});
    if (event.kind == Event::Kind::hit) add({Blast::Size::sparks, event.pose, {}});
    if (event.kind == Event::Kind::missile_burst) add({Blast::Size::burst, event.pose, {}});
    if (event.kind != Event::Kind::exploded) return;
    const Vec3 drift = space.is_clear(event.pose.position, Ship::radius) ? event.velocity * 3 / 4 : -event.velocity / 4;
    add({Blast::Size::wreck, event.pose, drift, event.fighter, colour_of(event.team, event.fighter),
         event.from_player.shorter_than(Details::coarse_ship_range)});
}

void Effects::add(Blast blast) {
    blast.seed = random_.next();
    if (blasts_.full()) {
        size_t least = 0;
        for (size_t at = 1; at < blasts_.size(); ++at)
            if (blasts_[at].size < blasts_[least].size) least = at;
        blasts_.erase(least);
    }
    blasts_.push_back(blast);
}

void Effects::step() {
    blasts_.erase_if([](Blast& blast) {
        blast.pose.position += blast.velocity;
        return ++blast.age >= look_of(blast).frames;
    });
}

void draw_blast(solid::View& view, const Orientation& camera, const Vec3& seen, const Blast& blast) {
    if (seen.z < nearest_depth) return;
    const Look& look = look_of(blast);
    const bool nova = blast.size == Blast::Size::nova;
    const int pixels = view.lens().apparent(nova ? iron_planet.radius : Ship::radius, seen.z);
    const int dimness = max(0, 2 * blast.age - look.frames) * dimness_max / look.frames;
    draw_sparks(view, blast, seen, min(look.sparks, pixels / 2 + 2), dimness);
    if (blast.size < Blast::Size::wreck) return;
    if (blast.age >= shock_frames && !nova) {
        if (blast.has_pieces) draw_wings(view, {seen, camera.to_local(blast.pose.orientation)}, blast, dimness);
        return;
    }
    // A shock wave, out of which the wings then tumble.
    const Fixed radius = (nova ? iron_planet.radius : Ship::radius / 2) + 6 * blast.age;
    const solid::Circle shock{seen, {radius, radius / 5, 0}, {0, radius / 2, radius / 2}};
    view.arc(shock, 0, solid::View::whole_turn, nova ? 24 : 12, dimmed(Colour::white, nova ? dimness : blast.age));
}

}  // namespace dstar
