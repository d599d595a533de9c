// An HD Audio codec is a graph of widgets: converters, mixers, selectors and pins. This finds the ways through it from
// a converter to each analogue output, and opens them.
#pragma once

#include <stdint.h>

namespace hda {

// What the converters are told to listen for.
constexpr uint8_t stream_number = 1;
constexpr uint16_t stereo_16_bit_48_khz = 0x0011;

class Link {
public:
    // Sends one command, and gives the response, or zero if none comes.
    virtual uint32_t exchange(uint32_t command) = 0;
};

// False if it has no analogue output, as with a modem or HDMI. Speakers are left off while headphones are plugged in.
bool connect_outputs(Link& link, uint32_t codec_address);

}  // namespace hda
