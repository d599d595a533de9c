#include "cabinet/devices/idle.h"
#include "cabinet/devices/keys.h"
#include "cabinet/records/saves.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"

namespace {

constexpr net::Ticks address_patience = 6 * net::second;
constexpr net::Ticks ping_patience = net::second;
constexpr net::Ticks between_pings = net::second / 4;
constexpr uint32_t usual_pings = 4;
constexpr uint32_t pings_max = 1000;

enum class Waited : uint8_t { done, timed_out, interrupted };

// Keeps the network going until `done()`, or the deadline in ticks after `since`, or Esc or Ctrl-C.
template <class Done>
Waited wait_until(Done done, uint32_t since, uint32_t ticks_max) {
    console::flush();
    for (;; idle()) {
        network::poll();
        if (done()) return Waited::done;
        if (keys::interrupted()) return Waited::interrupted;
        if (platform::ticks() - since >= ticks_max) return Waited::timed_out;
    }
}

ErrorOr<IpAddress> parse_address(StringView command, StringView word) {
    if (const Optional<IpAddress> address = parse_ip_address(word)) return *address;
    return fail("{}: '{}' is not an address such as 192.168.1.20", command, shortened(word));
}

Error start(StringView command) {
    return network::start() ? no_error : fail("{}: no network card found; for an ISA card, see 'help net'", command);
}

Error await_address(StringView command) {
    const Waited waited = wait_until([] { return bool(network::link().address); }, platform::ticks(), address_patience);
    return waited == Waited::done ? no_error : fail("{}: no address yet; still trying", command);
}

Error show_network() {
    TRY(start("net"));
    console::print("card     {}, {}", platform::describe(platform::Part::network_card), network::mac_description());
    TRY(await_address("net"));
    const net::Stack& stack = network::stack();
    console::print("address  {}", network::address_description());
    console::print("gateway  {}", stack.config().gateway ? to_text(stack.config().gateway) : "none");
    if (!stack.addressing().manual_address_taken()) return no_error;
    return fail("net: another machine has {}", to_text(network::load_settings().manual.address));
}

Error keep_and_show(const network::Settings& settings) {
    TRY(network::store_settings(settings));
    report(saves::write());
    network::stop();
    return show_network();
}

Error set_address(const net::Config& manual) {
    return network::find_card() ? keep_and_show({manual, network::load_settings().card_port}) : start("net");
}

// ADDRESS[/BITS] [NETMASK] [GATEWAY]
Error set_manual_address(Arguments words) {
    const Optional<size_t> slash = words[0].find('/');
    const auto address = parse_address("net", words[0].substr(0, slash.value_or(SIZE_MAX)));
    TRY(address.error());
    net::Config config{*address, net::is_link_local(*address) ? net::link_local_netmask : net::usual_netmask, {}};
    if (slash) {
        const uint32_t bits = parse_number(words[0].substr(*slash + 1)).value_or(0);
        if (bits < 1 || bits > 30) return fail("net: the number after '/' must be from 1 to 30");
        config.netmask = net::netmask_of(bits);
    }
    for (size_t at = 1; at < words.size(); ++at) {
        const auto other = parse_address("net", words[at]);
        TRY(other.error());
        if (at == 1 && !slash && net::is_netmask(*other) && !net::is_unicast(*other)) config.netmask = *other;
        else if (at + 1 == words.size()) config.gateway = *other;
        else return fail("net: '{}' is not a netmask such as 255.255.255.0", words[at]);
    }
    if (!config.has_valid_address()) return fail("net: a machine cannot have the address {}", shortened(words[0]));
    if (!config.has_valid_gateway())
        return fail("net: the gateway {} is not another machine on the same subnet", to_text(config.gateway));
    return set_address(config);
}

// Hexadecimal, as 300, 300h or 0x300. Zero if it is not a number.
uint32_t parse_port(StringView word) {
    if (equal_ignoring_case(word.substr(0, 2), "0x")) word = word.substr(2);
    if (word.size() == 4 && to_lower(word[3]) == 'h') word = word.substr(0, 3);
    for (uint32_t port = network::card_port_first; network::is_card_port(port); port += network::card_port_step)
        if (equal_ignoring_case(word, format<3>("{:x}", port))) return port;
    return 0;
}

Error set_card(Arguments words) {
    if (words.size() > 1)
        return fail("net: unexpected '{}'; a card needs only its port, not its IRQ", shortened(words[1]));
    const bool automatic = words.size() == 1 && equal_ignoring_case(words[0], "auto");
    const uint16_t port = words.size() == 1 ? parse_port(words[0]) : 0;
    if (!automatic && port == 0) return fail("net: card takes 'auto' or a port: 200, 220, 240 and so on up to 3a0");
    if (!network::choose_card(port))
        return automatic ? fail("net: no network card found") : fail("net: no NE2000 card at port {:x}h", port);
    return keep_and_show({network::load_settings().manual, port});
}

void complete_net(Arguments before, Completions& completions) {
    if (before.empty()) completions.offer("card");
    if (before.empty() || (before.size() == 1 && equal_ignoring_case(before[0], "card"))) completions.offer("auto");
}

Error run_net(Arguments arguments) {
    if (arguments.empty()) return show_network();
    const StringView first = arguments[0];
    if (is_digit(first[0])) return set_manual_address(arguments);
    if (equal_ignoring_case(first, "card")) return set_card(arguments.subspan(1));
    if (equal_ignoring_case(first, "auto") || equal_ignoring_case(first, "dhcp"))
        return arguments.size() == 1 ? set_address({}) : fail("net: unexpected '{}'", shortened(arguments[1]));
    Spelling spelling(first);
    complete_net({}, spelling);
    return spelling.unknown("setting", "usage: net [ADDRESS [GATEWAY]], or see 'help net'");
}

Error check_reachable(IpAddress target) {
    const net::Config& config = network::stack().config();
    if (target == config.address || net::is_loopback(target))
        return fail("ping: {} is this machine; ping another", to_text(target));
    if (!net::is_unicast(target) || config.is_broadcast(target))
        return fail("ping: {} is not one machine's address", to_text(target));
    if (!config.next_hop(target))
        return fail("ping: {} is on another network, and there is no gateway", to_text(target));
    return no_error;
}

Waited ping_once(IpAddress target) {
    static constexpr uint8_t payload[] = "Phosphor, an arcade on a floppy";
    static uint32_t label = 0;  // So that a late reply is never taken for the next ping's.
    const uint32_t sent_at = platform::timestamp();
    network::stack().ping(target, ++label, payload);
    const Waited waited = wait_until([] { return network::stack().ping_answered(); }, platform::ticks(), ping_patience);
    const uint32_t milliseconds = (platform::timestamp() - sent_at) / (platform::timestamp_hertz / 1000);
    if (waited == Waited::done) console::print("reply from {} in {} ms", to_text(target), milliseconds);
    if (waited == Waited::timed_out) console::print("no reply from {}", to_text(target));
    return waited;
}

Error ping(IpAddress target, uint32_t count) {
    TRY(check_reachable(target));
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
    if (answered == 0) return fail("ping: {} sent, 0 answered", sent);
    console::print("ping: {} sent, {} answered", sent, answered);
    return no_error;
}

Error run_ping(Arguments arguments) {
    if (arguments.empty()) return fail("ping: say whom, as in 'ping 192.168.1.20'");
    const auto target = parse_address("ping", arguments[0]);
    TRY(target.error());
    const uint32_t count = arguments.size() > 1 ? parse_number(arguments[1]).value_or(0) : usual_pings;
    if (count < 1 || count > pings_max) return fail("ping: the count must be from 1 to {}", pings_max);
    TRY(start("ping"));
    TRY(await_address("ping"));
    return ping(*target, count);
}

constexpr StringView net_details =
    "  net                      starts the network and shows the card and address\n"
    "  net 10.0.0.5/24 GATEWAY  sets the address; /24 and GATEWAY may be left out\n"
    "  net auto                 goes back to DHCP, or else a link-local address\n"
    "  net card 2c0             uses the ISA card at that port\n"
    "  net card auto            goes back to searching for the card\n"
    "Settings are saved. The IRQ does not matter. Use only a LAN that you trust.";

constexpr Command commands[] = {
    {"net", "[ADDRESS [GATEWAY]]", "Show or set the network address", net_details, 3, run_net, complete_net},
    {"ping", "ADDRESS [COUNT]", "See whether another machine answers", "Asks four times, or COUNT. Esc stops it.", 2,
     run_ping},
};

}  // namespace

constinit const Span<const Command> network_commands = commands;
