// A 256-colour screen in RAM, shown in the middle of a true-colour framebuffer. The machines that have only such a
// framebuffer are recent ones, with time and memory to spare.
#pragma once

#include "drivers/video/vbe_info.h"
#include "kernel/display/screen.h"

class TrueColourScreen final : public Screen {
public:
    // The picture does not fit in 4 MB beside the kernel, so it goes in the fifth. False if there is none.
    [[nodiscard]] static bool take_memory();
    void attach(const vbe::TrueColourMode& target);

    void select_bank(int /*bank*/) override { written_ = true; }
    void select_colour(uint8_t /*index*/) override {}
    void set_palette(Span<const Rgb> colours) override;
    void show() override;

private:
    void convert(bool changes_only);

    vbe::TrueColourMode target_;
    bool written_ = false;
};
