#include "cabinet/devices/sound.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/saves.h"
#include "kernel/platform.h"
#include "shell/commands/spelling.h"
#include "shell/console/console.h"

namespace {

constexpr Array<StringView, 4> sound_choices{{"auto", "speaker", "adlib", "off"}};  // In the order of sound::Choice.

void complete_sound(Arguments /*before*/, Completions& completions) {
    for (const StringView choice : sound_choices) completions.offer(choice);
}

bool choose_sound(StringView word) {
    const StringView* found = find_if(sound_choices, [&](StringView name) { return equal_ignoring_case(name, word); });
    if (found == nullptr) {
        Spelling spelling(word);
        complete_sound({}, spelling);
        return spelling.complain("sound device", "choose auto, speaker, adlib or off");
    }
    const auto choice = static_cast<sound::Choice>(found - sound_choices.begin());
    const bool missing = choice == sound::Choice::adlib && !platform::has_synthesiser();
    if (!missing && sound::choose(choice)) return true;
    console::complain(missing ? "sound: no AdLib or Sound Blaster answers at port 388h"
                              : "sound: there is no room left for settings");
    return false;
}

bool sound_command(Arguments arguments) {
    if (!arguments.empty() && !choose_sound(arguments[0])) return false;
    const sound::Choice choice = sound::chosen();
    if (choice == sound::Choice::off) console::print("sound: off");
    else
        console::print("sound: {}, on the {}{}", sound_choices[static_cast<size_t>(choice)], sound::description(),
                       sound::muted() ? ", muted (M in a game)" : "");
    if (!arguments.empty()) saves::write_or_explain();
    return true;
}

void complete_joystick(Arguments /*before*/, Completions& completions) { completions.offer("calibrate"); }

bool joystick_command(Arguments arguments) {
    if (!arguments.empty() && !equal_ignoring_case(arguments[0], "calibrate")) {
        Spelling spelling(arguments[0]);
        complete_joystick({}, spelling);
        return spelling.complain("argument", "usage: joystick [calibrate]");
    }
    sticks::detect_joysticks();
    if (arguments.empty()) {
        console::print("joystick: {}", sticks::joystick_description());
        return true;
    }
    if (!sticks::joystick_present()) {
        console::complain("joystick: none answers at port 201h");
        return false;
    }
    if (!sticks::calibrate_joysticks()) return false;
    console::print("joystick: calibrated");
    saves::write_or_explain();
    return true;
}

constexpr Command commands[] = {
    {"sound", "[auto|speaker|adlib|off]", "Show or choose the sound device",
     "auto takes an AdLib or Sound Blaster if there is one. M mutes a game.", 1, sound_command, complete_sound},
    {"joystick", "[calibrate]", "Look for joysticks, or calibrate them",
     "Sticks are found at boot, and must then be at rest. The calibration is saved.", 1, joystick_command,
     complete_joystick},
};

}  // namespace

constinit const Span<const Command> device_commands = commands;
