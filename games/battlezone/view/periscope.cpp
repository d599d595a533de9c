#include "games/battlezone/view/periscope.h"

#include "games/lib/solid/fog.h"

namespace battlezone {

using namespace solid;

namespace {

// Detail goes by distance, not by depth, which would change as the player turns.
constexpr Fixed sight_range = 116;
constexpr Fixed thing_radius = 5;
constexpr Fixed wreck_radius = 44;  // As far as pieces fly.
constexpr Fixed shells_blur_beyond = 70;
constexpr Fog obstacle_fog{20, sight_range, 6};
constexpr Fog enemy_fog{60, sight_range, 2};
constexpr int saucer_spin = degrees(200 * frame_seconds());

// Stones show the ground going by. One patch of them repeats across the plain.
constexpr int patch_bits = 6;
constexpr Fixed patch_ahead = 38;
// These three are squared, which saves a root for each stone. All that is in view and in range fits in one patch.
constexpr Fixed stone_range = 63 * 63;
constexpr Fixed large_stones_within = 30 * 30;
constexpr Fog stone_fog{16 * 16, stone_range, 5};
constexpr auto stones = [] {
    Array<Vec2, 21> patch{};
    Random random(7);
    for (Vec2& stone : patch) {
        stone.x = random.fixed_between(0, 1 << patch_bits);
        stone.y = random.fixed_between(0, 1 << patch_bits);
    }
    return patch;
}();

// The part of the plain that the periscope sees.
class FieldOfView {
public:
    // What it is asked about repeats in squares whose side is 2 to the power `bits`. It looks only at the copy
    // that is nearest to a point `lead` ahead.
    FieldOfView(Vec2 eye, Vec2 facing, int bits, Fixed lead)
        : centre_(eye + facing * lead),
          lead_(lead),
          spare_bits_(Fixed::fraction_bits - bits),
          cos_(facing.x.raw() << bits),
          sin_(facing.y.raw() << bits) {}

    // Finds a place on the ground as the camera sees it. False if it is out of view.
    [[gnu::noinline]] bool contains(const Vec2& place, Vec3& seen) const {
        // Shifting wraps the offset, and leaves the answer in the top half of each product.
        const int32_t x = (place.x - centre_.x).raw() << spare_bits_;
        const int32_t y = (place.y - centre_.y).raw() << spare_bits_;
        seen.z = lead_ + times(x, cos_) + times(y, sin_);
        if (seen.z <= -margin || seen.z > sight_range) return false;
        seen.x = times(y, cos_) - times(x, sin_);
        return abs(seen.x).raw() <= (seen.z.raw() >> focal_bits) * (Canvas::width / 2) + margin.raw();
    }

    Fixed margin = 0;  // Things this far outside it may reach in.

private:
    static Fixed times(int32_t a, int32_t b) { return Fixed::from_raw(static_cast<int32_t>(int64_t{a} * b >> 32)); }

    Vec2 centre_;
    Fixed lead_;
    int spare_bits_;
    int32_t cos_;
    int32_t sin_;
};

Fixed distance_of(const Vec3& ground) { return Vec2{ground.x, ground.z}.length(); }

class Periscope {
public:
    Periscope(solid::View& view, const World& world, Span<const Explosion> explosions, uint32_t frame)
        : view_(view),
          world_(world),
          explosions_(explosions),
          frame_(frame),
          facing_(Vec2::unit(world.player.heading)),
          field_(world.player.position, facing_, battlefield_bits, 0),
          unturned_(Orientation::turned(-world.player.heading)) {}

    void draw(Glow* glow) {
        gather();
        const Span<const Visible*> order(order_, count_);
        sort(order, [](const Visible* a, const Visible* b) { return a->distance < b->distance; });
        const Panorama panorama(view_.lens(), world_.player.heading);
        if (glow != nullptr) paint(*glow, panorama);
        for (const Visible* thing : order) draw(*thing, glow == nullptr);
        if (glow != nullptr) return;
        draw_stones();
        draw_scenery(view_, panorama, frame_);
    }

private:
    enum class Kind : uint8_t { obstacle, enemy, saucer, shell, explosion };

    static constexpr size_t visible_max = obstacle_count + explosions_max + 4;  // And the enemy, saucer and shells.

    struct Visible {
        Vec3 ground{0, -eye_height, 0};  // Under it.
        Fixed distance;
        Kind kind;
        uint8_t index;
    };

    void add_if_visible(Kind kind, const Vec2& position, size_t index = 0) {
        Visible& thing = visible_[count_];
        if (!field_.contains(position, thing.ground)) return;
        thing.distance = distance_of(thing.ground);
        if (thing.distance > sight_range) return;
        thing.kind = kind;
        thing.index = index;
        order_[count_++] = &thing;
    }

