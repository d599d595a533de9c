// The largest 4:3 area in the middle of the screen, as 32-bit pixels that are only ever written.
#pragma once

#include "drivers/uefi/video/graphics_output.h"
#include "kernel/display/screen.h"

namespace uefi::video {

// Where the firmware has no framebuffer, or one with other pixels, they are in RAM, and go to the screen through Blt.
class Framebuffer final : public GlowScreen {
public:
    static constexpr int width_max = 2880;  // The most that glow can draw.

    // Blacks the whole screen. False if there is not enough memory.
    [[nodiscard]] bool attach(GraphicsOutput& output);
    void give_memory_to_glow(Span<uint32_t> memory) { mode_.memory = memory; }

    Point screen_size() const { return screen_size_; }
    bool uses_blt() const { return sent_ != nullptr; }

    int hidden_page() const override { return 0; }  // UEFI cannot turn pages.
    void show_page(int page) override;

private:
    void send_changes_in(int top, int rows);

    GraphicsOutput* output_ = nullptr;
    Point screen_size_;
    Point corner_;
    uint32_t* sent_ = nullptr;  // What Blt has been given.
};

}  // namespace uefi::video
