#include "games/spacewar/sounds.h"

namespace spacewar {
namespace {

constexpr Note fanfare_notes[] = {{392, 90}, {587, 90}, {523, 90}, {784, 220}};
constexpr Note engine_notes[] = {{110, 200}};
constexpr Note low_shot_notes[] = {{900, 110, 260}};
constexpr Note high_shot_notes[] = {{1350, 110, 390}};
constexpr Note hit_notes[] = {{1500, 30}, {700, 90, 500}};
constexpr Note bump_notes[] = {{140, 160, 55}};
constexpr Note explosion_notes[] = {{900, 150, 400}, {400, 850, 45}};
constexpr Note jump_notes[] = {{180, 380, 2400}};
constexpr Note return_notes[] = {{2400, 260, 300}};

constexpr Cue fanfare{fanfare_notes, Timbre::bell, 3, 70};
constexpr Cue engine{engine_notes, Timbre::noise, 0, 45};
constexpr Cue shots[sides] = {{low_shot_notes, Timbre::square, 1, 60}, {high_shot_notes, Timbre::square, 1, 60}};
constexpr Cue hit{hit_notes, Timbre::buzz, 2};
constexpr Cue bump{bump_notes, Timbre::bass, 2};
constexpr Cue explosion{explosion_notes, Timbre::noise, 5};
constexpr Cue jump{jump_notes, Timbre::pure, 4};
constexpr Cue comeback{return_notes, Timbre::pure, 4};

const Cue* cue_for(const Event& event) {
    switch (event.kind) {
        case Event::Kind::fired: return &shots[event.side];
        case Event::Kind::shot: return &hit;
        case Event::Kind::bumped: return &bump;
        case Event::Kind::exploded: return &explosion;
        case Event::Kind::jumped: return &jump;
        case Event::Kind::returned: return &comeback;
        default: return nullptr;
    }
}

}  // namespace

void play_sounds(const World& world, Output& output) {
    if (!world.choices()[option::sound]) return;
    const Arena& arena = world.arena();
    if (arena.frame == 1) output.play(fanfare);
    if (arena.ships[0].thrusting || arena.ships[1].thrusting) output.sustain(engine);
    for (const Event& event : world.events())
        if (const Cue* cue = cue_for(event)) output.play(*cue);
}

}  // namespace spacewar
