// Decodes the three-byte packets of PS/2 and Microsoft serial mice.
#pragma once

#include "kernel/base/fixed_vector.h"
#include "kernel/platform.h"

using platform::MouseReport;

enum class MouseProtocol : uint8_t { ps2, microsoft };

class MouseDecoder {
public:
    // A packet's bytes are never this far apart, so a pause makes up for a lost one.
    static constexpr uint32_t gap_ticks = 5;

    constexpr explicit MouseDecoder(MouseProtocol protocol) : protocol_(protocol) {}

    Optional<MouseReport> feed(uint8_t byte, uint32_t tick);

private:
    Optional<MouseReport> feed_ps2(uint8_t byte);
    Optional<MouseReport> feed_microsoft(uint8_t byte);

    MouseProtocol protocol_;
    FixedVector<uint8_t, 3> packet_;
    uint32_t last_tick_ = 0;
};

// Adds reports up until they are wanted.
class MouseTally {
public:
    static constexpr int movement_max = 10'000;  // More is dropped.

    void add(const MouseReport& report);
    // A button counts as down if it has been at any time since the last call.
    MouseReport take();

private:
    MouseReport total_;
    MouseReport latest_;
};
