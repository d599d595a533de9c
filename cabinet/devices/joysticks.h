// Turns game port samples into axes and keys.
#pragma once

#include "cabinet/devices/sticks.h"
#include "kernel/base/bytes.h"
#include "kernel/platform.h"

// Pulse lengths at each end of an axis and at rest.
struct AxisRange {
    uint16_t low = 0;
    uint16_t centre = 0;
    uint16_t high = 0;

    // Good enough to play with, from one reading at rest.
    static AxisRange guessed(uint16_t centre);

    void include(uint16_t counts);
    // Whether it reaches far enough each way to be told from jitter.
    bool plausible() const;
    // From -axis_max to axis_max, and zero within the dead zone.
    int position(uint16_t counts) const;
};

using Calibration = Array<AxisRange, platform::StickSample::axis_count>;

class Joysticks {
public:
    // From a sample of every axis, with the sticks at rest.
    void detect(const platform::StickSample& at_rest);
    bool present(int stick) const { return (axes_ & axes_of(stick)) != 0; }
    // The axes worth sampling, a bit each.
    uint8_t axes() const { return axes_; }

    // Takes the present axes' ranges. False, changing nothing, unless they are all plausible.
    bool calibrate(const Calibration& found);
    void save(ByteWriter& writer) const;
    // An axis that it has no plausible range for goes back to a guess.
    void load(Bytes saved);

    // An axis that fails to answer, as a worn one does, stays where it was. If both keep failing, the stick
    // has been unplugged and is sampled no more.
    void read(const platform::StickSample& sample, sticks::Reading& reading);

private:
    static constexpr uint8_t axes_of(int stick) { return 0b11 << 2 * stick; }
    void read_stick(int stick, uint8_t buttons, sticks::Reading& reading);
    AxisRange range_of(int axis) const;

    Calibration calibration_{};
    platform::StickSample::Counts at_rest_{};
    platform::StickSample::Counts latest_{};
    Array<uint8_t, players_max> misses_{};
    uint8_t axes_ = 0;
    KeySet held_;
};
