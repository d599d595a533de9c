// A ship on the wire. Every other ship is heard from eleven times a second, so these are laid over the bytes.
#include "games/dstar/network/lan.h"
#include "kernel/base/wire_format.h"

namespace dstar {
namespace {

enum Flag : uint8_t {
    alive = 1 << 0,
    firing = 1 << 1,
    radar = 1 << 2,
    sheltered = 1 << 3,
    warping = 1 << 4,
    ready = 1 << 5
};

constexpr int direction_shift = 2;  // From 16.16 to 2.14.
constexpr Fixed ship_coordinate_max = 2500;
constexpr Fixed missile_coordinate_max = 9000;
// An error any larger is jumped, not slid.
constexpr Fixed slide_max = 100;

struct WirePosition {
    Big32 x, y, z;

    static WirePosition of(const Vec3& at) { return {at.x.raw(), at.y.raw(), at.z.raw()}; }
    Vec3 vector() const { return {part(x), part(y), part(z)}; }
    bool within(Fixed limit) const {
        const auto fits = [=](uint32_t raw) { return raw + limit.raw() <= 2U * limit.raw(); };
        return fits(x) && fits(y) && fits(z);
    }
    static Fixed part(uint32_t raw) { return Fixed::from_raw(static_cast<int32_t>(raw)); }
};

struct WireDirection {
    Big16 x, y, z;

    static WireDirection of(const Vec3& unit) {
        return {unit.x.raw() >> direction_shift, unit.y.raw() >> direction_shift, unit.z.raw() >> direction_shift};
    }
    Vec3 vector() const { return {part(x), part(y), part(z)}; }
    static Fixed part(uint16_t raw) { return Fixed::from_raw(static_cast<int16_t>(raw) * (1 << direction_shift)); }
};

struct WireStick {
    int8_t x, y;

    static WireStick of(Stick stick) { return {static_cast<int8_t>(stick.x), static_cast<int8_t>(stick.y)}; }
    bool within(int limit) const { return abs<int>(x) <= limit && abs<int>(y) <= limit; }
};

struct WireShip {
    uint8_t flags;
    WirePosition position;
    WireDirection forward, up;
    WireStick turn, aim;
    int8_t roll;
    uint8_t throttle, shield;
    Big32 lock;
    uint8_t bullets_fired, calls_made;
    Call call;

    bool possible() const {
        return position.within(ship_coordinate_max) && turn.within(Stick::full_turn) && aim.within(Stick::reach) &&
               abs<int>(roll) <= 1 && throttle <= Ship::throttle_max && shield <= Ship::shield_max &&
               call <= Call::coming;
    }
};

struct WireMissile {
    Big16 id;
    WirePosition position;
    WireDirection heading;
    Big32 target;
    uint8_t astray;
    Big16 fuel;

    bool possible() const {
        return position.within(missile_coordinate_max) && fuel >= 1 && fuel <= Missile::fuel_frames;
    }
};

static_assert(sizeof(WireShip) + sizeof(WireMissile) * Ship::missiles_max == ship_status_bytes_max);

}  // namespace

void write_status(ByteWriter& writer, const Ship& ship) {
    const int flags = (ship.alive ? alive : 0) | (ship.firing ? firing : 0) | (ship.radar ? radar : 0) |
                      (ship.shelter_frames > 0 ? sheltered : 0) | (ship.warping() ? warping : 0) |
                      (ship.ready ? ready : 0);
    const Orientation& facing = ship.pose.orientation;
    writer.bytes(bytes_of(WireShip{
        uint8_t(flags), WirePosition::of(ship.pose.position), WireDirection::of(facing.forward()),
        WireDirection::of(facing.up()), WireStick::of(ship.turn), WireStick::of(ship.aim), int8_t(ship.roll),
        uint8_t(ship.throttle), uint8_t(ship.shield), ship.lock, ship.bullets_fired, ship.calls_made, ship.call}));
    for (const Missile& missile : ship.missiles)
        writer.bytes(
            bytes_of(WireMissile{missile.id, WirePosition::of(missile.position), WireDirection::of(missile.heading),
                                 missile.target, missile.astray, missile.fuel}));
}

bool read_status(Bytes bytes, Ship& ship) {
    if (bytes.size() < sizeof(WireShip) || bytes.size() > ship_status_bytes_max) return false;
    const auto& told = overlay<const WireShip>(bytes);
    const Bytes rest = bytes.subspan(sizeof told);
    const Span missiles(reinterpret_cast<const WireMissile*>(rest.data()), rest.size() / sizeof(WireMissile));
    if (rest.size() % sizeof(WireMissile) != 0 || !told.possible() ||
        find_if(missiles, [](const WireMissile& missile) { return !missile.possible(); }))
        return false;

    const Vec3 position = told.position.vector();
    const Vec3 error = position - ship.pose.position;
    const bool was_alive = ship.alive;
    ship.alive = (told.flags & alive) != 0;
    ship.firing = (told.flags & firing) != 0;
    ship.radar = (told.flags & radar) != 0;
    ship.shelter_frames = (told.flags & sheltered) != 0 ? 1 : 0;
    ship.correction = was_alive && ship.alive && error.shorter_than(slide_max) ? error : Vec3{};
    ship.pose = {position - ship.correction, Orientation::looking(told.forward.vector(), told.up.vector())};
    ship.turn = {told.turn.x, told.turn.y};
    ship.aim = {told.aim.x, told.aim.y};
    ship.roll = told.roll;
    ship.throttle = told.throttle;
    ship.shield = told.shield;
    ship.lock = told.lock;
    ship.bullets_fired = told.bullets_fired;
    ship.calls_made = told.calls_made;
    ship.call = told.call;
    ship.ready = (told.flags & ready) != 0;
    if ((told.flags & warping) == 0) ship.warp_frames = 0;
    else if (!ship.warping()) ship.begin_warp();
    ship.missiles.clear();
    for (const WireMissile& missile : missiles)
        ship.missiles.push_back({missile.id, missile.position.vector(), missile.heading.vector().unit(), missile.target,
                                 missile.astray != 0, missile.fuel});
    return true;
}

}  // namespace dstar
