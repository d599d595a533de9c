// The network as the cabinet and the shell see it. The card stays quiet until `start` is first called.
#pragma once

#include "kernel/base/error.h"
#include "kernel/net/stack.h"

namespace network {

// Sends nothing.
[[nodiscard]] bool find_card();
// Finds the card and begins to get an address, without waiting for one. False if there is no card.
bool start();
Link link();

// Answers ARP and ping, and keeps DHCP going. Costs nothing before `start`.
void poll();

// One UDP port is open at a time, for the running game.
void open(uint16_t port);
void close();
void send(Endpoint to, Bytes payload);
// A bounded batch of what has arrived, valid until the next call.
Span<const Datagram> receive();

// One line for `sysinfo`.
StringView description();

// The rest is for the `net` and `ping` commands.

// Where an ISA card may be jumpered to. Higher ports belong to the VGA, the floppy drive and COM1.
constexpr uint16_t card_port_first = 0x200;
constexpr uint16_t card_port_last = 0x3A0;
constexpr uint16_t card_port_step = 0x20;

constexpr bool is_card_port(uint32_t port) {
    return port >= card_port_first && port <= card_port_last && port % card_port_step == 0;
}

struct Settings {
    net::Config manual{};    // With no address, one is found.
    uint16_t card_port = 0;  // With none, the card is looked for.
};

// Whatever makes no sense in the record is left unset.
Settings load_settings();
Error store_settings(const Settings& settings);

// Stops, and moves to the card at that ISA port, or with 0 to the first that is found. Without one, nothing changes.
[[nodiscard]] bool choose_card(uint16_t port);
// The next `start` begins again from the settings.
void stop();

// These are for after `start` has succeeded.
net::Stack& stack();
FixedString<17> mac_description();
// Such as "10.0.2.15/24, from DHCP".
FixedString<40> address_description();

}  // namespace network
