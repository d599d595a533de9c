#include "games/dstar/view/detail.h"

namespace dstar {
namespace {

constexpr Fixed slack = 60;

// In whole units, which is quicker.
int squared_length(const Vec3& way) {
    const int x = way.x.floor();
    const int y = way.y.floor();
    const int z = way.z.floor();
    return x * x + y * y + z * z;
}

[[gnu::always_inline]] inline bool within(int squared_distance, Fixed range, bool was_within) {
    const auto squared = [](Fixed length) { return length.floor() * length.floor(); };
    return squared_distance < (was_within ? squared(range + slack) : squared(range));
}

}  // namespace

void Details::step(const Vec3& eye, const Battle& battle) {
    for (size_t at = 0; at < planets.size(); ++at)
        fine_planets_[at] = within(squared_length(planets[at].centre - eye), planets[at].radius + fine_planet_height,
                                   fine_planets_[at]);

    Entry* entry = ships_.begin();
    for (const Ship& ship : battle.ships) {
        if (entry->tag != ship.tag) {  // It is new, or has moved up the list because another has left.
            const Entry* known =
                find_if(Span(entry, ships_.end() - entry), [&](const Entry& old) { return old.tag == ship.tag; });
            *entry = known != nullptr ? *known : Entry{ship.tag};
        }
        const int squared = squared_length(ship.pose.position - eye);
        entry->detail = within(squared, fine_ship_range, entry->detail == Detail::fine)    ? Detail::fine
                        : within(squared, coarse_ship_range, entry->detail != Detail::dot) ? Detail::coarse
                                                                                           : Detail::dot;
        ++entry;
    }
}

}  // namespace dstar
