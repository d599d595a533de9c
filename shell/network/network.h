// The network as the shell sees it. The card stays quiet until `start` is first called.
#pragma once

#include "kernel/base/endpoint.h"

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

}  // namespace network
