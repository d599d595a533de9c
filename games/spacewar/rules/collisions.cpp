// What happens when things meet. Only the distance between centres counts, never a ship's heading.
#include "games/spacewar/rules/arena.h"

namespace spacewar {
namespace {

constexpr int torpedo_damage = 10;
constexpr int collision_damage = 15;
constexpr Fixed torpedo_reach = 7;         // Of one torpedo for another.
constexpr Fixed ship_share_of_rock = 0.8;  // A ship is the lighter, so takes most of the shock.
constexpr int rock_to_torpedo_mass = 24;
constexpr int reloads_to_arm = 2;

}  // namespace

// A ship whipped round the sun can overtake what it has just fired, so a new torpedo spares it.
bool Arena::threatens(const Torpedo& torpedo, int side) const {
    return torpedo.side != side || torpedo.age > reloads_to_arm * rules.gun.reload;
}

void Arena::collide() {
    collide_ships();
    for (Torpedo& torpedo : torpedoes) {
        collide_with_ships(torpedo);
        if (rules.classic) collide_with_torpedoes(torpedo);
        else collide_with_scenery(torpedo);
    }
    torpedoes.erase_if([](const Torpedo& torpedo) { return torpedo.spent; });
}

void Arena::collide_ships() {
    for (int side = 0; side < sides; ++side)
        for (Rock& rock : rocks)
            if (ships[side].solid() &&
                bounce(rules.world, ships[side].body, rock.body, rules.reach + rock_radius - 2, ship_share_of_rock))
                damage(side, collision_damage, Event::Kind::bumped);

    if (!ships[0].solid() || !ships[1].solid()) return;
    Body& first = ships[0].body;
    Body& second = ships[1].body;
    const bool met = rules.classic ? within_octagon(rules.world, first, second, rules.reach)
                                   : bounce(rules.world, first, second, rules.reach * 2 - 4, 0.5);
    for (int side = 0; met && side < sides; ++side) damage(side, collision_damage, Event::Kind::bumped);
}

void Arena::collide_with_ships(Torpedo& torpedo) {
    for (int side = 0; side < sides && !torpedo.spent; ++side) {
        const Ship& ship = ships[side];
        if (!ship.solid() || !threatens(torpedo, side)) continue;
        const bool hit = rules.classic ? within_octagon(rules.world, torpedo.body, ship.body, rules.reach)
                                       : rules.world.collide(torpedo.body, ship.body, rules.reach);
        if (!hit) continue;
        spend(torpedo);
        damage(side, torpedo_damage, torpedo.side == side ? Event::Kind::bumped : Event::Kind::shot);
    }
}

void Arena::collide_with_torpedoes(Torpedo& torpedo) {
    for (Torpedo* other = torpedoes.begin(); other != &torpedo && !torpedo.spent; ++other) {
        if (other->spent || !within_octagon(rules.world, torpedo.body, other->body, torpedo_reach)) continue;
        spend(torpedo);
        spend(*other);
    }
}

void Arena::collide_with_scenery(Torpedo& torpedo) {
    const Vec2 place = torpedo.body.position;
    if ((place - sun_position).shorter_than(rules.sun.radius)) spend(torpedo);
    Rock* const rock =
        find_if(rocks, [&](const Rock& it) { return rules.world.within(place, it.body.position, rock_radius); });
    if (rock == nullptr || torpedo.spent) return;
    rock->body.velocity += (torpedo.body.velocity - rock->body.velocity) / rock_to_torpedo_mass;
    torpedo.body.velocity = rock->body.velocity;
    spend(torpedo);
}

// In 3060 the stock is of tubes, each free again once its torpedo is gone.
void Arena::spend(Torpedo& torpedo) {
    if (torpedo.spent) return;
    torpedo.spent = true;
    if (!rules.classic) ++ships[torpedo.side].torpedoes;
    ASSERT(ships[torpedo.side].torpedoes <= rules.gun.stock);
    emit(Event::Kind::puffed, torpedo.side, torpedo.body);
}

void Arena::damage(int side, int amount, Event::Kind kind) {
    emit(kind, side, ships[side].body);
    ships[side].shield -= amount;
    if (ships[side].shield <= 0) wreck(side);
}

void Arena::wreck(int side) {
    Ship& ship = ships[side];
    ship.state = Ship::State::wrecked;
    ship.shield = 0;
    ship.thrusting = false;
    emit(Event::Kind::exploded, side, ship.body);
}

}  // namespace spacewar
