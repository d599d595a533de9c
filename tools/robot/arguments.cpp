#include "tools/robot/arguments.h"

#include <getopt.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "kernel/base/format.h"
#include "tools/robot/udp_socket.h"

using namespace dstar;

namespace {

constexpr const char* usage = R"(usage: dstar-robot [-auto] [OPTION...] [HOST[:PORT]]
Flies in circles in a game of dstar, found by broadcast or through HOST, until Ctrl+C.

  -auto            hunt and shoot
  --name TEXT      up to 12 printable ASCII characters
  --team TEAM      red or blue
  OPTION=VALUE     any of the game's, such as game=siege, minutes=3 or ship=wasp
  --bind ADDRESS   use only this address of this machine, and never broadcast
  --port PORT      0 for any; the default is 19920, or any if that is taken
)";

constexpr ::option long_options[] = {
    {"auto", no_argument, nullptr, 'a'},
    {"name", required_argument, nullptr, 'n'},
    {"team", required_argument, nullptr, 't'},
    {"bind", required_argument, nullptr, 'b'},
    {"port", required_argument, nullptr, 'p'},
    {"help", no_argument, nullptr, 'h'},
    {},
};

uint16_t port_from(StringView text, uint32_t lowest) {
    const Optional<uint32_t> number = parse_number(text);
    if (!number || *number < lowest || *number > UINT16_MAX) fail(format("'{}' is not a port number", text));
    return *number;
}

IpAddress address_from(const std::string& host) {
    const Optional<IpAddress> address = look_up(host.c_str());
    if (!address) fail(format("cannot find the address of '{}'", host.c_str()));
    return *address;
}

Name name_from(StringView text) {
    if (text.size() > Name::capacity() || find_if(text, [](char letter) { return !is_printable(letter); }))
        fail("a name is up to 12 printable ASCII characters");
    return text;
}

Team team_from(StringView text) {
    if (text != "red" && text != "blue") fail(format("unknown team '{}'; there are red and blue", text));
    return text == "red" ? Team::red : Team::blue;
}

void take_option(Choices& choices, const std::string& word) {
    for (const AnyOption* option : spec.options)
        for (size_t index = 0; index < option->values.size(); ++index)
            if (format("{}={}", option->name, option->values[index].word) == word.c_str())
                return choices.set_index(*option, index);
    fail(format("unknown option or value in '{}'", word.c_str()));
}

void take_peer(Arguments& arguments, const std::string& word) {
    const size_t colon = word.find(':');
    if (colon != std::string::npos) arguments.peer_port = port_from(word.c_str() + colon + 1, 1);
    arguments.setup.peer = address_from(word.substr(0, colon));
}

}  // namespace

void fail(StringView message) {
    fprintf(stderr, "dstar-robot: %.*s\n", static_cast<int>(message.size()), message.data());
    exit(2);
}

Arguments parse_arguments(int count, char** words) {
    Arguments arguments;
    Setup& setup = arguments.setup;
    setup.has_network = true;
    setup.choices.set(dstar::option::pilot, Pilot::robot);
    for (int code = 0; (code = getopt_long_only(count, words, "", long_options, nullptr)) != -1;) {
        switch (code) {
            case 'a': setup.choices.set(dstar::option::pilot, Pilot::automatic); break;
            case 'n': setup.player_name = name_from(optarg); break;
            case 't': setup.choices.set(dstar::option::team, team_from(optarg)); break;
            case 'b': arguments.local_address = address_from(optarg); break;
            case 'p': arguments.local_port = port_from(optarg, 0); break;
            case 'h': fputs(usage, stdout); exit(0);
            default: exit(2);  // getopt has said why.
        }
    }
    for (int hosts = 0; optind < count; ++optind) {
        if (strchr(words[optind], '=') != nullptr) take_option(setup.choices, words[optind]);
        else if (++hosts > 1) fail("only one host can be called");
        else take_peer(arguments, words[optind]);
    }
    for (const AnyOption* option : spec.options)
        if (setup.choices.index(*option) != 0 && !spec.applies(*option, setup.choices))
            fail(format("{} does nothing here; a match's options need game=match", option->name));
    if (is_manned(setup.choices) || !dstar::option::on_lan.holds(setup.choices))
        fail("a robot flies itself, on the network");
    return arguments;
}
