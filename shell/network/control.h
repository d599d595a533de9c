// More of the network than a game needs, for the `net` and `ping` commands.
#pragma once

#include "kernel/net/stack.h"
#include "shell/network/network.h"

namespace network {

// Stops, and moves to the card at that ISA port, or with 0 to the first that is found. Without one, nothing changes.
[[nodiscard]] bool choose_card(uint16_t port);
// The next `start` begins again from the settings.
void stop();

// These are for after `start` has succeeded.
net::Stack& stack();
// Such as "NE2000 at ISA port 300h, 16-bit".
FixedString<40> card_description();
FixedString<17> mac_description();
// Such as "10.0.2.15/24, from DHCP".
FixedString<40> address_description();

}  // namespace network
