#pragma once

#include "cabinet/devices/idle.h"
#include "cabinet/devices/network.h"
#include "kernel/base/endpoint.h"
#include "kernel/platform.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"

namespace network {

// Prints a line for each ping and one to sum up; Esc or Ctrl-C ends it early. False if nothing answered.
bool ping(IpAddress target, uint32_t count);

enum class Waited : uint8_t { done, timed_out, interrupted };

// Keeps the network going until `done()`, or the deadline in ticks after `since`, or Esc or Ctrl-C.
template <class Done>
Waited wait_until(Done done, uint32_t since, uint32_t ticks_max) {
    console::flush();
    for (;; idle()) {
        poll();
        if (done()) return Waited::done;
        if (typing::interrupted()) return Waited::interrupted;
        if (platform::ticks() - since >= ticks_max) return Waited::timed_out;
    }
}

}  // namespace network
