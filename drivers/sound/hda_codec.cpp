#include "drivers/sound/hda_codec.h"

namespace hda {
namespace {

// The names are those of the High Definition Audio Specification, section 7.3.
enum Verb : uint32_t {
    set_converter_format = 0x20000,
    set_amplifier = 0x30000,
    set_connection_select = 0x70100,
    set_power_state = 0x70500,
    set_converter_stream = 0x70600,
    set_pin_control = 0x70700,
    set_eapd = 0x70C00,
    get_parameter = 0xF0000,
    get_connection_list = 0xF0200,
    get_power_state = 0xF0500,
    get_pin_sense = 0xF0900,
    get_configuration_default = 0xF1C00,
};

enum Parameter : uint8_t {
    subordinate_nodes = 0x04,
    function_group_type = 0x05,
    widget_capabilities = 0x09,
    pin_capabilities = 0x0C,
    input_amplifier = 0x0D,
    connection_list_length = 0x0E,
    output_amplifier = 0x12,
};

constexpr uint32_t root_node = 0;
constexpr uint8_t audio_function = 1;
constexpr uint32_t fully_on = 0;
constexpr uint32_t actual_power_state = 0xF0;
constexpr int power_polls = 5000;  // Each takes two frames of the link, 42 µs. Waking may take 200 ms.

enum class Type : uint8_t { output_converter = 0, mixer = 2, selector = 3, pin = 4 };
constexpr uint32_t has_input_amplifier = 1 << 1;
constexpr uint32_t has_output_amplifier = 1 << 2;
constexpr uint32_t overrides_amplifiers = 1 << 3;  // Or else the function group describes them.
constexpr uint32_t is_digital = 1 << 9;
constexpr uint32_t has_power_control = 1 << 10;

constexpr uint32_t senses_presence = 1 << 2;
constexpr uint32_t drives_headphones = 1 << 3;
constexpr uint32_t can_output = 1 << 4;
constexpr uint32_t has_eapd = 1 << 16;
constexpr uint32_t output_enable = 0x40;
constexpr uint32_t headphone_enable = 0x80;
constexpr uint32_t external_amplifier_on = 0x02;
constexpr uint32_t plugged_in = 1U << 31;

// From the configuration default, in which the firmware says how the board is wired.
enum class Device : uint8_t { line_out, speaker, headphones, other };
constexpr uint32_t not_wired = 1;
constexpr uint32_t jack_cannot_sense = 1 << 8;

constexpr uint32_t output_both_sides = 0xB000;
constexpr uint32_t input_both_sides = 0x7000;
constexpr uint32_t gain_of_0_db = 0x7F;  // In an amplifier's capabilities.
constexpr uint32_t long_form = 0x80;

// The graph may have loops.
constexpr int path_length_max = 5;
constexpr int visits_max = 200;

Type type_of(uint32_t capabilities) { return static_cast<Type>(capabilities >> 20 & 0xF); }

class Codec {
public:
    Codec(Link& link, uint32_t address) : link_(link), address_(address) {}

    bool connect() {
        const Nodes groups = nodes_under(root_node);
        for (group_ = groups.first; group_ < groups.end; ++group_)
            if (static_cast<uint8_t>(parameter(group_, function_group_type)) == audio_function) return connect_group();
        return false;
    }

private:
    struct Nodes {
        uint32_t first;
        uint32_t end;
    };

    uint32_t send(uint32_t node, Verb verb, uint32_t payload = 0) {
        return link_.exchange(address_ << 28 | (node & 0x7F) << 20 | verb | payload);
    }
    uint32_t parameter(uint32_t node, Parameter which) { return send(node, get_parameter, which); }

    Nodes nodes_under(uint32_t node) {
        const uint32_t reply = parameter(node, subordinate_nodes);
        const uint32_t first = reply >> 16 & 0xFF;
        return {first, first + (reply & 0xFF)};
    }

    bool connect_group();
    uint32_t analogue_pin_capabilities(uint32_t node);
    Device device_at(uint32_t pin);
    bool open_path(uint32_t node, int length);
    bool open_input(uint32_t node, uint32_t capabilities, int length);
    void unmute(uint32_t node, uint32_t capabilities, Parameter amplifier, uint32_t which);

