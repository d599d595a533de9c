#include "games/dstar/sounds.h"

namespace dstar {
namespace {

constexpr Fixed earshot = 900;

constexpr Note laser_notes[] = {{1700, 120, 500}};
constexpr Note hit_notes[] = {{2400, 40, 1800}};
constexpr Note hurt_notes[] = {{500, 110, 150}};
constexpr Note lock_notes[] = {{1319, 40}, {0, 30}, {1760, 70}};
constexpr Note locked_on_notes[] = {{880, 80}, {0, 520}};
constexpr Note missile_warning_notes[] = {{1175, 70}, {932, 70}};
constexpr Note armed_notes[] = {{523, 50}, {784, 90}};
constexpr Note launch_notes[] = {{300, 450, 1800}};
constexpr Note burst_notes[] = {{900, 220, 200}};
constexpr Note explosion_notes[] = {{700, 800, 50}};
constexpr Note wave_notes[] = {{392, 110}, {587, 110}, {523, 110}, {784, 330}};
constexpr Note bullet_notes[] = {{900, 70, 250}};
constexpr Note warp_notes[] = {{110, 800, 2200}, {2200, 300, 400}};
constexpr Note charged_notes[] = {{659, 60}, {880, 60}, {1319, 120}};
constexpr Note bump_notes[] = {{196, 260, 110}};
constexpr Note station_notes[] = {{1200, 400, 300}, {900, 2000, 40}};
constexpr Note call_notes[] = {{1568, 50}, {0, 30}, {1568, 50}, {2093, 80}};
constexpr Note arrival_notes[] = {{523, 120}, {784, 240}};
constexpr Note departure_notes[] = {{784, 120}, {523, 240}};
constexpr Note victory_notes[] = {{523, 130}, {659, 130}, {784, 130}, {1047, 260}, {784, 130}, {1047, 560}};
constexpr Note defeat_notes[] = {{523, 200}, {466, 200}, {392, 560}};
constexpr Note tick_notes[] = {{988, 60}};

constexpr Cue laser{laser_notes, Timbre::buzz, 2, 60};
constexpr Cue hit{hit_notes, Timbre::bell, 3, 70};
constexpr Cue hurt{hurt_notes, Timbre::noise, 5};
constexpr Cue lock{lock_notes, Timbre::pure, 3, 60};
constexpr Cue locked_on{locked_on_notes, Timbre::square, 1, 50};
constexpr Cue missile_warning{missile_warning_notes, Timbre::square, 4, 70};
constexpr Cue armed{armed_notes, Timbre::pure, 3, 70};
constexpr Cue launch{launch_notes, Timbre::noise, 4, 80};
constexpr Cue burst{burst_notes, Timbre::noise, 3, 60};
constexpr Cue explosion{explosion_notes, Timbre::noise, 6};
constexpr Cue wave{wave_notes, Timbre::bell, 7};
constexpr Cue bullet{bullet_notes, Timbre::square, 2, 60};
constexpr Cue warp{warp_notes, Timbre::buzz, 5, 80};
constexpr Cue charged{charged_notes, Timbre::pure, 3, 60};
constexpr Cue bump{bump_notes, Timbre::bell, 6};
constexpr Cue station{station_notes, Timbre::noise, 8};
constexpr Cue call{call_notes, Timbre::pure, 5, 70};
constexpr Cue arrival{arrival_notes, Timbre::bell, 6};
constexpr Cue departure{departure_notes, Timbre::bell, 6};
constexpr Cue victory{victory_notes, Timbre::bell, 8};
constexpr Cue defeat{defeat_notes, Timbre::bell, 8};
constexpr Cue tick{tick_notes, Timbre::square, 6, 60};

constexpr int countdown_frames = frames_in(10.0);

const Cue* cue_for(const Event& event) {
    switch (event.kind) {
        case Event::Kind::wave_began:
        case Event::Kind::match_began: return &wave;
        case Event::Kind::match_ended: return event.by_player ? &victory : &defeat;
        case Event::Kind::shot_bullet: return &bullet;
        case Event::Kind::warp_charged: return &charged;
        case Event::Kind::warped: return event.from_player.shorter_than(earshot) ? &warp : nullptr;
        case Event::Kind::bumped: return event.from_player.shorter_than(earshot) ? &bump : nullptr;
        case Event::Kind::station_fell: return &station;
        case Event::Kind::called: return &call;
        case Event::Kind::arrived: return &arrival;
        case Event::Kind::left:
        case Event::Kind::refused: return &departure;
        case Event::Kind::hurt: return &hurt;
        case Event::Kind::fired: return &laser;
        case Event::Kind::locked: return &lock;
        case Event::Kind::armed: return &armed;
        case Event::Kind::launched: return &launch;
        case Event::Kind::hit: return event.by_player ? &hit : nullptr;
        case Event::Kind::missile_burst: return event.from_player.shorter_than(earshot) ? &burst : nullptr;
        case Event::Kind::exploded: return event.from_player.shorter_than(earshot) ? &explosion : nullptr;
        case Event::Kind::death_announced: return event.by_player ? &explosion : nullptr;
        default: return nullptr;
    }
}

}  // namespace

void play_sounds(const World& world, Output& output) {
    for (const Event& event : world.events())
        if (const Cue* cue = cue_for(event)) output.play(*cue);
    if (const int left = world.match.frames_left;
        world.in_play() && left > 0 && left <= countdown_frames && left % frames_in(1.0) == 0)
        output.play(tick);
    if (!world.player().alive || world.battle.ceasefire) return;
    if (world.battle.missile_chasing(world.player())) output.sustain(missile_warning);
    else if (world.battle.is_locked_on(world.player())) output.sustain(locked_on);
}

}  // namespace dstar
