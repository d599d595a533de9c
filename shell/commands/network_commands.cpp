#include "cabinet/cabinet.h"
#include "cabinet/devices/network.h"
#include "cabinet/records/saves.h"
#include "games/catalogue.h"
#include "shell/commands/game_arguments.h"
#include "shell/commands/ping.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"

namespace {

using console::complain;

constexpr net::Ticks address_patience = 6 * net::second;
constexpr uint32_t usual_pings = 4;
constexpr uint32_t pings_max = 1000;

Optional<IpAddress> parse_address(StringView command, StringView word) {
    const Optional<IpAddress> address = parse_ip_address(word);
    if (!address) complain("{}: '{}' is not an address such as 192.168.1.20", command, shortened(word));
    return address;
}

bool start(StringView command) {
    return network::start() || complain("{}: no NE2000 card found; 'net card PORT' tries another ISA port", command);
}

bool await_address(StringView command) {
    const auto waited =
        network::wait_until([] { return bool(network::link().address); }, platform::ticks(), address_patience);
    return waited == network::Waited::done || complain("{}: no address yet; still trying", command);
}

bool show_network() {
    if (!start("net")) return false;
    console::print("card     {}, {}", platform::describe(platform::Part::network_card), network::mac_description());
    if (!await_address("net")) return false;
    const net::Stack& stack = network::stack();
    console::print("address  {}", network::address_description());
    console::print("gateway  {}", stack.config().gateway ? to_text(stack.config().gateway) : "none");
    return !stack.addressing().manual_address_taken() ||
           complain("net: another machine has {}", to_text(network::load_settings().manual.address));
}

bool keep(const network::Settings& settings) {
    if (!network::store_settings(settings)) return complain("net: there is no room left for settings");
    saves::write_or_explain();
    return true;
}

bool set_address(const net::Config& manual) {
    if (!network::find_card()) return start("net");
    if (!keep({manual, network::load_settings().card_port})) return false;
    network::stop();
    return show_network();
}

// ADDRESS[/BITS] [NETMASK] [GATEWAY]
bool set_manual_address(Arguments words) {
    const Optional<size_t> slash = words[0].find('/');
    const Optional<IpAddress> address = parse_address("net", words[0].substr(0, slash.value_or(SIZE_MAX)));
    if (!address) return false;
    net::Config config{*address, net::is_link_local(*address) ? net::link_local_netmask : net::usual_netmask, {}};
    if (slash) {
        const uint32_t bits = parse_number(words[0].substr(*slash + 1)).value_or(0);
        if (bits < 1 || bits > 30) return complain("net: the number after '/' must be from 1 to 30");
        config.netmask = net::netmask_of(bits);
    }
    for (size_t at = 1; at < words.size(); ++at) {
        const Optional<IpAddress> other = parse_address("net", words[at]);
        if (!other) return false;
        if (at == 1 && !slash && net::is_netmask(*other) && !net::is_unicast(*other)) config.netmask = *other;
        else if (at + 1 == words.size()) config.gateway = *other;
        else return complain("net: '{}' is not a netmask such as 255.255.255.0", words[at]);
    }
    if (!config.has_valid_address()) return complain("net: a machine cannot have the address {}", shortened(words[0]));
    if (!config.has_valid_gateway())
        return complain("net: the gateway {} is not another machine on the same subnet", to_text(config.gateway));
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

bool set_card(Arguments words) {
    if (words.size() > 1)
        return complain("net: unexpected '{}'; a card needs only its port, not its IRQ", shortened(words[1]));
    const bool automatic = words.size() == 1 && equal_ignoring_case(words[0], "auto");
    const uint16_t port = words.size() == 1 ? parse_port(words[0]) : 0;
    if (!automatic && port == 0) return complain("net: card takes 'auto' or a port: 200, 220, 240 and so on up to 3a0");
    if (!network::choose_card(port))
        return automatic ? complain("net: no NE2000 card found") : complain("net: no NE2000 card at port {:x}h", port);
    return keep({network::load_settings().manual, port}) && show_network();
}

void complete_net(Arguments before, Completions& completions) {
    if (before.empty()) completions.offer("card");
    if (before.empty() || (before.size() == 1 && equal_ignoring_case(before[0], "card"))) completions.offer("auto");
}

bool run_net(Arguments arguments) {
    if (arguments.empty()) return show_network();
    const StringView first = arguments[0];
    if (is_digit(first[0])) return set_manual_address(arguments);
    if (equal_ignoring_case(first, "card")) return set_card(arguments.subspan(1));
    if (equal_ignoring_case(first, "auto") || equal_ignoring_case(first, "dhcp"))
        return arguments.size() == 1 ? set_address({}) : complain("net: unexpected '{}'", shortened(arguments[1]));
    Spelling spelling(first);
    complete_net({}, spelling);
    return spelling.complain("setting", "usage: net [ADDRESS [GATEWAY]], or see 'help net'");
}

bool run_ping(Arguments arguments) {
    if (arguments.empty()) return complain("ping: say whom, as in 'ping 192.168.1.20'");
    const Optional<IpAddress> target = parse_address("ping", arguments[0]);
    if (!target) return false;
    const uint32_t count = arguments.size() > 1 ? parse_number(arguments[1]).value_or(0) : usual_pings;
    if (count < 1 || count > pings_max) return complain("ping: the count must be from 1 to {}", pings_max);
    return start("ping") && await_address("ping") && network::ping(*target, count);
}

constexpr size_t robot_arguments_max = 4;

void complete_robot(Arguments /*before*/, Completions& completions) { completions.offer("-auto"); }

bool run_robot(Arguments arguments) {
    const GameSpec* dstar = find_game("dstar");
    if (dstar == nullptr) return complain("dstar-robot: this kernel was built without dstar");
    FixedVector<StringView, robot_arguments_max + 1> words;
    words.push_back("pilot=robot");
    for (const StringView word : arguments) {
        if (equal_ignoring_case(without_dashes(word), "auto")) words[0] = "pilot=auto";
        else words.push_back(word);
    }
    Optional<GameArguments> parsed = parse_game_arguments(*dstar, words, platform::timestamp());
    if (!parsed) return false;
    if (!network::find_card()) console::print("dstar-robot: there is no network card, so nobody can join");
    parsed->setup.has_network = true;
    cabinet::play_directly(*dstar, parsed->setup);
    return true;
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
    {"dstar-robot", "[-auto] [ADDRESS]", "Fly a robot in a network game of dstar",
     "It flies in circles as a target, or with -auto attacks what its radar finds.\n"
     "ADDRESS is any player's, for a game on another subnet.\n"
     "It also takes name=TEXT. Esc quits.",
     robot_arguments_max, run_robot, complete_robot},
};

}  // namespace

constinit const Span<const Command> network_commands = commands;
