#include "cabinet/devices/network.h"

#include "cabinet/records/saves.h"
#include "kernel/base/format.h"
#include "kernel/platform.h"

namespace network {
namespace {

static_assert(net::second == platform::ticks_per_second);

constexpr StringView record_name = "net";

constinit net::MacAddress mac{};
constinit net::Stack the_stack;
constinit bool started = false;

StringView origin_in_words(net::Origin origin) {
    if (origin == net::Origin::manual) return "set by hand";
    return origin == net::Origin::dhcp ? "from DHCP" : "link-local";
}

}  // namespace

bool start() {
    if (started || !find_card()) return started;
    started = true;
    net::Device& card = platform::start_network_card();
    mac = card.mac();
    the_stack.start(card, load_settings().manual, platform::ticks());
    return true;
}

Link link() { return {the_stack.config().address, the_stack.config().netmask}; }

void poll() {
    if (started) the_stack.poll(platform::ticks(), platform::clock_noise());
}

void open(uint16_t port) { the_stack.listen(port); }
void close() { the_stack.listen(0); }
void send(Endpoint to, Bytes payload) { the_stack.send(to, payload); }

Span<const Datagram> receive() {
    poll();
    return the_stack.receive();
}

StringView description() {
    static constinit FixedString<70> text;
    if (!find_card()) return "no card found";
    text = format<70>("{}; {}", platform::describe(platform::Part::network_card),
                      started ? address_description() : "quiet until it is used");
    return text;
}

// A floppy with a port set by hand may since have moved to another PC.
bool find_card() {
    if (platform::has_network_card()) return true;
    const uint16_t port = load_settings().card_port;
    return (port != 0 && platform::find_network_card(port)) || platform::find_network_card(0);
}

bool choose_card(uint16_t port) {
    if (!platform::find_network_card(port)) return false;
    started = false;
    return true;
}

void stop() {
    if (started) platform::stop_network_card();
    started = false;
}

Settings load_settings() {
    ByteReader reader(saves::record(record_name));
    Settings settings{{{reader.u32()}, {reader.u32()}, {reader.u32()}}, reader.u16()};
    if (!settings.manual.has_valid_address() || !settings.manual.has_valid_gateway()) settings.manual = {};
    if (!is_card_port(settings.card_port)) settings.card_port = 0;
    return settings;
}

Error store_settings(const Settings& settings) {
    uint8_t record[sizeof settings];
    ByteWriter writer(record);
    writer.u32(settings.manual.address.value);
    writer.u32(settings.manual.netmask.value);
    writer.u32(settings.manual.gateway.value);
    writer.u16(settings.card_port);
    return saves::set_record(record_name, writer.written());
}

net::Stack& stack() { return the_stack; }

FixedString<17> mac_description() {
    return format<17>("{:02x}:{:02x}:{:02x}:{:02x}:{:02x}:{:02x}", mac[0], mac[1], mac[2], mac[3], mac[4], mac[5]);
}

FixedString<40> address_description() {
    const net::Config& config = the_stack.config();
    if (!config.address) return "no address yet";
    return format<40>("{}/{}, {}", to_text(config.address), net::prefix_bits_of(config.netmask),
                      origin_in_words(the_stack.addressing().origin()));
}

}  // namespace network
