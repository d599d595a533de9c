#include "games/battlezone/sounds.h"

namespace battlezone {

namespace {

// The rests make it chug, and keep an idling speaker from droning.
constexpr Note engine_notes[] = {{52, 40, 44}, {0, 30}, {46, 40, 40}, {0, 30}};
constexpr Note saucer_notes[] = {{620, 90, 940}, {940, 90, 620}};
constexpr Note missile_notes[] = {{120, 30, 132}, {132, 30, 120}};
constexpr Cue engine{engine_notes, Timbre::bass, 0, 40};
constexpr Cue saucer_warble{saucer_notes, Timbre::pure, 1, 35};
constexpr Cue missile_buzz{missile_notes, Timbre::buzz, 4, 80};

constexpr Note wreck_notes[] = {{700, 120, 260}, {320, 750, 50}};
constexpr Note saucer_down_notes[] = {{1900, 130, 700}, {1600, 130, 500}, {1300, 130, 350}, {1000, 260, 120}};
constexpr Note ricochet_notes[] = {{1100, 170, 300}};
constexpr Note death_notes[] = {{3200, 130, 1400}, {520, 1400, 36}};
constexpr Note cannon_notes[] = {{1000, 50, 420}, {380, 300, 70}};
constexpr Note far_cannon_notes[] = {{260, 260, 60}};
constexpr Note alert_notes[] = {{523, 80}, {0, 20}, {698, 80}, {0, 20}, {932, 130}};
constexpr Note ping_notes[] = {{1480, 70}};
constexpr Note bump_notes[] = {{70, 70, 190}, {190, 70, 90}, {90, 60, 150}, {150, 110, 70}};
constexpr Note extra_life_notes[] = {{1568, 90}, {0, 60}, {1568, 90}, {0, 60}, {1568, 90}, {0, 60}, {1568, 180}};
// From Tchaikovsky's 1812 Overture.
constexpr Note fanfare_notes[] = {{466, 130}, {622, 130}, {698, 130}, {784, 130}, {698, 130},
                                  {622, 130}, {698, 130}, {784, 260}, {622, 500}};

constexpr Cue wreck{wreck_notes, Timbre::noise, 6};

// By Event::Kind.
constexpr Cue event_cues[] = {
    wreck,
    wreck,
    wreck,
    {saucer_down_notes, Timbre::square, 6, 80},
    {ricochet_notes, Timbre::noise, 3, 55},
    {death_notes, Timbre::noise, 8},
    {cannon_notes, Timbre::noise, 5},
    {far_cannon_notes, Timbre::noise, 5, 60},
    {alert_notes, Timbre::square, 3, 60},
    {ping_notes, Timbre::bell, 2, 55},
    {bump_notes, Timbre::bass, 3},
    {extra_life_notes, Timbre::square, 7, 80},
    {fanfare_notes, Timbre::square, 9},
};
static_assert(Span(event_cues).size() == static_cast<size_t>(Event::Kind::second_bonus) + 1);

constexpr int revs_max = 12;
constexpr Fixed saucer_heard_within = 90;

}  // namespace

void Sounds::step(const World& world, Output& output) {
    revs_ += sign((abs(world.treads.left) + abs(world.treads.right)) * revs_max / 2 - revs_);
    for (const Event& event : world.events) output.play(event_cues[static_cast<int>(event.kind)]);
    if (world.dying()) return;

    output.sustain(engine, 100 + revs_ * 70 / revs_max);
    const Tank& player = world.player;
    if (world.saucer && within(player.position, world.saucer->position, saucer_heard_within) &&
        abs(player.turn_to(world.saucer->position)) < 2 * half_view)
        output.sustain(saucer_warble);
    if (world.enemy && world.enemy->is_missile()) {
        const int distance = distance_between(player.position, world.enemy->position).floor();
        output.sustain(missile_buzz, max(100, 250 - distance * 3 / 2));
    }
}

}  // namespace battlezone
