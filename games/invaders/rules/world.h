// The state of a game of Invaders, and its rules.
#pragma once

#include "games/invaders/rules/bunkers.h"
#include "games/invaders/rules/fleet.h"
#include "games/invaders/spec.h"

namespace invaders {

enum class Phase : uint8_t { fighting, exploding, between_waves, over };

constexpr int cannon_speed = 6;
constexpr int cannon_x_min = field_left + cannon_rect(0).width / 2;
constexpr int cannon_x_max = Canvas::width - cannon_x_min;
constexpr int muzzle_y = cannon_y - 6 * pixel;
constexpr int bullet_speed = 16;
constexpr uint32_t extra_life_score = 1500;

constexpr Rect bullet_rect(Point tip) { return {tip.x - pixel / 2, tip.y, pixel, 4 * pixel}; }

struct Event {
    enum class Kind : uint8_t {
        wave_started,
        wave_cleared,
        fleet_stepped,
        mystery_flying,  // On every step of its flight.
        fired,
        invader_hit,
        mystery_hit,
        ceiling_hit,
        bomb_hit,
        bunker_hit,
        ground_hit,
        cannon_hit,
        extra_life,
    };

    Kind kind = Kind::fired;
    Point at{};     // Of a hit.
    int value = 0;  // The invader's row, or the mystery ship's points.
};

class World {
public:
    World(uint32_t seed, int first_wave, int first_lives);

    void step(const Controls& controls);
    bool over() const { return phase == Phase::over; }
    bool landed() const { return fleet.size() > 0 && fleet.bounds().bottom() > cannon_rect(0).y; }
    uint32_t digest() const;

    Phase phase = Phase::fighting;
    int phase_frames = 0;  // Since the phase began.
    int wave;
    int wave_frames = 0;
    int lives;  // Including the cannon in play.
    uint32_t score = 0;
    int cannon_x = Canvas::centre.x;
    Optional<Point> bullet;  // Its tip.
    int shots_fired = 0;     // In this wave.
    Fleet fleet;
    Bunkers bunkers;
    Bombs bombs;
    MysteryShip mystery;
    FixedVector<Event, 12> events;  // Of the last step. Any more go unseen and unheard.

private:
    void emit(Event::Kind kind, Point at = {}, int value = 0);
    void enter(Phase next);
    void fight(const Controls& controls);
    void start_next_wave();
    void steer(const Controls& controls);
    void march();
    void move_bullet();
    bool bullet_strikes(const Rect& rect);
    bool bullet_strikes_bomb(const Rect& rect);
    void drop_bomb();
    void move_bombs();
    bool strikes_bunker(const Rect& rect, Heading heading);
    void lose_cannon();
    void award(int points);

    Random random_;
    int frames_since_bomb_ = 0;
    int bombs_tried_ = 0;
};

}  // namespace invaders
