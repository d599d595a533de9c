// The state of a game of Asteroids, and its rules.
#pragma once

#include "games/asteroids/rules/objects.h"
#include "kernel/base/fixed_string.h"
#include "kernel/base/fixed_vector.h"

namespace asteroids {

constexpr size_t rocks_max = 27;        // When full, a rock breaks into one piece instead of two.
constexpr size_t shots_max = 4;         // When full, firing does nothing.
constexpr size_t saucer_shots_max = 2;  // Likewise.
constexpr uint32_t extra_life_score = 10'000;
constexpr int respawn_clearance = 100;
constexpr int hyperspace_frames = frames_in(0.77);

constexpr int rocks_in_wave(int wave) { return min(2 + 2 * wave, 11); }

struct Rules {
    int first_wave = 1;
    bool storm = false;  // No waves: the sky is kept full, and saucers come one after another.
    bool repeat_fire = false;
};

struct Event {
    enum class Kind : uint8_t {
        wave_started,
        // These three come on every step for which they are true.
        ship_among_rocks,
        ship_thrusting,
        saucer_flying,
        ship_fired,
        saucer_fired,
        ship_vanished,
        ship_appeared,
        rock_hit,
        saucer_hit,
        ship_hit,
        extra_life,
    };

    Kind kind = Kind::ship_fired;
    uint8_t size = 0;  // The RockSize or SaucerSize.
    Body body{};       // Of what vanished or was hit.
};

class World {
public:
    World(uint32_t seed, const Rules& chosen);

    void step(const Controls& controls);
    bool over() const;
    FixedString<16> stage_name() const;
    uint32_t digest() const;

    const Rules rules;
    int wave;
    int frames_since_cleared = 0;  // Since the sky was cleared.
    int lives = 3;                 // Including the ship in play.
    uint32_t score = 0;
    Ship ship;
    FixedVector<Rock, rocks_max> rocks;
    FixedVector<Shot, shots_max> shots;
    Optional<Saucer> saucer;
    FixedVector<Shot, saucer_shots_max> saucer_shots;
    FixedVector<Event, 24> events;  // Of the last step. Any more go unseen and unheard.

private:
    enum class Credit : uint8_t { player, nobody };

    void emit(Event::Kind kind, const Body& body = {}, int size = 0);
    void add_rock(RockSize size);
    void start_wave();
    void run_waves();
    void run_ship(const Controls& controls);
    void fly_ship(const Controls& controls);
    void enter_hyperspace();
    void leave_hyperspace();
    bool centre_is_safe() const;
    void launch_saucer();
    bool clear_for_saucer(Vec2 place) const;
    void run_saucer();
    void move_everything();

    void collide();
    bool strikes_rock(const Body& body, int radius, Credit credit);
    bool strikes_saucer(const Body& body, int radius);
    bool strikes_ship(const Body& body, int radius);
    void destroy_saucer();
    void destroy_ship();
    void award(int points);

    Random random_;
    SaucerTimer saucer_timer_;
    int frames_since_shot_ = 0;
    int announced_wave_ = 0;
};

}  // namespace asteroids
