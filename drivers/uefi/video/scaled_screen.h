// The 256-colour screen of the console and the plain display. It is in RAM, and is scaled to fill the framebuffer.
#pragma once

#include "drivers/uefi/video/framebuffer.h"

namespace uefi::video {

// A pixel of the framebuffer takes the light of those that it covers. So edges stay sharp, and every line is equally
// bright, whatever the scale. There is only one, since its buffers are static.
class ScaledScreen final : public Screen {
public:
    static constexpr int width = 800;
    static constexpr int height = 600;

    // The framebuffer is black. With none, nothing is shown.
    void attach(Framebuffer* framebuffer);

    void select_bank(int /*bank*/) override { written_ = true; }
    void select_colour(uint8_t /*index*/) override {}
    // It paints every pixel, so it also covers whatever glow left.
    void set_palette(Span<const Rgb> colours) override;
    void show() override;

private:
    void paint_changes(int y) const;
    uint32_t* row_at(int y) const;

    Framebuffer* framebuffer_ = nullptr;
    bool written_ = false;
};

}  // namespace uefi::video
