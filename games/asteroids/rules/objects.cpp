#include "games/asteroids/rules/objects.h"

namespace asteroids {

namespace {

constexpr int arrival_clearance = 180;

// One axis of a new rock's velocity: its parent's, jolted, and never so slow that it hangs about.
Fixed jolted(Fixed inherited, Random& random) {
    const Fixed speed = inherited + random.fixed_between(-Rock::new_speed_max, Rock::new_speed_max);
    const Fixed size = clamp(abs(speed), Rock::speed_min, Rock::speed_max);
    return speed < 0 ? -size : size;
}

Rock thrown_from(const Body& parent, RockSize size, Random& random) {
    Rock rock;
    rock.size = size;
    rock.body.position = parent.position;
    rock.body.velocity.x = jolted(parent.velocity.x, random);
    rock.body.velocity.y = jolted(parent.velocity.y, random);
    rock.outline = random.below(Rock::outlines);
    return rock;
}

constexpr int large_ones_first = 3;
constexpr uint32_t only_small_from_score = 30'000;
constexpr uint32_t best_aim_score = 35'000;
constexpr int worst_aim = degrees(22);
constexpr int best_aim = degrees(11);
constexpr int entry_margin = 60;

SaucerSize choose_size(int earlier, uint32_t score, Random& random) {
    if (score >= only_small_from_score) return SaucerSize::small;
    if (earlier < large_ones_first) return SaucerSize::large;
    const int percent_small = min(76 + earlier - large_ones_first, 94);
    return random.chance(percent_small, 100) ? SaucerSize::small : SaucerSize::large;
}

}  // namespace

Rock Rock::arriving(RockSize size, Vec2 avoid, Random& random) {
    const int along = random.below(Canvas::width + Canvas::height);
    const bool on_top = along < Canvas::width;
    Vec2 place = on_top ? Vec2{along, 0} : Vec2{0, along - Canvas::width};
    if (space.within(place, avoid, arrival_clearance))
        place = on_top ? Vec2{avoid.x + Canvas::width / 2, 0} : Vec2{0, avoid.y + Canvas::height / 2};
    return thrown_from({space.wrapped(place), {}}, size, random);
}

Rock Rock::fragment(Random& random) const {
    ASSERT(size != RockSize::small);
    return thrown_from(body, size == RockSize::large ? RockSize::medium : RockSize::small, random);
}

Saucer Saucer::arriving(int earlier, uint32_t score, Random& random) {
    const SaucerSize size = choose_size(earlier, score, random);
    const int y = random.between(entry_margin, Canvas::height - entry_margin);
    const bool from_left = random.chance(1, 2);
    return {{{from_left ? 0 : Canvas::width - 1, y}, {from_left ? speed : -speed, 0}}, size};
}

int Saucer::aim_error(uint32_t score) {
    return worst_aim - static_cast<int>((worst_aim - best_aim) * min(score, best_aim_score) / best_aim_score);
}

bool Saucer::fly(Random& random) {
    const Fixed next_x = body.position.x + body.velocity.x;
    space.move(body);
    if (++age % frames_per_leg == 0) {
        static constexpr int climbs[] = {-1, 0, 0, 1};
        body.velocity.y = speed * climbs[random.below(4)];
    }
    return next_x >= 0 && next_x < Canvas::width;
}

Shot Saucer::shoot(Vec2 target, uint32_t score, Random& random) const {
    const int error = size == SaucerSize::small ? aim_error(score) : half_turn;
    const Angle angle = space.offset(body.position, target).angle() + random.between(-error, error);
    return Shot::fired_from({body.position, {}}, angle, radius());
}

bool SaucerTimer::due(int rocks, int wave) {
    frames_of_grace_ = max(0, frames_of_grace_ - 1);
    frames_to_wait_ = max(0, frames_to_wait_ - 1);
    const int few_rocks = min(5 + wave, 10);
    if (frames_to_wait_ > 0 || (frames_of_grace_ > 0 && rocks >= few_rocks)) return false;
    frames_to_wait_ = max(frames_in(2), frames_in(9) - launched_ * frames_in(0.38));
    ++launched_;
    return true;
}

void Ship::steer(const Controls& controls) {
    const bool tapped = controls.presses(Move::left) || controls.presses(Move::right);
    angle += controls.direction(Move::left, Move::right) * (tapped ? tap_turn : turn_rate);
    thrusting = controls.holds(Move::thrust);
    if (thrusting) body.velocity = limited_per_axis(body.velocity + Vec2::unit(angle) * acceleration, speed_max);
    else body.velocity = body.velocity.shorter_than(per_second(1)) ? Vec2{} : body.velocity * coasting;
}

void Ship::enter(ShipState next) {
    state = next;
    state_frames = 0;
    thrusting = false;
    body.velocity = {};
}

}  // namespace asteroids
