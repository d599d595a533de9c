// A ship on the wire.
#include "games/dstar/network/lan.h"
#include "kernel/base/array.h"

namespace dstar {
namespace {

enum Flag : uint8_t { alive = 1 << 0, firing = 1 << 1, radar = 1 << 2, sheltered = 1 << 3 };

constexpr int direction_shift = 2;  // From 16.16 to 2.14.
constexpr int ship_coordinate_max = 2500;
constexpr int missile_coordinate_max = 9000;
// An error any larger is jumped, not slid.
constexpr Fixed slide_max = 100;

void write_position(ByteWriter& writer, const Vec3& at) {
    for (const Fixed part : Array<Fixed, 3>{at.x, at.y, at.z}) writer.u32(part.raw());
}

void write_direction(ByteWriter& writer, const Vec3& unit) {
    for (const Fixed part : Array<Fixed, 3>{unit.x, unit.y, unit.z}) writer.u16(part.raw() >> direction_shift);
}

// Notes any field that is out of its range.
class FieldReader : public ByteReader {
public:
    explicit FieldReader(Bytes bytes) : ByteReader(bytes, ByteOrder::big) {}

    int32_t within(int32_t value, int32_t low, int32_t high) {
        in_range_ = in_range_ && value >= low && value <= high;
        return value;
    }
    int signed_byte(int limit) { return within(static_cast<int8_t>(u8()), -limit, limit); }
    Stick stick(int limit) { return {signed_byte(limit), signed_byte(limit)}; }
    Vec3 position(int limit) { return {coordinate(limit), coordinate(limit), coordinate(limit)}; }
    Vec3 direction() { return {component(), component(), component()}; }
    bool valid() const { return in_range_ && ok() && rest().empty(); }

private:
    Fixed coordinate(Fixed limit) {
        return Fixed::from_raw(within(static_cast<int32_t>(u32()), -limit.raw(), limit.raw()));
    }
    Fixed component() { return Fixed::from_raw(static_cast<int16_t>(u16()) * (1 << direction_shift)); }

    bool in_range_ = true;
};

}  // namespace

void write_status(ByteWriter& writer, const Ship& ship) {
    writer.u8((ship.alive ? alive : 0) | (ship.firing ? firing : 0) | (ship.radar ? radar : 0) |
              (ship.shelter_frames > 0 ? sheltered : 0));
    write_position(writer, ship.pose.position);
    write_direction(writer, ship.pose.orientation.forward());
    write_direction(writer, ship.pose.orientation.up());
    const int bytes[] = {ship.turn.x, ship.turn.y, ship.aim.x, ship.aim.y, ship.roll, ship.throttle, ship.shield};
    for (const int byte : bytes) writer.u8(byte);
    writer.u32(ship.lock);
    for (const Missile& missile : ship.missiles) {
        writer.u16(missile.id);
        write_position(writer, missile.position);
        write_direction(writer, missile.heading);
        writer.u32(missile.target);
        writer.u8(missile.astray);
        writer.u16(missile.fuel);
    }
}

bool read_status(Bytes bytes, Ship& ship) {
    FieldReader reader(bytes);
    Ship next = ship;
    const uint8_t flags = reader.u8();
    next.alive = (flags & alive) != 0;
    next.firing = (flags & firing) != 0;
    next.radar = (flags & radar) != 0;
    next.shelter_frames = (flags & sheltered) != 0 ? 1 : 0;
    const Vec3 position = reader.position(ship_coordinate_max);
    const Vec3 forward = reader.direction();
    const Vec3 up = reader.direction();
    next.turn = reader.stick(Stick::full_turn);
    next.aim = reader.stick(Stick::reach);
    next.roll = reader.signed_byte(1);
    next.throttle = reader.within(reader.u8(), 0, Ship::throttle_max);
    next.shield = reader.within(reader.u8(), 0, Ship::shield_max);
    next.lock = reader.u32();
    for (next.missiles.clear(); !reader.rest().empty() && reader.ok() && !next.missiles.full();)
        next.missiles.push_back({reader.u16(), reader.position(missile_coordinate_max), reader.direction().unit(),
                                 reader.u32(), reader.u8() != 0,
                                 static_cast<int>(reader.within(reader.u16(), 1, Missile::fuel_frames))});
    if (!reader.valid()) return false;

    const Vec3 error = position - ship.pose.position;
    next.correction = ship.alive && next.alive && error.shorter_than(slide_max) ? error : Vec3{};
    next.pose = {position - next.correction, Orientation::looking(forward, up)};
    ship = next;
    return true;
}

}  // namespace dstar
