#include "shell/console/mirror.h"

#include "cabinet/devices/idle.h"
#include "kernel/base/code_page.h"
#include "kernel/platform.h"

namespace mirror {
namespace {

constexpr int piece_bytes_max = 256;
constexpr uint32_t patience_ticks = platform::ticks_per_second;

bool stalled;  // The port stopped taking bytes, so nobody waits for it until it moves again.

void send(StringView bytes) {
    const uint32_t start = platform::ticks();
    while (platform::log_room() < bytes.size()) {
        stalled = stalled || platform::ticks() - start >= patience_ticks;
        if (stalled) return;
        idle();
    }
    stalled = false;
    platform::write_log(bytes);
}

}  // namespace

void write(StringView text) {
    for (const char* next = text.begin(); next != text.end();) {
        const char* const start = next;
        const char* const end = next + min(text.end() - next, piece_bytes_max);
        while (next != end && is_printable(*next)) ++next;
        if (next != start) {
            send({start, static_cast<size_t>(next - start)});
            continue;
        }
        const char likeness = nearest_ascii(*next);
        send(*next++ == '\n' ? "\r\n" : StringView(&likeness, 1));
    }
}

void step_back(size_t count) {
    for (; count > 0; --count) send("\b");
}

}  // namespace mirror
