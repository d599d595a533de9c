#include "drivers/uefi/video/graphics_output.h"

#include "drivers/uefi/video/scaled_screen.h"
#include "kernel/base/optional.h"

namespace uefi::video {
namespace {

// Firmware that is built on EDK II puts this on each device that its console uses.
constexpr EFI_GUID console_device_tag{0xD3B36F2C, 0xD551, 0x11D4, {0x9A, 0x46, 0x00, 0x90, 0x27, 0x3F, 0xC1, 0x4D}};

GraphicsOutput* output_on(EFI_HANDLE handle) {
    return protocol_on<GraphicsOutput>(handle, EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID);
}

// The console may have an output of its own, with no device path, whose Blt draws on every screen. With several
// screens there is no knowing which is being watched, so that is the one. Otherwise a real one is faster.
Handles likeliest_first() {
    const Handles all = handles_with(EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID);
    const auto is_console = [](EFI_HANDLE handle) { return has_protocol(handle, console_device_tag); };
    const bool several = count_if(all, is_console) > 1;
    const auto rank = [&](EFI_HANDLE handle) {
        if (several && handle == system().ConsoleOutHandle) return 0;
        if (is_console(handle)) return 1;
        return has_protocol(handle, EFI_DEVICE_PATH_PROTOCOL_GUID) ? 2 : 3;
    };
    Handles sorted = all;
    sort(sorted, [&](EFI_HANDLE a, EFI_HANDLE b) { return rank(a) < rank(b); });
    return sorted;
}

// The monitor's own size is the first detailed timing of its EDID.
Optional<Point> native_size(EFI_HANDLE handle) {
    constexpr size_t edid_bytes = 128;
    constexpr size_t first_timing = 54;
    enum Field { clock_low = 0, clock_high = 1, width_low = 2, width_high = 4, height_low = 5, height_high = 7 };
    const auto* edid = protocol_on<EFI_EDID_ACTIVE_PROTOCOL>(handle, EFI_EDID_ACTIVE_PROTOCOL_GUID);
    if (edid == nullptr || edid->Edid == nullptr || edid->SizeOfEdid < edid_bytes) return {};
    const uint8_t* timing = edid->Edid + first_timing;
    if (timing[clock_low] == 0 && timing[clock_high] == 0) return {};
    return Point{timing[width_high] >> 4 << 8 | timing[width_low], timing[height_high] >> 4 << 8 | timing[height_low]};
}

Point size_of(const EFI_GRAPHICS_OUTPUT_MODE_INFORMATION& mode) {
    return {static_cast<int>(mode.HorizontalResolution), static_cast<int>(mode.VerticalResolution)};
}

// Zero if no mode has been set.
Point current_size(const GraphicsOutput& output) {
    const bool is_set = output.Mode->Mode < output.Mode->MaxMode && output.Mode->Info != nullptr;
    return is_set ? size_of(*output.Mode->Info) : Point{};
}

// More is better. Where the monitor is known, that is the most of it. Otherwise the firmware knows best, unless
// its mode is too small: then the least that is large enough.
int merit(Point size, const Optional<Point>& native, Point current) {
    const int pixels = size.x * size.y;
    if (native) return size.x <= native->x && size.y <= native->y ? pixels : 0;
    if (size.x < ScaledScreen::width || size.y < ScaledScreen::height) return pixels;
    return size == current ? INT32_MAX : INT32_MAX - pixels;
}

// Firmware often starts in 800×600 or 1024×768, which the monitor then stretches.
void set_best_mode(GraphicsOutput& output, const Optional<Point>& native) {
    const Point current = current_size(output);
    Optional<uint32_t> best;
    int best_merit = current == Point{} ? -1 : merit(current, native, current);
    for (uint32_t number = 0; number < output.Mode->MaxMode; ++number) {
        UINTN bytes = 0;
        EFI_GRAPHICS_OUTPUT_MODE_INFORMATION* mode = nullptr;
        if (failed(output.QueryMode(&output, number, &bytes, &mode))) continue;
        const int its_merit = merit(size_of(*mode), native, current);
        boot().FreePool(mode);
        if (its_merit <= best_merit) continue;
        best = number;
        best_merit = its_merit;
    }
    if (best) output.SetMode(&output, *best);  // If it fails, the old mode will do.
}

}  // namespace

GraphicsOutput* start_graphics_output() {
    for (EFI_HANDLE handle : likeliest_first()) {
        GraphicsOutput* output = output_on(handle);
        if (output == nullptr || output->Mode == nullptr) continue;
        if (current_size(*output) == Point{}) output->SetMode(output, 0);  // Until then, it need not list its modes.
        set_best_mode(*output, native_size(handle));
        const Point size = current_size(*output);
        if (size.x >= 4 && size.y >= 3) return output;
    }
    return nullptr;
}

}  // namespace uefi::video
