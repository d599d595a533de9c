#include "shell/shell.h"

#include "cabinet/devices/display.h"
#include "cabinet/devices/sound.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/mounted_disk.h"
#include "cabinet/records/saves.h"
#include "cabinet/remote.h"
#include "kernel/platform.h"
#include "shell/commands/dispatch.h"
#include "shell/commands/game_commands.h"
#include "shell/commands/startup.h"
#include "shell/console/banner.h"
#include "shell/console/console.h"
#include "shell/console/history.h"
#include "shell/console/line_input.h"
#include "shell/console/typing.h"

namespace shell {
namespace {

constexpr StringView prompt = "phosphor> ";
// After attract mode has been on, and until a command has been run, a prompt that is left alone goes back to it.
constexpr uint32_t attract_delay_ticks = 60 * platform::ticks_per_second;

constinit History history;

Typed wait_for_key(LineInput& input) {
    for (;;) {
        const auto serve_remote = [] { remote::serve(remote::Activity::prompt); };
        if (const auto typed = typing::wait_at_most(attract_delay_ticks, serve_remote)) return *typed;
        if (!stage_history.attract_was_on) continue;
        input.finish();
        report(run_line("attract"));
        input.resume();
    }
}

// Returns the key that ended the line.
Typed edit(LineInput& input) {
    for (;;) {
        const Typed typed = wait_for_key(input);
        if (typed.key == Key::enter || typed.control == 'c' || keys::must_leave()) return typed;
        if (typed.key == Key::up) history.recall_older(input.editor());
        if (typed.key == Key::down) history.recall_newer(input.editor());
        if (typed.key == Key::tab) complete_word(input);
        if (typed.control == 'l') {
            input.finish();
            console::clear();
            input.resume();
        }
        input.editor().handle(typed);
        input.echo();
    }
}

void read_and_run() {
    LineInput input(prompt, Colour::green);
    bool abandoned = edit(input).cancels();
    if (const Optional<StringView> command = remote::take_command()) {
        input.editor().replace(*command);  // Whatever was half typed.
        input.echo();
        abandoned = false;
    }
    input.finish(abandoned ? "^C" : "");
    const bool whole = !abandoned && !input.editor().overflowed();
    history.add(whole ? input.editor().text() : "");
    if (!whole) {
        if (!abandoned) report(line_too_long());
        return;
    }
    console::flush();
    const int first_line = console::line_number();
    const StringView line = trimmed(input.editor().text());
    const bool attract_was_on = stage_history.attract_was_on;
    stage_history.attract_was_on = false;
    // What a visitor types is rarely a command.
    if (report(run_line(line)) || line.empty()) stage_history.attract_was_on = attract_was_on;
    keys::ignore_held_key();  // Such as the Q that quit a game.
    if (console::line_number() - first_line >= console::rows())
        console::decorate("Page Up shows the lines above.\n", Colour::dark_cyan);
}

void read_disk() {
    MountedDisk disk;
    report(saves::load(disk));
    report(startup::load(disk));
}

}  // namespace

void greet() {
    console::init();
    print_banner();
    if (!platform::boot_warning().empty()) console::write_line(platform::boot_warning(), Colour::orange);
    console::flush();
}

void run(StringView first_command) {
    stage_history = {};
    remote::disconnect();
    read_disk();
    display::start();
    sticks::detect_joysticks();
    if (first_command.empty()) startup::run();
    else report(run_line(first_command));
    while (!platform::restart_asked()) read_and_run();
    sound::silence();  // A reset need not reach the cards, so a note would play on.
    static_cast<void>(saves::write());
    platform::reboot();
}

void show_panic(StringView text) { console::take_over(text, Colour::red); }

}  // namespace shell
