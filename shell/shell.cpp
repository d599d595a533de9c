#include "shell/shell.h"

#include "cabinet/devices/sound.h"
#include "cabinet/devices/sticks.h"
#include "cabinet/records/mounted_disk.h"
#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "kernel/platform.h"
#include "shell/commands/completion.h"
#include "shell/commands/dispatch.h"
#include "shell/commands/startup.h"
#include "shell/console/banner.h"
#include "shell/console/console.h"
#include "shell/console/history.h"
#include "shell/console/typing.h"

namespace shell {
namespace {

constexpr StringView prompt = "phosphor> ";
constexpr uint32_t attract_delay_ticks = 60 * platform::ticks_per_second;

constinit History history;
bool visitors_expected = false;

Typed wait_for_key(LineInput& input) {
    while (visitors_expected) {
        if (const auto typed = typing::wait_at_most(attract_delay_ticks)) return *typed;
        input.finish();
        run_line("attract");
        input.resume();
    }
    return typing::wait();
}

// Returns the key that ended the line.
Typed edit(LineInput& input) {
    for (;;) {
        const Typed typed = wait_for_key(input);
        if (typed.key == Key::enter || typed.control == 'c' || platform::restart_asked()) return typed;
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
    const bool abandoned = edit(input).cancels();
    input.finish(abandoned ? "^C" : "");
    const bool whole = !abandoned && !input.editor().overflowed();
    history.add(whole ? input.editor().text() : "");
    if (!whole) {
        if (!abandoned) complain_of_long_line();
        return;
    }
    console::flush();
    const int first_line = console::line_number();
    const StringView line = trimmed(input.editor().text());
    const bool were_expected = visitors_expected;
    visitors_expected = false;
    // What a visitor types is rarely a command.
    if (!run_line(line) || line.empty()) visitors_expected = were_expected;
    typing::ignore_held_key();  // Such as the Q that quit a game.
    if (console::line_number() - first_line >= console::rows())
        console::decorate("Page Up shows the lines above.\n", Colour::dark_cyan);
}

void read_disk() {
    MountedDisk disk;
    saves::load(disk);
    startup::load(disk);
}

}  // namespace

void greet() {
    console::init();
    print_banner();
    if (!platform::boot_warning().empty()) console::write_line(platform::boot_warning(), Colour::orange);
    console::flush();
}

void run(StringView first_command) {
    visitors_expected = false;
    records::init();
    read_disk();
    sticks::detect_joysticks();
    first_command.empty() ? startup::run() : static_cast<void>(run_line(first_command));
    while (!platform::restart_asked()) read_and_run();
    sound::silence();  // A reset need not reach the cards, so a note would play on.
    static_cast<void>(saves::write());
    platform::reboot();
}

void expect_visitors() { visitors_expected = true; }

void show_panic(StringView report) { console::take_over(report, Colour::red); }

}  // namespace shell
