#include "cabinet/devices/display.h"
#include "cabinet/devices/idle.h"
#include "cabinet/devices/keys.h"
#include "cabinet/devices/sound_choice.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/saves.h"
#include "kernel/platform.h"
#include "shell/commands/spelling.h"
#include "shell/console/console.h"

namespace {

// In the order of sound::Choice.
constexpr Array<StringView, 5> sound_choices{{"auto", "speaker", "adlib", "off", "digital"}};

void complete_sound(Arguments /*before*/, Completions& completions) {
    for (const StringView choice : sound_choices) completions.offer(choice);
}

Error choose_sound(StringView word) {
    const StringView* found = find_if(sound_choices, [&](StringView name) { return equal_ignoring_case(name, word); });
    if (found == nullptr) {
        Spelling spelling(word);
        complete_sound({}, spelling);
        return spelling.unknown("sound device", "choose auto, digital, adlib, speaker or off");
    }
    return sound::choose(static_cast<sound::Choice>(found - sound_choices.begin()));
}

Error sound_command(Arguments arguments) {
    if (!arguments.empty()) TRY(choose_sound(arguments[0]));
    const sound::Choice choice = sound::chosen();
    console::print(choice == sound::Choice::off ? "sound: off" : "sound: {}, on the {}{}",
                   sound_choices[static_cast<size_t>(choice)], sound::description(),
                   sound::muted() ? ", muted (M in a game)" : "");
    if (!arguments.empty()) report(saves::write());
    return no_error;
}

// Shows the instruction, then samples until Enter or a stick's button is pressed. False if the user gives up.
template <class Use>
bool sample_until_confirmed(StringView instruction, Use use) {
    console::print("{}, then press a button or Enter.", instruction);
    console::flush();
    for (uint8_t buttons_before = UINT8_MAX;; idle()) {
        const platform::StickSample sample = sticks::sample();
        for (int axis = 0; axis < platform::StickSample::axis_count; ++axis)
            if ((sample.answered >> axis & 1) != 0) use(axis, sample.counts[axis]);
        const Optional<Typed> typed = keys::next();
        if (typed && typed->cancels()) return false;
        if ((typed && typed->key == Key::enter && !typed->repeat) || (sample.buttons & ~buttons_before) != 0)
            return true;
        buttons_before = sample.buttons;
    }
}

Error calibrate_joysticks() {
    if (!sticks::joystick_present()) return fail("joystick: none answers at port 201h");
    Calibration found{};
    const auto rest = [&](int axis, uint16_t counts) { found[axis] = {counts, counts, counts}; };
    const auto reach = [&](int axis, uint16_t counts) { found[axis].include(counts); };
    if (!sample_until_confirmed("Let each stick rest in the centre", rest) ||
        !sample_until_confirmed("Move each stick into all four corners", reach))
        return fail("joystick: stopped; the calibration is as it was");
    return sticks::calibrate(found);
}

void complete_joystick(Arguments /*before*/, Completions& completions) { completions.offer("calibrate"); }

Error joystick_command(Arguments arguments) {
    if (!arguments.empty() && !equal_ignoring_case(arguments[0], "calibrate")) {
        Spelling spelling(arguments[0]);
        complete_joystick({}, spelling);
        return spelling.unknown("argument", "usage: joystick [calibrate]");
    }
    sticks::detect_joysticks();
    if (!arguments.empty()) TRY(calibrate_joysticks());
    console::print("joystick: {}", arguments.empty() ? sticks::joystick_description() : "calibrated");
    if (!arguments.empty()) report(saves::write());
    return no_error;
}

constexpr Array<StringView, 3> display_choices{{"auto", "plain", "glow"}};  // In the order of display::Choice.

void complete_display(Arguments /*before*/, Completions& completions) {
    for (const StringView choice : display_choices) completions.offer(choice);
}

Error choose_display(StringView word) {
    const StringView* found =
        find_if(display_choices, [&](StringView name) { return equal_ignoring_case(name, word); });
    if (found == nullptr) {
        Spelling spelling(word);
        complete_display({}, spelling);
        return spelling.unknown("display", "choose auto, plain or glow");
    }
    const Error error = display::choose(static_cast<display::Choice>(found - display_choices.begin()));
    return error ? fail("display: {}", FixedString<80>(error.message())) : no_error;
}

Error display_command(Arguments arguments) {
    if (!arguments.empty()) TRY(choose_display(arguments[0]));
    console::print("display: {}", display::description());
    if (!arguments.empty()) report(saves::write());
    return no_error;
}

constexpr Command commands[] = {
    {"display", "[auto|plain|glow]", "Show or choose how games look",
     "glow is a vector monitor in true colour; auto takes it if the machine keeps up.", 1, display_command,
     complete_display},
    {"sound", "[auto|digital|adlib|speaker|off]", "Show or choose the sound device",
     "digital plays samples through HD Audio or a Sound Blaster. auto takes that if\n"
     "the CPU can afford it, then an AdLib, then the speaker. M mutes a game.",
     1, sound_command, complete_sound},
    {"joystick", "[calibrate]", "Look for joysticks, or calibrate them",
     "Sticks are found at boot, and must then be at rest. The calibration is saved.", 1, joystick_command,
     complete_joystick},
};

}  // namespace

constinit const Span<const Command> device_commands = commands;