    [[gnu::noinline]] void gather() {
        field_.margin = wreck_radius;
        size_t index = 0;
        for (const Explosion& explosion : explosions_) add_if_visible(Kind::explosion, explosion.position, index++);
        field_.margin = thing_radius;
        index = 0;
        for (const Obstacle& obstacle : obstacles()) add_if_visible(Kind::obstacle, obstacle.position, index++);
        if (world_.enemy) add_if_visible(Kind::enemy, world_.enemy->position);
        if (world_.saucer) add_if_visible(Kind::saucer, world_.saucer->position);
        if (world_.player_shell.flying()) add_if_visible(Kind::shell, world_.player_shell.position, 0);
        if (world_.enemy_shell.flying()) add_if_visible(Kind::shell, world_.enemy_shell.position, 1);
    }

    const Shell& shell_of(const Visible& thing) const {
        return thing.index == 0 ? world_.player_shell : world_.enemy_shell;
    }

    // Of anything but an explosion.
    [[gnu::noinline]] Body body_of(const Visible& thing) const {
        if (thing.kind == Kind::obstacle)
            return {model_of(obstacles()[thing.index].shape),
                    {thing.ground, unturned_},
                    obstacle_fog.shade(Colour::green, thing.distance)};
        if (thing.kind == Kind::shell)
            return {shell_model, pose(thing.ground, shell_height, shell_of(thing).heading),
                    thing.index == 0 ? Colour::white : Colour::orange};
        if (thing.kind == Kind::saucer)
            return {saucer_model, pose(thing.ground, 0, frame_ * saucer_spin),
                    enemy_fog.shade(saucer_colour, thing.distance)};
        const Enemy& enemy = *world_.enemy;
        return {model_of(enemy.kind), pose(thing.ground, enemy.height, enemy.heading),
                enemy_fog.shade(enemy.is_missile() ? missile_colour : tank_colour, thing.distance)};
    }

    [[gnu::noinline]] Pose pose(const Vec3& ground, Fixed height, Angle heading) const {
        return {ground + Vec3{0, height, 0}, Orientation::turned(heading - world_.player.heading)};
    }

    void draw(const Visible& thing, bool with_sparks) {
        if (thing.kind == Kind::explosion) {
            if (with_sparks) explosions_[thing.index].draw_sparks(view_, thing.ground);
            return explosions_[thing.index].draw_wreckage(view_, thing.ground, world_.player.heading);
        }
        const auto [model, seen, colour] = body_of(thing);
        if (&model == &model_of(Enemy::Kind::tank)) draw_tank(view_, seen, colour, frame_, world_.enemy->mileage);
        else if (thing.kind == Kind::shell && thing.distance > shells_blur_beyond) view_.dot(seen.position, colour, 3);
        else view_.model(model, seen, colour);
    }

    [[gnu::cold]] void paint(Glow& glow, const Panorama& panorama) {
        Painter painter(glow, view_.lens(), world_.player.heading);
        for (const Visible& thing : Span(visible_, count_))
            if (thing.kind == Kind::explosion)
                painter.add_fire(thing.ground + Vec3{0, shell_height, 0}, explosions_[thing.index].firelight());
        glow.afterglow({0});
        paint_scenery(glow, panorama, frame_);
        painter.ground(world_.player.position, eye_height);
        glow.afterglow(solid_afterglow);
        for (size_t index = count_; index-- > 0;) {
            const Visible& thing = *order_[index];
            if (thing.kind == Kind::explosion)
                explosions_[thing.index].paint(painter, thing.ground, world_.player.heading);
            else paint_body(painter, body_of(thing), thing.ground, frame_);
        }
    }

    [[gnu::noinline]] void draw_stones() {
        const FieldOfView field(world_.player.position, facing_, patch_bits, patch_ahead);
        Vec3 at{0, -eye_height, 0};
        for (const Vec2& stone : stones) {
            if (!field.contains(stone, at)) continue;
            const Fixed squared = at.x * at.x + at.z * at.z;
            if (squared < stone_range)
                view_.dot(at, stone_fog.shade(Colour::green, squared), squared < large_stones_within ? 2 : 1);
        }
    }

    solid::View& view_;
    const World& world_;
    Span<const Explosion> explosions_;
    uint32_t frame_;
    Vec2 facing_;
    FieldOfView field_;
    Orientation unturned_;  // As the obstacles stand.
    size_t count_ = 0;
    const Visible* order_[visible_max];
    Visible visible_[visible_max];
};

}  // namespace

void draw_periscope(Canvas& canvas, const World& world, Span<const Explosion> explosions, uint32_t frame, int jolt) {
    const Point ahead = line_of_sight + Point{0, jolt};
    solid::View view(canvas, {Canvas::area, focal_bits, ahead});
    Periscope(view, world, explosions, frame).draw(canvas.glow());
}

}  // namespace battlezone
