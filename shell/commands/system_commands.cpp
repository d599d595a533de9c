#include "cabinet/devices/display.h"
#include "cabinet/devices/keys.h"
#include "cabinet/devices/network.h"
#include "cabinet/devices/sound_choice.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/saves.h"
#include "kernel/platform.h"
#include "shell/commands/dispatch.h"
#include "shell/commands/spelling.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"
#include "version.h"

namespace {

Error help(Arguments arguments) {
    if (!arguments.empty()) return print_help_for(arguments[0]);
    print_command_list();
    return no_error;
}

void complete_help(Arguments /*before*/, Completions& completions) { offer_command_names(completions); }

Error clear(Arguments /*arguments*/) {
    console::clear();
    return no_error;
}

void complete_keymap(Arguments /*before*/, Completions& completions) {
    for (const Keymap& map : all_keymaps()) completions.offer(map.name);
}

Error keymap(Arguments arguments) {
    const Keymap* wanted = arguments.empty() ? &keys::keymap() : find_keymap(arguments[0]);
    if (wanted == nullptr) return Spelling(arguments[0]).unknown("keymap", "choose us, uk, de or fr");
    if (!arguments.empty()) TRY(keys::choose_keymap(*wanted));
    console::print("keymap: {}", wanted->name);
    if (!arguments.empty()) report(saves::write());
    return no_error;
}

Error version(Arguments /*arguments*/) {
    console::print("Phosphor {}", phosphor_version);
    return no_error;
}

void print_fact(StringView subject, StringView fact) {
    console::write(format("{:<10}", subject), Colour::dark_green);
    console::write_line(fact);
}

Error sysinfo(Arguments /*arguments*/) {
    const uint32_t seconds = platform::uptime_seconds();
    print_fact("System",
               format("Phosphor {}, booted from {}", phosphor_version, platform::describe(platform::Part::boot)));
    print_fact("CPU", platform::describe(platform::Part::cpu));
    print_fact("Memory", platform::describe(platform::Part::memory));
    print_fact("Video", platform::describe(platform::Part::video));
    print_fact("Display", display::description());
    print_fact("Console", format("{}x{}, keymap {}", console::columns(), console::rows(), keys::keymap().name));
    print_fact("Keyboard", platform::describe(platform::Part::keyboard));
    print_fact("Sound", sound::description());
    print_fact("Joystick", sticks::joystick_description());
    print_fact("Mouse", platform::describe(platform::Part::mouse));
    print_fact("Network", network::description());
    print_fact("Saves", saves::description());
    print_fact("Uptime", format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60));
    return no_error;
}

// Gives unsaved scores a last chance. False if the user would rather stay.
bool take_leave(StringView farewell) {
    constexpr uint32_t grace_seconds = 5;
    if (report(saves::write())) {
        console::print("Press Esc within {} seconds to stay.", grace_seconds);
        if (typing::interrupted_within(grace_seconds * platform::ticks_per_second)) return false;
    }
    console::write_line(farewell);
    console::flush();
    platform::flush_log();
    return true;
}

Error reboot(Arguments /*arguments*/) {
    if (!take_leave("Restarting...")) return no_error;
    platform::reboot();
}

Error poweroff(Arguments /*arguments*/) {
    if (!take_leave("Switching off...")) return no_error;
    platform::switch_off();
    console::write_line("This PC cannot switch itself off. It is safe to use the power switch now.");
    return no_error;
}

constexpr StringView editing_keys =
    "At the prompt:\n"
    "  Tab               completes a word, or lists the choices\n"
    "  Up, Down          recall earlier lines\n"
    "  Left, Right       move; Home and End jump\n"
    "  Ctrl-U, Ctrl-K    delete to the start, to the end; Ctrl-W deletes a word\n"
    "  Ctrl-C, Esc       abandon the line\n"
    "  Page Up, Down     scroll through earlier output";

constexpr Command commands[] = {
    {"help", "[COMMAND]", "List the commands, or explain one: 'help help'", editing_keys, 1, help, complete_help},
    {"clear", "", "Clear the screen", "", 0, clear},
    {"keymap", "[us|uk|de|fr]", "Show or choose the keyboard layout for typing",
     "The choice is saved. Game keys go by position, whatever the layout.", 1, keymap, complete_keymap},
    {"version", "", "Show Phosphor's version", "", 0, version},
    {"sysinfo", "", "Show the hardware that was found", "", 0, sysinfo},
    {"reboot", "", "Restart the PC", "Ctrl-Alt-Del also does.", 0, reboot},
    {"poweroff", "", "Switch the PC off", "", 0, poweroff},
};

}  // namespace

constinit const Span<const Command> system_commands = commands;
