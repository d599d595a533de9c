#include "cabinet/devices/joysticks.h"

namespace {

constexpr int dead_zone = 20;
// A direction is pressed further out than it is released, so that a stick on the edge does not chatter.
constexpr int press_beyond = 50;
constexpr int release_within = 35;
constexpr int reach_counts_min = 40;
constexpr int misses_max = 33;

constexpr Key of_stick(int stick, Key first_sticks) {
    constexpr int keys_per_stick = static_cast<int>(Key::stick2_left) - static_cast<int>(Key::stick1_left);
    return static_cast<Key>(static_cast<int>(first_sticks) + stick * keys_per_stick);
}

}  // namespace

AxisRange AxisRange::guessed(uint16_t centre) {
    const int reach = centre * 3 / 4;
    return {static_cast<uint16_t>(centre - reach), centre, static_cast<uint16_t>(centre + reach)};
}

void AxisRange::include(uint16_t counts) {
    low = min(low, counts);
    high = max(high, counts);
}

bool AxisRange::plausible() const { return centre - low >= reach_counts_min && high - centre >= reach_counts_min; }

int AxisRange::position(uint16_t counts) const {
    const int reach = max(counts < centre ? centre - low : high - centre, 1);
    const int distance = abs(counts - centre) * (Controls::axis_max + dead_zone) / reach - dead_zone;
    return sign(counts - centre) * clamp(distance, 0, Controls::axis_max);
}

void Joysticks::detect(const platform::StickSample& at_rest) {
    *this = {};
    for (int stick = 0; stick < players_max; ++stick)
        if ((at_rest.answered & axes_of(stick)) == axes_of(stick)) axes_ |= axes_of(stick);
    at_rest_ = latest_ = at_rest.counts;
}

bool Joysticks::calibrate(const Calibration& found) {
    Calibration joined = calibration_;
    for (int axis = 0; axis < platform::StickSample::axis_count; ++axis) {
        if (!present(axis / 2)) continue;
        if (!found[axis].plausible()) return false;
        joined[axis] = found[axis];
    }
    calibration_ = joined;
    return true;
}

void Joysticks::save(ByteWriter& writer) const {
    for (const AxisRange& range : calibration_) {
        writer.u16(range.low);
        writer.u16(range.centre);
        writer.u16(range.high);
    }
}

void Joysticks::load(Bytes saved) {
    ByteReader reader(saved);
    for (AxisRange& range : calibration_) range = {reader.u16(), reader.u16(), reader.u16()};
    if (!reader.ok()) calibration_ = {};
}

AxisRange Joysticks::range_of(int axis) const {
    return calibration_[axis].plausible() ? calibration_[axis] : AxisRange::guessed(at_rest_[axis]);
}

void Joysticks::read_stick(int stick, uint8_t buttons, sticks::Reading& reading) {
    const int x = range_of(2 * stick).position(latest_[2 * stick]);
    const int y = range_of(2 * stick + 1).position(latest_[2 * stick + 1]);
    reading.axes[stick] = {static_cast<int8_t>(x), static_cast<int8_t>(y)};

    const auto lean = [&](Key direction, int amount) {
        const Key key = of_stick(stick, direction);
        reading.held.set(key, amount > (held_.contains(key) ? release_within : press_beyond));
    };
    lean(Key::stick1_left, -x);
    lean(Key::stick1_right, x);
    lean(Key::stick1_up, -y);
    lean(Key::stick1_down, y);
    reading.held.set(of_stick(stick, Key::stick1_a), (buttons >> 2 * stick & 1) != 0);
    reading.held.set(of_stick(stick, Key::stick1_b), (buttons >> 2 * stick & 2) != 0);
}

void Joysticks::read(const platform::StickSample& sample, sticks::Reading& reading) {
    for (int axis = 0; axis < platform::StickSample::axis_count; ++axis)
        if ((sample.answered >> axis & 1) != 0) latest_[axis] = sample.counts[axis];
    for (int stick = 0; stick < players_max; ++stick) {
        if (!present(stick)) continue;
        misses_[stick] = (sample.answered & axes_of(stick)) != 0 ? 0 : misses_[stick] + 1;
        if (misses_[stick] == misses_max) axes_ &= ~axes_of(stick);
        else read_stick(stick, sample.buttons, reading);
    }
    held_ = reading.held;
}
