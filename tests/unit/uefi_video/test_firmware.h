// Firmware that has only screens. It holds its callers to the UEFI specification's rules for them.
#pragma once

#include <list>
#include <vector>

#include "drivers/uefi/firmware.h"
#include "kernel/display/screen.h"

struct TestOutput : EFI_GRAPHICS_OUTPUT_PROTOCOL {
    struct Kind {
        std::vector<Point> sizes{{1024, 768}};  // It starts in the first.
        EFI_GRAPHICS_PIXEL_FORMAT format = PixelBlueGreenRedReserved8BitPerColor;
        EFI_PIXEL_BITMASK masks{};
        int padding = 0;  // Pixels at the end of each row.
        Point monitor{};  // In its EDID, unless zero.
        bool is_device = true;
        bool is_console = true;
    };

    explicit TestOutput(const Kind& its_kind);

    Point size() const { return kind.sizes.at(mode.Mode); }
    // What can be seen, as 0xRRGGBB.
    uint32_t at(Point pixel) const;
    bool padding_is_untouched() const;

    Kind kind;
    EFI_GRAPHICS_OUTPUT_PROTOCOL_MODE mode{};
    EFI_GRAPHICS_OUTPUT_MODE_INFORMATION info{};
    std::vector<uint32_t> memory;  // It starts full of rubbish.
    uint8_t edid_bytes[128]{};
    EFI_EDID_ACTIVE_PROTOCOL edid{sizeof edid_bytes, edid_bytes};
    size_t pixels_sent_by_blt = 0;
};

struct TestFirmware {
    TestFirmware();

    TestOutput& add(const TestOutput::Kind& kind) { return outputs.emplace_back(kind); }

    std::list<TestOutput> outputs;  // Each is its own handle.
    std::list<std::vector<uint8_t>> pages;
    size_t free_pages = SIZE_MAX;
    EFI_BOOT_SERVICES services{};
    EFI_SYSTEM_TABLE system{};
};
