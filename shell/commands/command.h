#pragma once

#include "kernel/base/error.h"

// The words after the command's name, as they were typed.
using Arguments = Span<const StringView>;

// Collects the words that Tab may complete to.
class Completions {
public:
    virtual void offer(StringView word) = 0;
};

struct Command {
    StringView name;
    StringView usage;    // Of the arguments, such as "[GAME]".
    StringView summary;  // For the list that `help` prints; at most 50 characters.
    StringView details;  // More lines for `help NAME`, or empty.
    size_t arguments_max;
    Error (*run)(Arguments arguments);
    // Offers every word that could follow `before`. May be null.
    void (*complete)(Arguments before, Completions& completions) = nullptr;
};

// Prints the error's one line, if there is one, and says whether there was. A command's own error is printed for it.
bool report(Error error);

// The groups that `help` lists. Every game is a command too: see game_commands.h.
extern const Span<const Command> arcade_commands;   // games, demo, menu, attract, scores, replay, keys, bench
extern const Span<const Command> device_commands;   // display, sound, joystick
extern const Span<const Command> network_commands;  // net, ping
extern const Span<const Command> disk_commands;     // ls, cat, save
extern const Span<const Command> system_commands;   // help, clear, keymap, version, sysinfo, reboot, poweroff
