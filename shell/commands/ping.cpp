#include "shell/commands/ping.h"

#include "cabinet/devices/network.h"

namespace network {
namespace {

constexpr net::Ticks patience = net::second;
constexpr net::Ticks between_pings = net::second / 4;
constexpr uint8_t payload[] = "Phosphor, an arcade on a floppy";

// Each ping has its own, so that a late reply is never taken for the next one's.
constinit uint32_t label = 0;

bool is_reachable(IpAddress target) {
    const net::Config& config = stack().config();
    if (target == config.address || net::is_loopback(target))
        return console::complain("ping: {} is this machine; ping another", to_text(target));
    if (!net::is_unicast(target) || config.is_broadcast(target))
        return console::complain("ping: {} is not one machine's address", to_text(target));
    return config.next_hop(target) ||
           console::complain("ping: {} is on another network, and there is no gateway", to_text(target));
}

Waited ping_once(IpAddress target) {
    const uint32_t sent_at = platform::timestamp();
    stack().ping(target, ++label, payload);
    const Waited waited = wait_until([] { return stack().ping_answered(); }, platform::ticks(), patience);
    const uint32_t milliseconds = (platform::timestamp() - sent_at) / (platform::timestamp_hertz / 1000);
    if (waited == Waited::done) console::print("reply from {} in {} ms", to_text(target), milliseconds);
    if (waited == Waited::timed_out) console::print("no reply from {}", to_text(target));
    return waited;
}

}  // namespace

bool ping(IpAddress target, uint32_t count) {
    if (!is_reachable(target)) return false;
    uint32_t sent = 0;
    uint32_t answered = 0;
    while (sent < count) {
        const uint32_t began = platform::ticks();
        const Waited waited = ping_once(target);
        if (waited == Waited::interrupted) break;
        ++sent;
        if (waited == Waited::done) ++answered;
        if (sent < count && wait_until([] { return false; }, began, between_pings) == Waited::interrupted) break;
    }
    console::print("ping: {} sent, {} answered", sent, answered);
    return answered > 0;
}

}  // namespace network
