#include "games/battlezone/rules/battlefield.h"

namespace battlezone {

namespace {

using enum Shape;

// Far enough apart for a tank to pass between any two.
constexpr Obstacle layout[obstacle_count] = {
    {{44, -13}, wide_pyramid},      {{72, 22}, tall_box},       {{104, -24}, narrow_pyramid},
    {{30, 42}, short_box},          {{-4, 70}, narrow_pyramid}, {{58, 84}, wide_pyramid},
    {{112, 62}, short_box},         {{98, 118}, tall_box},      {{20, 120}, short_box},
    {{-46, 104}, wide_pyramid},     {{-38, 34}, tall_box},      {{-84, 66}, narrow_pyramid},
    {{-106, -122}, narrow_pyramid}, {{-112, 12}, wide_pyramid}, {{-62, -18}, short_box},
    {{-16, -44}, narrow_pyramid},   {{-100, -62}, tall_box},    {{-52, -92}, short_box},
    {{8, -98}, wide_pyramid},       {{46, -62}, tall_box},      {{96, -84}, narrow_pyramid},
};

}  // namespace

bool within(Vec2 a, Vec2 b, Fixed distance) { return offset(a, b).shorter_than(distance); }
Fixed distance_between(Vec2 a, Vec2 b) { return offset(a, b).length(); }
Angle bearing(Vec2 from, Vec2 to) { return offset(from, to).angle(); }
Vec2 moved(Vec2 from, Angle heading, Fixed distance) { return wrapped(from + Vec2::unit(heading) * distance); }
Vec2 relative_to(Angle heading, Vec2 step) { return step.rotated(Vec2::unit(-heading)); }

Span<const Obstacle> obstacles() { return layout; }

const Obstacle* obstacle_at(Vec2 position, Fixed radius) {
    return find_if(obstacles(), [&](const Obstacle& obstacle) {
        return within(position, obstacle.position, obstacle.size.half_width + radius);
    });
}

bool stops_shell(Vec2 position) {
    const auto stops = [&](const Obstacle& obstacle) {
        const Vec2 apart = offset(position, obstacle.position);
        return abs(apart.x) < obstacle.size.half_width_for_shells && abs(apart.y) < obstacle.size.half_width_for_shells;
    };
    return find_if(obstacles(), stops) != nullptr;
}

const Obstacle* obstacle_in_line(Vec2 from, Angle heading, Fixed distance) {
    const Vec2 turn = Vec2::unit(-heading);
    const Fixed breadth = abs(turn.x) + abs(turn.y);  // Of a unit square, seen along the line.
    const Obstacle* first = nullptr;
    for (const Obstacle& obstacle : layout) {
        const Vec2 apart = offset(from, obstacle.position);
        if (obstacle.size.half_width_for_shells == 0 || abs(apart.x) > distance || abs(apart.y) > distance) continue;
        const Vec2 seen = apart.rotated(turn);
        if (seen.x < 0 || seen.x > distance || abs(seen.y) > obstacle.size.half_width_for_shells * breadth) continue;
        first = &obstacle;
        distance = seen.x;
    }
    return first;
}

}  // namespace battlezone
