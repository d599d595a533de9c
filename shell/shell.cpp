#include "shell/shell.h"

#include "drivers/keyboard.h"
#include "drivers/power.h"
#include "shell/cabinet/records.h"
#include "shell/commands/completion.h"
#include "shell/commands/dispatch.h"
#include "shell/commands/startup.h"
#include "shell/console/banner.h"
#include "shell/console/console.h"
#include "shell/console/history.h"
#include "shell/console/typing.h"
#include "shell/sound/sound.h"
#include "shell/sticks/sticks.h"
#include "shell/storage/home_disk.h"
#include "shell/storage/saves.h"

namespace shell {
namespace {

constexpr StringView prompt = "phosphor> ";

constinit History history;

// Returns the key that ended the line.
Typed edit(LineInput& input) {
    for (;;) {
        const Typed typed = typing::wait();
        if (typed.key == Key::enter || typed.control == 'c' || keyboard::restart_asked()) return typed;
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
    run_line(input.editor().text());
    typing::ignore_held_key();  // Such as the Q that quit a game.
    if (console::line_number() - first_line >= console::rows())
        console::decorate("Page Up shows the lines above.\n", Colour::dark_cyan);
}

void read_disk() {
    const HomeDisk disk;
    saves::load(disk);
    startup::load(disk);
}

}  // namespace

void run() {
    console::init();
    print_banner();
    console::flush();  // Something to read while the floppy turns.
    records::init();
    read_disk();
    sound::init();
    sticks::init();
    startup::run();
    while (!keyboard::restart_asked()) read_and_run();
    sound::silence();  // A reset need not reach the cards, so a note would play on.
    static_cast<void>(saves::write());
    power::reboot();
}

void show_panic(StringView report) { console::take_over(report, Colour::red); }

}  // namespace shell
