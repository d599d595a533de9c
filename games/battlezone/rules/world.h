// The state of a game of Battlezone, and its rules.
#pragma once

#include "games/battlezone/rules/vehicles.h"
#include "games/battlezone/spec.h"
#include "kernel/base/fixed_vector.h"
#include "kernel/base/optional.h"

namespace battlezone {

struct Rules {
    int lives = 3;
    uint32_t bonus_at = 15000;  // Zero for no extra lives at all.
    uint32_t missiles_from = 10000;
    uint32_t head_start = 0;  // Points that count towards the difficulty, but not the score.
    int missiles_met = 0;     // Likewise, towards the supertanks.
    bool two_treads = false;
    bool point_blank = false;
    bool harmless = false;
};

Rules rules_for(const Choices& choices);

struct Event {
    enum class Kind : uint8_t {
        // The first three are in the order of Enemy::Kind.
        tank_destroyed,
        supertank_destroyed,
        missile_destroyed,
        saucer_destroyed,
        shell_stopped,
        player_hit,
        player_fired,
        enemy_fired,
        enemy_in_range,
        ping,
        bump,
        extra_life,
        second_bonus,
    };

    Kind kind = Kind::ping;
    Vec2 position{};
    Angle heading = 0;
};

struct Saucer {
    static constexpr Fixed hit_radius = 3;

    Vec2 position{};
    Vec2 velocity{};
    int leg_frames = 0;
};

// The beam turns about the player, and remembers where it last met the enemy.
struct Radar {
    static constexpr Fixed range = 128;
    static constexpr int sweep_frames = frames_in(1.5);
    static constexpr int sweep_step = 2 * half_turn / sweep_frames;

    Angle beam = 0;               // From straight ahead.
    Vec2 blip{};                  // On the plain.
    int blip_age = sweep_frames;  // It has faded by the next sweep.

    bool has_blip() const { return blip_age < sweep_frames; }

    // True when the beam meets the enemy, which may be null.
    bool sweep(const Tank& player, const Enemy* enemy) {
        beam += sweep_step;
        if (has_blip()) ++blip_age;
        if (enemy == nullptr || blip_age < sweep_frames / 2 || !within(player.position, enemy->position, range))
            return false;
        // The beam is two steps wide, so that an enemy moving against it cannot slip through.
        if (static_cast<Angle>(beam - player.turn_to(enemy->position)) >= 2 * sweep_step) return false;
        blip = enemy->position;
        blip_age = 0;
        return true;
    }
};

class World {
public:
    static constexpr int wreck_frames = frames_in(2.4);  // From an enemy's end to the next one.
    static constexpr int dying_frames = frames_in(2.4);
    static constexpr Fixed player_hit_radius = 2.25;
    static constexpr Fixed warning_range = 100;
    static constexpr uint32_t saucers_from = 2000;
    static constexpr uint32_t second_bonus_at = 100000;
    static constexpr int missiles_before_supertanks = 6;

    World(uint32_t seed, const Rules& chosen);

    void step(const Controls& controls);

    bool dying() const { return frames_dead > 0; }
    bool over() const { return lives == 0 && frames_dead >= dying_frames; }
    bool enemy_in_range() const { return enemy && within(player.position, enemy->position, warning_range); }
    uint32_t digest() const;

    Rules rules;
    uint32_t score = 0;
    int lives;  // Including the one in play.
    int deaths = 0;
    int missiles_met;
    int frames_dead = 0;
    Tank player{};
    Treads treads{};  // As the player last set them.
    bool blocked = false;
    Shell player_shell{};
    Shell enemy_shell{};
    Optional<Enemy> enemy;
    Optional<Saucer> saucer;
    Radar radar{};
    FixedVector<Event, 12> events;  // Of the last step. Any more go unseen and unheard.

private:
    void emit(Event::Kind kind, Vec2 position = {}, Angle heading = 0);
    uint32_t progress() const { return score + rules.head_start; }

    void drive_player(bool fire);
    void step_enemy();
    void step_saucer();
    void fly(Shell& shell);
    bool strike(const Shell& shell);
    void destroy_enemy();
    void award(uint32_t points);
    void kill_player();

    // In spawning.cpp.
    Difficulty difficulty() const;
    Vec2 clear_place(Angle direction, Fixed distance) const;
    void spawn_enemy();
    void spawn_tank();
    void spawn_missile();
    void spawn_saucer();
    void respawn_player();

    Random random_;
    int enemy_countdown_ = frames_in(1);  // To the next enemy; or, while a tank lives, to its recall.
    int saucer_countdown_ = 0;
    bool warned_ = false;
};

}  // namespace battlezone
