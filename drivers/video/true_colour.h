// 800×600 in the middle of a true-colour framebuffer. Its buffers lie above the fourth megabyte, so a machine that
// has no more gives up nothing for them.
#pragma once

#include "drivers/video/vbe_info.h"
#include "kernel/base/error.h"
#include "kernel/display/screen.h"

// The glow display draws straight on the pages. Everything else draws on a 256-colour screen in RAM, which is
// converted to whichever page is showing.
class TrueColourScreen final : public Screen {
public:
    // False if there is not enough.
    [[nodiscard]] static bool take_memory();
    static Error take_memory_for_glow();
    // The mode has just been set.
    void attach(const vbe::TrueColourMode& target);
    GlowScreen& pages();

    void select_bank(int /*bank*/) override { written_ = true; }
    void select_colour(uint8_t /*index*/) override {}
    void set_palette(Span<const Rgb> colours) override;
    void show() override;

private:
    class Pages final : public GlowScreen {
    public:
        int hidden_page() const override { return count_ - 1 - shown_; }
        void show_page(int page) override;

    private:
        friend TrueColourScreen;

        int count_ = 0;
        int shown_ = 0;
        int rows_ = 0;  // Of each.
    };

    void convert(bool changes_only);

    Pages pages_;
    bool written_ = false;
};
