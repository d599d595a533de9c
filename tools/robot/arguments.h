#pragma once

#include "games/dstar/network/wire.h"
#include "games/dstar/spec.h"

struct Arguments {
    Setup setup;
    uint16_t peer_port = dstar::game_port;
    IpAddress local_address;
    Optional<uint16_t> local_port;
};

// Does not return after --help or a mistake.
Arguments parse_arguments(int count, char** words);

// Prints one line and ends the program.
[[noreturn]] void fail(StringView message);
