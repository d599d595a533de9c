#include "cabinet/devices/display.h"

#include "cabinet/records/saves.h"
#include "cabinet/remote.h"
#include "games/lib/frame_time.h"
#include "kernel/base/format.h"
#include "kernel/platform.h"

namespace display {
namespace {

constexpr StringView record_name = "display";

constexpr uint32_t periods_in(uint32_t milliseconds) { return platform::timestamp_hertz / 1000 * milliseconds; }
constexpr uint32_t frame_periods = periods_in(frame_milliseconds);
// One picture can add only so much to the arrears, since an emulator may have been paused in it.
constexpr uint32_t arrears_of_one_max = periods_in(150);
constexpr uint32_t arrears_max = periods_in(1500);
constexpr uint32_t arrears_in_browser_max = periods_in(4000);  // Each game is slow there until it has been compiled.

constinit Choice choice_in_use;
constinit GlowScreen* screen;
constinit FixedString<70> why_plain;
uint32_t arrears;
int changes;

// No 486 gets through this loop in a millisecond. Machines that do are judged by their pictures.
bool cpu_may_be_fast_enough() {
    constexpr int tries = 5;
    constexpr int turns = 50'000;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const uint32_t start = platform::timestamp();
        for (int turn = turns; turn != 0; --turn) asm volatile("");
        if (platform::timestamp() - start < periods_in(1)) return true;
    }
    return false;
}

void use_plain(StringView why) {
    why_plain = why;
    if (screen == nullptr) return;
    screen = nullptr;
    ++changes;
    platform::stop_glow();
}

Error try_glow(Choice choice) {
    arrears = 0;
    if (screen != nullptr) return no_error;
    TRY(platform::check_for_glow());
    // A browser's PC is slow until it has compiled the code, so the page judges its speed.
    if (choice == Choice::automatic && !remote::connected() && !cpu_may_be_fast_enough())
        return fail("the CPU is too slow for glow");
    ++changes;
    const ErrorOr<GlowScreen*> started = platform::start_glow();
    if (!started) return started.error();
    screen = *started;
    return no_error;
}

void use(Choice choice) {
    choice_in_use = choice;
    if (choice == Choice::plain) use_plain({});
    else if (const Error error = try_glow(choice)) use_plain(error.message());
}

}  // namespace

void start() {
    const Bytes saved = saves::record(record_name);
    const bool known = saved.size() == 1 && saved[0] <= static_cast<uint8_t>(Choice::glow);
    screen = nullptr;
    use(known ? static_cast<Choice>(saved[0]) : Choice::automatic);
}

Error choose(Choice choice) {
    if (choice == Choice::glow) TRY(try_glow(choice));
    use(choice);
    const uint8_t saved[] = {static_cast<uint8_t>(choice)};
    return saves::set_record(record_name, saved);
}

bool keep_up(uint32_t periods) {
    arrears = max(arrears + min(periods, frame_periods + arrears_of_one_max), frame_periods) - frame_periods;
    if (arrears <= (remote::connected() ? arrears_in_browser_max : arrears_max) || choice_in_use != Choice::automatic)
        return true;
    use_plain("glow could not keep 33 frames a second");
    return false;
}

void fall_behind() { arrears = 2 * arrears_in_browser_max; }

GlowScreen* glow_screen() { return screen; }

int mode_changes() { return changes; }

FixedString<100> description() {
    constexpr StringView asked[] = {"auto", "chosen", "glow was chosen"};
    if (screen != nullptr) return format<100>("glow ({})", choice_in_use == Choice::glow ? "chosen" : asked[0]);
    return format<100>("plain ({}){}{}", asked[static_cast<size_t>(choice_in_use)], why_plain.empty() ? "" : ": ",
                       why_plain);
}

}  // namespace display
