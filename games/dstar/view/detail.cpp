#include "games/dstar/view/detail.h"

namespace dstar {
namespace {

// From a planet's centre, in 64ths of its radius.
constexpr int planet_ranges[] = {128, 92, 76};
constexpr int distant_planet_range = 760;
constexpr int ship_slack = 60;

// In whole units, which is quicker.
int squared_length(const Vec3& way) {
    const int x = way.x.floor();
    const int y = way.y.floor();
    const int z = way.z.floor();
    return x * x + y * y + z * z;
}

constexpr bool within(int squared_distance, int range) { return squared_distance < range * range; }

int nearness_at(int squared_distance, int radius, int nearness_before) {
    int nearness = 0;
    for (const int range : planet_ranges) {
        const int slack = nearness < nearness_before ? (range - 64) / 4 : 0;
        if (!within(squared_distance, radius * (range + slack) >> 6)) break;
        ++nearness;
    }
    return nearness;
}

}  // namespace

void Details::step(const Vec3& eye, const Battle& battle) {
    for (size_t at = 0; at < Space::planets; ++at) {
        const Sphere& planet = battle.space.scenery[at];
        const int squared = squared_length(planet.centre - eye);
        int8_t& nearness = planet_nearness_[at];
        const bool distant =
            battle.is_match() && !within(squared, distant_planet_range + (nearness < 0 ? 0 : ship_slack));
        nearness = distant ? -1 : nearness_at(squared, planet.radius.floor(), nearness);
    }

    Entry* entry = ships_.begin();
    for (const Ship& ship : battle.ships) {
        if (entry->tag != ship.tag) {  // It is new, or has moved up the list because another has left.
            const Entry* known =
                find_if(Span(entry, ships_.end() - entry), [&](const Entry& old) { return old.tag == ship.tag; });
            *entry = known != nullptr ? *known : Entry{ship.tag};
        }
        const int squared = squared_length(ship.pose.position - eye);
        const bool fine = within(squared, fine_ship_range + (entry->detail == Detail::fine ? ship_slack : 0));
        const bool dot = !within(squared, coarse_ship_range + (entry->detail != Detail::dot ? ship_slack : 0));
        entry->detail = fine ? Detail::fine : dot ? Detail::dot : Detail::coarse;
        ++entry;
    }
}

}  // namespace dstar
