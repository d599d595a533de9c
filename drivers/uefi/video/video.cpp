#include "drivers/uefi/video/video.h"

#include "drivers/uefi/video/scaled_screen.h"
#include "kernel/base/format.h"
#include "kernel/display/glow/display.h"

namespace uefi::video {
namespace {

bool has_picture;
constinit Framebuffer framebuffer;
constinit ScaledScreen scaled_screen;

}  // namespace

bool init() {
    if (SIMPLE_TEXT_OUTPUT_INTERFACE* console = system().ConOut) console->EnableCursor(console, FALSE);
    GraphicsOutput* output = start_graphics_output();
    has_picture = output != nullptr && framebuffer.attach(*output);
    scaled_screen.attach(has_picture ? &framebuffer : nullptr);
    return has_picture;
}

FixedString<80> description() {
    if (!has_picture) return "no screen";
    const Point size = framebuffer.mode().size;
    const Point whole = framebuffer.screen_size();
    return format<80>("{}x{} on a {}x{} screen, through {}", size.x, size.y, whole.x, whole.y,
                      framebuffer.uses_blt() ? "the firmware's Blt" : "its framebuffer");
}

Screen& screen() { return scaled_screen; }

Error check_for_glow() {
    const GlowMode& mode = framebuffer.mode();
    if (!has_picture || mode.size.x < ScaledScreen::width) return fail("glow needs a screen of at least 800x600");
    if (!mode.memory.empty()) return no_error;
    const size_t bytes = glow::Display::memory_needed(mode.size);
    auto* const memory = static_cast<uint32_t*>(allocate(bytes));
    if (memory == nullptr) return fail("glow needs {} MB of free memory", (bytes >> 20) + 1);
    framebuffer.give_memory_to_glow({memory, bytes / sizeof *memory});
    return no_error;
}

GlowScreen& glow_screen() { return framebuffer; }

}  // namespace uefi::video
