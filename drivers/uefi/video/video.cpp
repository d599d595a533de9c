#include "drivers/uefi/video/video.h"

#include "drivers/uefi/firmware.h"

namespace uefi::video {
namespace {

uint8_t pixels[600][800];
uint32_t palette[256];
EFI_GRAPHICS_OUTPUT_PROTOCOL* output;

class Unscaled final : public Screen {
public:
    void attach() { mode_ = {800, 600, 800, PixelLayout::packed, pixels[0], sizeof pixels}; }
    void select_bank(int /*bank*/) override {}
    void select_colour(uint8_t /*index*/) override {}
    void set_palette(Span<const Rgb> colours) override {
        for (size_t at = 0; at < colours.size(); ++at) palette[at] = PixelOrder{16, 8, 0}.pixel_of(colours[at]);
    }
    void show() override {
        if (output == nullptr) return;
        auto* row = reinterpret_cast<uint32_t*>(output->Mode->FrameBufferBase);
        for (int y = 0; y < 600; ++y, row += output->Mode->Info->PixelsPerScanLine)
            for (int x = 0; x < 800; ++x) row[x] = palette[pixels[y][x]];
    }
};

constinit Unscaled unscaled;

}  // namespace

bool init() {
    output = find_protocol<EFI_GRAPHICS_OUTPUT_PROTOCOL>(EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID);
    unscaled.attach();
    return output != nullptr;
}

FixedString<80> description() { return "800x600"; }
Screen& screen() { return unscaled; }
Error check_for_glow() { return fail("glow needs a framebuffer"); }
GlowScreen& start_glow() { assertion_failed(__FILE__, __LINE__); }
void stop_glow() {}

}  // namespace uefi::video
