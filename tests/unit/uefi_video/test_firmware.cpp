#include "tests/unit/uefi_video/test_firmware.h"

#include <cstdlib>
#include <cstring>

#include "tests/unit/support/test.h"

namespace {

constexpr uint32_t rubbish = 0x123456;

TestFirmware* firmware;

EFI_GRAPHICS_OUTPUT_MODE_INFORMATION info_of(const TestOutput::Kind& kind, uint32_t number) {
    const Point size = kind.sizes.at(number);
    return {0, uint32_t(size.x), uint32_t(size.y), kind.format, kind.masks, uint32_t(size.x + kind.padding)};
}

// Pixels that no caller could draw are kept as Blt's are, where no caller can reach them.
EFI_PIXEL_BITMASK masks_in_memory(const TestOutput::Kind& kind) {
    if (kind.format == PixelRedGreenBlueReserved8BitPerColor) return {0xFF, 0xFF00, 0xFF0000, 0};
    if (kind.format == PixelBitMask && __builtin_popcount(kind.masks.RedMask) == 8) return kind.masks;
    return {0xFF0000, 0xFF00, 0xFF, 0};
}

EFI_STATUS EFIAPI query_mode(EFI_GRAPHICS_OUTPUT_PROTOCOL* self, UINT32 number, UINTN* bytes,
                             EFI_GRAPHICS_OUTPUT_MODE_INFORMATION** info) {
    *bytes = sizeof **info;
    *info = static_cast<EFI_GRAPHICS_OUTPUT_MODE_INFORMATION*>(std::malloc(*bytes));
    **info = info_of(static_cast<TestOutput*>(self)->kind, number);
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI set_mode(EFI_GRAPHICS_OUTPUT_PROTOCOL* self, UINT32 number) {
    auto& output = *static_cast<TestOutput*>(self);
    output.info = info_of(output.kind, number);
    output.memory.assign(output.info.PixelsPerScanLine * output.info.VerticalResolution, rubbish);
    output.mode = {uint32_t(output.kind.sizes.size()),
                   number,
                   &output.info,
                   sizeof output.info,
                   reinterpret_cast<uintptr_t>(output.memory.data()),
                   output.memory.size() * sizeof(uint32_t)};
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI blt(EFI_GRAPHICS_OUTPUT_PROTOCOL* self, EFI_GRAPHICS_OUTPUT_BLT_PIXEL* buffer,
                      EFI_GRAPHICS_OUTPUT_BLT_OPERATION operation, UINTN from_x, UINTN from_y, UINTN to_x, UINTN to_y,
                      UINTN width, UINTN height, UINTN delta) {
    auto& output = *static_cast<TestOutput*>(self);
    const bool fills = operation == EfiBltVideoFill;
    REQUIRE((fills || operation == EfiBltBufferToVideo));
    REQUIRE((width > 0 && height > 0 && to_x + width <= output.info.HorizontalResolution &&
             to_y + height <= output.info.VerticalResolution));
    const EFI_PIXEL_BITMASK masks = masks_in_memory(output.kind);
    for (UINTN y = 0; y < height; ++y) {
        uint32_t* row = &output.memory[(to_y + y) * output.info.PixelsPerScanLine + to_x];
        for (UINTN x = 0; x < width; ++x) {
            const auto& pixel = buffer[fills ? 0 : (from_y + y) * delta / sizeof *buffer + from_x + x];
            row[x] = pixel.Red * (masks.RedMask / 255) | pixel.Green * (masks.GreenMask / 255) |
                     pixel.Blue * (masks.BlueMask / 255);
        }
    }
    if (!fills) output.pixels_sent_by_blt += width * height;
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI handle_protocol(EFI_HANDLE handle, EFI_GUID* guid, void** found) {
    const auto is = [guid](EFI_GUID other) { return std::memcmp(guid, &other, sizeof other) == 0; };
    auto& output = *static_cast<TestOutput*>(handle);
    *found = nullptr;
    if (is(EFI_GRAPHICS_OUTPUT_PROTOCOL_GUID)) *found = &output;
    if (is(EFI_EDID_ACTIVE_PROTOCOL_GUID) && output.kind.monitor != Point{}) *found = &output.edid;
    if (is(EFI_DEVICE_PATH_PROTOCOL_GUID) && output.kind.is_device) *found = &output;
    const bool is_tag = guid->Data1 == 0xD3B36F2C && output.kind.is_device && output.kind.is_console;
    return *found != nullptr || is_tag ? EFI_SUCCESS : EFI_UNSUPPORTED;
}

EFI_STATUS EFIAPI locate_handles(EFI_LOCATE_SEARCH_TYPE /*type*/, EFI_GUID* /*guid*/, void* /*key*/, UINTN* count,
                                 EFI_HANDLE** handles) {
    if (firmware->outputs.empty()) return EFI_NOT_FOUND;
    *handles = static_cast<EFI_HANDLE*>(std::calloc(firmware->outputs.size(), sizeof(EFI_HANDLE)));
    *count = 0;
    for (TestOutput& output : firmware->outputs) (*handles)[(*count)++] = &output;
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI allocate_pages(EFI_ALLOCATE_TYPE /*how*/, EFI_MEMORY_TYPE /*type*/, UINTN count,
                                 EFI_PHYSICAL_ADDRESS* address) {
    if (count > firmware->free_pages) return EFI_OUT_OF_RESOURCES;
    firmware->free_pages -= count;
    *address = reinterpret_cast<uintptr_t>(firmware->pages.emplace_back(count * EFI_PAGE_SIZE, 0xAF).data());
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI free_pool(void* memory) {
    std::free(memory);
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI set_watchdog(UINTN /*seconds*/, UINT64 /*code*/, UINTN /*size*/, CHAR16* /*data*/) {
    return EFI_UNSUPPORTED;
}

}  // namespace

TestOutput::TestOutput(const Kind& its_kind)
    : EFI_GRAPHICS_OUTPUT_PROTOCOL{query_mode, set_mode, blt, &mode}, kind(its_kind) {
    set_mode(this, 0);
    edid_bytes[54] = 1;
    edid_bytes[56] = kind.monitor.x;
    edid_bytes[58] = kind.monitor.x >> 8 << 4 | 1;
    edid_bytes[59] = kind.monitor.y;
    edid_bytes[61] = kind.monitor.y >> 8 << 4 | 1;
}

uint32_t TestOutput::at(Point pixel) const {
    const uint32_t value = memory[pixel.y * info.PixelsPerScanLine + pixel.x];
    const EFI_PIXEL_BITMASK masks = masks_in_memory(kind);
    const auto level = [value](uint32_t mask) { return (value & mask) / (mask / 255); };
    return level(masks.RedMask) << 16 | level(masks.GreenMask) << 8 | level(masks.BlueMask);
}

bool TestOutput::padding_is_untouched() const {
    for (int y = 0; y < size().y; ++y)
        for (int x = 0; x < kind.padding; ++x)
            if (memory[y * info.PixelsPerScanLine + size().x + x] != rubbish) return false;
    return true;
}

TestFirmware::TestFirmware() {
    firmware = this;
    services.HandleProtocol = handle_protocol;
    services.LocateHandleBuffer = locate_handles;
    services.AllocatePages = allocate_pages;
    services.FreePool = free_pool;
    services.SetWatchdogTimer = set_watchdog;
    system.BootServices = &services;
    uefi::init(nullptr, &system);
}