    Link& link_;
    uint32_t address_;
    uint32_t group_ = 0;
    int visits_ = 0;
};

bool Codec::connect_group() {
    send(group_, set_power_state, fully_on);
    for (int poll = 0; poll < power_polls && (send(group_, get_power_state) & actual_power_state) != 0; ++poll) {
    }

    const Nodes widgets = nodes_under(group_);
    bool headphones = false;
    for (uint32_t pin = widgets.first; pin < widgets.end; ++pin)
        if ((analogue_pin_capabilities(pin) & senses_presence) != 0 && device_at(pin) == Device::headphones &&
            (send(pin, get_configuration_default) & jack_cannot_sense) == 0)
            headphones = headphones || (send(pin, get_pin_sense) & plugged_in) != 0;

    bool connected = false;
    for (uint32_t pin = widgets.first; pin < widgets.end; ++pin) {
        const uint32_t capabilities = analogue_pin_capabilities(pin);
        // A board's amplifier may hang on the EAPD line of a pin that is otherwise unused.
        if ((capabilities & has_eapd) != 0) send(pin, set_eapd, external_amplifier_on);
        if ((capabilities & can_output) == 0) continue;
        const Device device = device_at(pin);
        visits_ = 0;
        if (device == Device::other || !open_path(pin, 1)) continue;
        const bool boosted = device == Device::headphones && (capabilities & drives_headphones) != 0;
        const bool wanted = device != Device::speaker || !headphones;
        send(pin, set_pin_control, (wanted ? output_enable : 0) | (boosted ? headphone_enable : 0));
        connected = true;
    }
    return connected;
}

// None for any other widget.
uint32_t Codec::analogue_pin_capabilities(uint32_t node) {
    const uint32_t capabilities = parameter(node, widget_capabilities);
    return type_of(capabilities) == Type::pin && (capabilities & is_digital) == 0 ? parameter(node, pin_capabilities)
                                                                                  : 0;
}

Device Codec::device_at(uint32_t pin) {
    const uint32_t configuration = send(pin, get_configuration_default);
    const auto device = static_cast<Device>(configuration >> 20 & 0xF);
    return configuration >> 30 == not_wired || device > Device::other ? Device::other : device;
}

// Searches back from a pin, depth first, and sets each widget on the way out from the converter that it finds.
bool Codec::open_path(uint32_t node, int length) {  // NOLINT(misc-no-recursion)
    if (length > path_length_max || ++visits_ > visits_max) return false;
    const uint32_t capabilities = parameter(node, widget_capabilities);
    const Type type = type_of(capabilities);
    const bool passes_sound_on = length == 1 || type == Type::mixer || type == Type::selector;
    if (capabilities == 0 || (capabilities & is_digital) != 0) return false;
    if (type != Type::output_converter && !(passes_sound_on && open_input(node, capabilities, length))) return false;

    if ((capabilities & has_power_control) != 0) send(node, set_power_state, fully_on);
    if (type == Type::output_converter) {
        send(node, set_converter_format, stereo_16_bit_48_khz);
        send(node, set_converter_stream, stream_number << 4);
    }
    if ((capabilities & has_output_amplifier) != 0) unmute(node, capabilities, output_amplifier, output_both_sides);
    return true;
}

// Opens the first of the widget's inputs that leads to a converter.
bool Codec::open_input(uint32_t node, uint32_t capabilities, int length) {  // NOLINT(misc-no-recursion)
    const uint32_t list = parameter(node, connection_list_length);
    const uint32_t entry_bits = (list & long_form) != 0 ? 16 : 8;
    const uint32_t per_reply = 32 / entry_bits;
    const uint32_t ends_range = 1 << (entry_bits - 1);  // The entry stands for every node since the last one.
    uint32_t input = 0;
    uint32_t source = 0;
    for (uint32_t at = 0; at < (list & ~long_form & 0xFF); ++at) {
        const uint32_t entry = send(node, get_connection_list, at - at % per_reply) >> at % per_reply * entry_bits;
        const uint32_t last = entry & (ends_range - 1);
        for (source = (entry & ends_range) != 0 ? source + 1 : last; source <= last; ++source, ++input) {
            if (!open_path(source, length + 1)) continue;
            if (type_of(capabilities) != Type::mixer) send(node, set_connection_select, input & 0xFF);
            // A pin's input amplifier is for recording.
            if (length > 1 && (capabilities & has_input_amplifier) != 0)
                unmute(node, capabilities, input_amplifier, input_both_sides | (input & 0xF) << 8);
            return true;
        }
        source = last;
    }
    return false;
}

void Codec::unmute(uint32_t node, uint32_t capabilities, Parameter amplifier, uint32_t which) {
    const uint32_t described_by = (capabilities & overrides_amplifiers) != 0 ? node : group_;
    send(node, set_amplifier, which | (parameter(described_by, amplifier) & gain_of_0_db));
}

}  // namespace

bool connect_outputs(Link& link, uint32_t codec_address) { return Codec(link, codec_address).connect(); }

}  // namespace hda
