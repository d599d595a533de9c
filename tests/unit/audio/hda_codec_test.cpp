// Codecs of the shapes that real boards have. QEMU's has only a converter wired straight to a pin.
#include "drivers/sound/hda_codec.h"

#include <map>
#include <vector>

#include "tests/unit/support/test.h"

namespace {

constexpr uint32_t address = 2;

// Widget capabilities: the type, and then amplifiers, their override, digital and power control.
constexpr uint32_t converter = 0x00040D;
constexpr uint32_t mixer = 0x200103;
constexpr uint32_t selector = 0x300101;
constexpr uint32_t pin = 0x40058F;
constexpr uint32_t digital = 0x200;

constexpr uint32_t output_pin = 0x1001C;  // With EAPD, presence detection and a headphone amplifier.
constexpr uint32_t speaker = 0x90170110;
constexpr uint32_t headphone_jack = 0x0221401F;
constexpr uint32_t microphone_jack = 0x02A19020;
constexpr uint32_t not_wired = 0x411111F0;
constexpr uint32_t hdmi = 0x18560010;

struct Widget {
    uint32_t capabilities = 0xF00000;  // Vendor-defined.
    std::vector<uint32_t> connections{};
    uint32_t configuration = 0;
    bool long_form = false;
    bool plugged_in = false;

    std::map<uint32_t, uint32_t> settings{};    // By verb.
    std::map<uint32_t, uint32_t> amplifiers{};  // Mute and gain, by the payload's high byte.
};

// Node 1 is a modem, and node 2 the audio function, which takes a while to wake.
struct Codec : hda::Link {
    uint32_t exchange(uint32_t command) override {
        REQUIRE((command >> 28) == address);
        ++commands;
        const uint32_t node = command >> 20 & 0xFF;
        const uint32_t verb = command >> 8 & 0xFFF;
        const uint32_t payload = command & 0xFF;
        if (node == 0) return 0x010002;
        if (node == 1) return verb == 0xF00 && payload == 5 ? 2 : 0;
        if (node == 2) return group(verb, payload);
        REQUIRE(polls_to_wake == 0);
        Widget& widget = widgets[node];
        if (verb == 0xF00) return parameter(widget, payload);
        if (verb == 0xF1C) return widget.configuration;
        if (verb == 0xF09) return widget.plugged_in ? 0x80000000 : 0;
        if (verb == 0xF02) return connections(widget, payload);
        if (verb >> 8 == 3) widget.amplifiers[verb & 0xFF] = payload;
        else widget.settings[verb] = payload;
        return 0;
    }

    uint32_t group(uint32_t verb, uint32_t payload) {
        if (verb == 0x705) waking = payload == 0;
        if (verb == 0xF05) return polls_to_wake == 0 || (waking && --polls_to_wake == 0) ? 0 : 0x30;
        if (verb != 0xF00) return 0;
        return payload == 4 ? 0x030020 : payload == 5 ? 0x101 : payload == 0x0D ? 0x80051F17 : 0;
    }

    static uint32_t parameter(const Widget& widget, uint32_t which) {
        if (which == 0x09) return widget.capabilities;
        if (which == 0x0C) return output_pin;
        if (which == 0x0E) return widget.connections.size() | (widget.long_form ? 0x80 : 0);
        return which == 0x12 ? 0x80027F57 : 0;
    }

    static uint32_t connections(const Widget& widget, uint32_t first) {
        const uint32_t count = widget.long_form ? 2 : 4;
        REQUIRE(first % count == 0);
        uint32_t reply = 0;
        for (uint32_t at = 0; at < count && first + at < widget.connections.size(); ++at)
            reply |= widget.connections[first + at] << at * 32 / count;
        return reply;
    }

    bool connect() { return hda::connect_outputs(*this, address); }

    std::map<uint32_t, Widget> widgets;
    int polls_to_wake = 30;
    bool waking = false;
    int commands = 0;
};

using Settings = std::map<uint32_t, uint32_t>;

}  // namespace

TEST_CASE_FIXTURE(Codec, "a laptop's speaker and headphones are reached through its mixers, and nothing else is") {
    widgets = {{0x03, {converter}},
               {0x04, {converter}},
               {0x06, {converter | digital}},
               {0x0B, {mixer, {0x18}}},
               {0x0C, {mixer, {0x0B, 0x03}}},
               {0x0D, {mixer, {0x04, 0x0B}}},
               {0x14, {pin, {0x0C}, speaker}},
               {0x15, {pin, {0x0C}, not_wired}},
               {0x18, {pin, {0x0C}, microphone_jack}},
               {0x21, {pin, {0x06, 0x0B, 0x0D}, headphone_jack}}};
    REQUIRE(connect());
    for (const uint32_t node : {0x03, 0x04}) {
        CHECK(widgets[node].settings == Settings{{0x200, 0x11}, {0x705, 0}, {0x706, 0x10}});
        CHECK(widgets[node].amplifiers == Settings{{0xB0, 0x57}});
    }
    CHECK(widgets[0x0C].amplifiers == Settings{{0x71, 0x17}});
    CHECK(widgets[0x0D].amplifiers == Settings{{0x70, 0x17}});
    CHECK(widgets[0x14].settings == Settings{{0x701, 0}, {0x705, 0}, {0x707, 0x40}, {0x70C, 2}});
    CHECK(widgets[0x14].amplifiers == Settings{{0xB0, 0x57}});
    CHECK(widgets[0x21].settings == Settings{{0x701, 2}, {0x705, 0}, {0x707, 0xC0}, {0x70C, 2}});
    for (const uint32_t node : {0x15, 0x18}) CHECK(widgets[node].settings == Settings{{0x70C, 2}});
    for (const uint32_t node : {0x06, 0x0B}) CHECK(widgets[node].amplifiers.empty());

    for (const bool plugged_in : {true, false}) {
        widgets[0x21].plugged_in = plugged_in;
        REQUIRE(connect());
        CHECK(widgets[0x14].settings[0x707] == (plugged_in ? 0 : 0x40));
    }
}

TEST_CASE_FIXTURE(Codec, "a selector's inputs are counted through ranges, in both forms of list") {
    widgets = {{0x12, {converter}}, {0x20, {pin, {0x21}, speaker}}};
    SUBCASE("short") { widgets[0x21] = {selector, {0x03, 0x85, 0x08, 0x0A, 0x10, 0x93}}; }
    SUBCASE("long") { widgets[0x21] = {selector, {0x03, 0x8005, 0x08, 0x0A, 0x10, 0x8013}, 0, true}; }
    REQUIRE(connect());
    CHECK(widgets[0x21].settings == Settings{{0x701, 7}});
}

TEST_CASE_FIXTURE(Codec, "a codec with only HDMI, or only loops, is given up") {
    SUBCASE("HDMI") { widgets = {{0x03, {converter | digital}}, {0x04, {pin | digital, {0x03}, hdmi}}}; }
    SUBCASE("loops") {
        for (uint32_t node = 0x03; node < 0x20; ++node) widgets[node] = {mixer, {0x03, 0x9F}};
        widgets[0x20] = {pin, {0x03}, speaker};
    }
    CHECK_FALSE(connect());
    CHECK(commands < 2000);
}
