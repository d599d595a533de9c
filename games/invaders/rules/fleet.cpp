#include "games/invaders/rules/fleet.h"

namespace invaders {

namespace {

constexpr int first_wave_delay = 22;
constexpr int delay_lost_per_wave = 2;
constexpr int delay_min = 3;
constexpr int head_start_per_wave = 12;
constexpr int head_start_max = 168;

// A full fleet shuffles two of its own pixels at a time, and the last invader runs.
int stride_of(int size) {
    if (size > 45) return 2 * pixel;
    if (size > 20) return 3 * pixel;
    return size > 1 ? 4 * pixel : 8 * pixel;
}

}  // namespace

Fleet::Fleet(int wave) : delay_(max(delay_min, first_wave_delay - delay_lost_per_wave * (wave - 1))) {
    ASSERT(wave >= 1);
    living_.fill((1 << rows) - 1);
    update_bounds_and_speed();
    march_.bounds.x = (Canvas::width - bounds().width) / 2;
    march_.bounds.y = fleet_top + min(head_start_per_wave * (wave - 1), head_start_max);
}

bool Fleet::advance() {
    if (size_ == 0 || ++frames_waited_ < frames_per_step()) return false;
    frames_waited_ = 0;
    ++steps_taken_;
    if (march_.step()) has_dropped_ = true;
    return true;
}

Point Fleet::travel_in(int frames) const {
    const int period = frames_per_step();
    frames += min(frames_waited_, period - 1);
    March later = march_;
    for (; frames >= period; frames -= period) later.step();
    return {later.bounds.x - bounds().x, later.bounds.y - bounds().y};
}

void Fleet::kill(Slot slot) {
    ASSERT(alive(slot));
    living_[slot.column] &= ~(1 << slot.row);
    if (--size_ > 0) update_bounds_and_speed();
}

Optional<Slot> Fleet::lowest_in(int column) const {
    for (int row = rows - 1; row >= 0; --row)
        if (alive({column, row})) return Slot{column, row};
    return {};
}

Optional<Slot> Fleet::touching(const Rect& rect) const {
    if (!bounds().overlaps(rect)) return {};
    const int first_column = first_.column + max(0, rect.x - bounds().x) / spacing.x;
    const int last_column = min(columns - 1, first_.column + (rect.right() - bounds().x) / spacing.x);
    for (int row = rows - 1; row >= first_.row; --row)
        for (int column = first_column; column <= last_column; ++column)
            if (alive({column, row}) && rect_of({column, row}).overlaps(rect)) return Slot{column, row};
    return {};
}

void Fleet::add_to(Digest& digest) const {
    for (const uint8_t column : living_) digest.add(column);
    digest.add(bounds().x, bounds().y, march_.velocity, frames_waited_, steps_taken_, has_dropped_);
}

bool Fleet::March::step() {
    if (bounds.x + velocity >= field_left && bounds.right() + velocity <= field_right) {
        bounds.x += velocity;
        return false;
    }
    bounds.y += drop;
    velocity = -velocity;
    return true;
}

void Fleet::update_bounds_and_speed() {
    frames_per_step_ = 2 + size_ * delay_ / full_size;
    march_.velocity = sign(march_.velocity) * stride_of(size_);
    Slot first{columns, rows};
    Slot last;
    for_each([&](Slot slot) {
        first = {min(first.column, slot.column), min(first.row, slot.row)};
        last = {max(last.column, slot.column), max(last.row, slot.row)};
    });
    march_.bounds = rect_of(first).joined(rect_of(last));
    first_ = first;
}

int bomb_speed(const Fleet& fleet, int wave) {
    constexpr int few_invaders = 8;
    constexpr int slowest = 6;
    constexpr int fastest = 14;
    constexpr int waves_per_unit = 3;
    return min(slowest + (wave - 1) / waves_per_unit, fastest) + (fleet.size() <= few_invaders ? 1 : 0);
}

int frames_between_bombs(uint32_t score, int wave) {
    static constexpr uint32_t thresholds[] = {200, 1000, 2000, 3000};
    static constexpr Array<int, 5> frames{frames_in(2.4), frames_in(0.8), frames_in(0.55), frames_in(0.4),
                                          frames_in(0.35)};
    // Someone who starts at a later wave has no score yet, but should meet the same fire.
    const int level = max(count_if(thresholds, [&](uint32_t threshold) { return score >= threshold; }), wave - 1);
    return frames[min(level, static_cast<int>(frames.size()) - 1)];
}

Bomb launch_bomb(BombKind kind, const Fleet& fleet, int cannon_x, Random& random) {
    ASSERT(fleet.size() > 0);
    FixedVector<Point, Fleet::columns> origins;
    for (int column = 0; column < Fleet::columns; ++column)
        if (const Optional<Slot> slot = fleet.lowest_in(column))
            origins.push_back(fleet.rect_of(*slot).centre() + Point{0, Fleet::invader_size.y / 2 + Bomb::height / 2});
    if (kind != BombKind::dart) return {kind, origins[random.below(origins.size())]};
    sort(origins, [&](Point a, Point b) { return abs(a.x - cannon_x) < abs(b.x - cannon_x); });
    return {kind, origins[0]};
}

int MysteryShip::points_for(int shot_number) {
    static constexpr Array<uint16_t, 15> cycle{50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100, 100};
    return cycle[(shot_number - 1) % cycle.size()];
}

void MysteryShip::step(const Fleet& fleet, int wave, int shots_fired) {
    x += velocity;
    if (x < -width / 2 || x > Canvas::width + width / 2) velocity = 0;

    if (wave == 1 && !fleet.has_dropped()) return;
    if (--frames_to_wait > 0) return;
    frames_to_wait = frames_between;
    if (fleet.size() < fleet_size_min) return;
    const bool from_left = shots_fired % 2 == 1;
    x = from_left ? -width / 2 : Canvas::width + width / 2;
    velocity = from_left ? speed : -speed;
}

}  // namespace invaders
