#include "shell/console/typing.h"

#include "cabinet/devices/idle.h"
#include "shell/console/console.h"
#include "shell/console/line_input.h"

namespace typing {

Typed wait() {
    for (;;)
        if (const auto typed = wait_at_most(UINT32_MAX)) return *typed;
}

Optional<Typed> wait_at_most(uint32_t ticks, void (*meanwhile)()) {
    for (uint32_t start = platform::ticks(); platform::ticks() - start < ticks;) {
        if (meanwhile != nullptr) meanwhile();
        const auto typed = keys::next();
        if (!typed) {
            console::flush();
            idle();
        } else if (typed->key == Key::page_up || typed->key == Key::page_down) {
            console::turn_page(typed->key == Key::page_up ? -1 : 1);
            start = platform::ticks();
        } else {
            return typed;
        }
    }
    return {};
}

bool interrupted_within(uint32_t ticks) {
    console::flush();
    for (const uint32_t start = platform::ticks(); platform::ticks() - start < ticks; idle())
        if (keys::interrupted()) return true;
    return false;
}

bool confirm(StringView question) {
    const auto prompt = format("{} (y/n) ", question);
    LineInput input(prompt, Colour::yellow);
    Typed typed = wait();
    for (; typed.key != Key::enter && !typed.cancels(); typed = wait()) {
        input.editor().handle(typed);
        input.echo();
    }
    input.finish();
    const StringView answer = trimmed(input.editor().text());
    return !typed.cancels() && (equal_ignoring_case(answer, "y") || equal_ignoring_case(answer, "yes"));
}

}  // namespace typing
