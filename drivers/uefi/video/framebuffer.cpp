#include "drivers/uefi/video/framebuffer.h"

#include "kernel/base/optional.h"

namespace uefi::video {
namespace {

constexpr PixelOrder red_first{0, 8, 16};
constexpr PixelOrder blue_first{16, 8, 0};  // Blt's, whatever the screen's.

// Only masks that put a colour in each of the low three bytes of four will do.
Optional<PixelOrder> order_of(const EFI_PIXEL_BITMASK& masks) {
    const auto shift_of = [](uint32_t mask) -> uint8_t { return mask == 0xFF ? 0 : mask == 0xFF00 ? 8 : 16; };
    const PixelOrder order{shift_of(masks.RedMask), shift_of(masks.GreenMask), shift_of(masks.BlueMask)};
    const bool whole_bytes = masks.RedMask == order.pixel_of({255, 0, 0}) &&
                             masks.GreenMask == order.pixel_of({0, 255, 0}) &&
                             masks.BlueMask == order.pixel_of({0, 0, 255});
    const bool four_bytes = masks.ReservedMask >> 24 != 0;  // A pixel ends at the highest bit of any mask.
    if (!whole_bytes || !four_bytes || order.pixel_of({255, 255, 255}) != 0xFFFFFF) return {};
    return order;
}

// Nothing, if the framebuffer cannot be drawn on.
Optional<PixelOrder> order_of(const EFI_GRAPHICS_OUTPUT_PROTOCOL_MODE& mode) {
    const EFI_GRAPHICS_OUTPUT_MODE_INFORMATION& info = *mode.Info;
    const uint64_t bytes = uint64_t{info.PixelsPerScanLine} * info.VerticalResolution * sizeof(uint32_t);
    if (mode.FrameBufferBase == 0 || info.PixelsPerScanLine < info.HorizontalResolution || mode.FrameBufferSize < bytes)
        return {};
    switch (info.PixelFormat) {
        case PixelRedGreenBlueReserved8BitPerColor: return red_first;
        case PixelBlueGreenRedReserved8BitPerColor: return blue_first;
        case PixelBitMask: return order_of(info.PixelInformation);
        default: return {};
    }
}

// A picture's width is a multiple of this many pixels.
constexpr int group = 4;

bool same_group(const uint32_t* a, const uint32_t* b) {
    uint64_t pairs[4];
    __builtin_memcpy(pairs, a, group * sizeof *a);
    __builtin_memcpy(pairs + 2, b, group * sizeof *b);
    return pairs[0] == pairs[2] && pairs[1] == pairs[3];
}

}  // namespace

bool Framebuffer::attach(GraphicsOutput& output) {
    const EFI_GRAPHICS_OUTPUT_MODE_INFORMATION& info = *output.Mode->Info;
    output_ = &output;
    screen_size_ = {static_cast<int>(info.HorizontalResolution), static_cast<int>(info.VerticalResolution)};
    const int unit = min(min(screen_size_.x, width_max) / 4, screen_size_.y / 3);
    const Point size{4 * unit, 3 * unit};
    corner_ = {(screen_size_.x - size.x) / 2, (screen_size_.y - size.y) / 2};

    if (const Optional<PixelOrder> order = order_of(*output.Mode)) {
        const auto pitch = static_cast<int>(info.PixelsPerScanLine);
        auto* const pixels = reinterpret_cast<uint32_t*>(output.Mode->FrameBufferBase);
        mode_ = {size, pitch, *order, {pixels + corner_.y * pitch + corner_.x}, {}};
        sent_ = nullptr;
    } else {
        auto* const pixels = static_cast<uint32_t*>(allocate(2 * sizeof(uint32_t) * size.x * size.y));
        if (pixels == nullptr) return false;
        mode_ = {size, size.x, blue_first, {pixels}, {}};
        sent_ = pixels + size.x * size.y;
    }
    EFI_GRAPHICS_OUTPUT_BLT_PIXEL black{};
    output.Blt(&output, &black, EfiBltVideoFill, 0, 0, 0, 0, screen_size_.x, screen_size_.y, 0);
    return true;
}

void Framebuffer::show_page(int /*page*/) {
    constexpr int band_rows = 32;
    if (!uses_blt()) return;
    for (int top = 0; top < mode_.size.y; top += band_rows) send_changes_in(top, min(band_rows, mode_.size.y - top));
}

// Blt may be slow, so it is given only the columns from the first change to the last.
void Framebuffer::send_changes_in(int top, int rows) {
    const int width = mode_.size.x;
    uint32_t* const drawn = mode_.pages[0] + top * width;
    uint32_t* const sent = sent_ + top * width;
    int left = width;
    int right = 0;
    for (int row = 0; row < rows * width; row += width) {
        int x = 0;
        while (x < left && same_group(drawn + row + x, sent + row + x)) x += group;
        left = x;
        x = width;
        while (x > max(left, right) && same_group(drawn + row + x - group, sent + row + x - group)) x -= group;
        if (x > left) right = x;
    }
    if (left >= right) return;
    for (int at = left; at < rows * width; at += width)
        __builtin_memcpy(sent + at, drawn + at, (right - left) * sizeof *sent);
    output_->Blt(output_, reinterpret_cast<EFI_GRAPHICS_OUTPUT_BLT_PIXEL*>(drawn), EfiBltBufferToVideo, left, 0,
                 corner_.x + left, corner_.y + top, right - left, rows, width * sizeof *drawn);
}

}  // namespace uefi::video
