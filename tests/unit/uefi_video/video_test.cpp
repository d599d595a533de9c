#include "drivers/uefi/video/video.h"

#include <cstring>
#include <random>

#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"
#include "tests/unit/uefi_video/test_firmware.h"

namespace {

namespace video = uefi::video;

constexpr Rgb colours[] = {{0, 0, 0}, {250, 130, 10}, {255, 255, 255}, {3, 90, 200}};
constexpr uint32_t orange = 0xFA820A;

void fill(Rect box, uint8_t colour) {
    Screen& screen = video::screen();
    screen.select_bank(0);
    for (int y = box.y; y < box.bottom(); ++y)
        std::memset(screen.mode().window + y * screen.mode().pitch + box.x, colour, box.width);
}

void start_black() {
    REQUIRE(video::init());
    fill({0, 0, 800, 600}, 0);
    video::screen().set_palette(colours);
}

// `expected` takes a pixel of the area. All outside it must be black.
template <class Expected>
int wrong_pixels(const TestOutput& output, Rect area, Expected expected) {
    int wrong = 0;
    for (int y = 0; y < output.size().y; ++y)
        for (int x = 0; x < output.size().x; ++x)
            wrong += output.at({x, y}) != (area.contains({x, y}) ? expected(Point{x - area.x, y - area.y}) : 0);
    return wrong;
}

void draw_scene(Canvas& canvas, int step) {
    canvas.fill({0, 0, 30, 20}, Colour::red);
    canvas.fill({770, 580, 30, 20}, Colour::blue);
    canvas.line({100 + 40 * step, 100}, {300, 500 - 30 * step}, Colour::green);
}

}  // namespace

TEST_CASE("both displays show the same picture for any kind of pixel and any pitch") {
    struct Case {
        EFI_GRAPHICS_PIXEL_FORMAT format;
        EFI_PIXEL_BITMASK masks;
        bool uses_blt;
    };
    constexpr Case cases[] = {
        {PixelBlueGreenRedReserved8BitPerColor, {}, false},
        {PixelRedGreenBlueReserved8BitPerColor, {}, false},
        {PixelBitMask, {0xFF00, 0xFF, 0xFF0000, 0xFF000000}, false},
        {PixelBitMask, {0xFF000000, 0xFF0000, 0xFF00, 0xFF}, true},
        {PixelBitMask, {0xFF, 0xFF00, 0xFF0000, 0}, true},  // Three bytes a pixel.
        {PixelBitMask, {0xF800, 0x07E0, 0x001F, 0}, true},
        {PixelBitMask, {0x3FF00000, 0xFFC00, 0x3FF, 0xC0000000}, true},
        {PixelBltOnly, {}, true},
    };
    constexpr Rect area{13, 0, 804, 603};
    TestGlowDisplay reference({.size = {area.width, area.height}, .pages = 1});
    for (int step = 0; step < 3; ++step) {
        draw_scene(reference.canvas, step);
        reference.present();
    }

    for (const Case& each : cases) {
        CAPTURE(&each - cases);
        TestFirmware firmware;
        const TestOutput& output = firmware.add({{{831, 604}}, each.format, each.masks, 7});
        start_black();
        CHECK(
            (video::description().view() == (each.uses_blt ? "804x603 on a 831x604 screen, through the firmware's Blt"
                                                           : "804x603 on a 831x604 screen, through its framebuffer")));
        REQUIRE(!video::check_for_glow());
        const auto renderer = std::make_unique<Renderer>();
        renderer->attach(video::glow_screen(), test_font());
        for (int step = 0; step < 3; ++step) {
            draw_scene(renderer->canvas(), step);
            renderer->present();
        }
        CHECK(wrong_pixels(output, area, [&](Point at) {
                  return PixelOrder{16, 8, 0}.pixel_of(reference.screen.at(at));
              }) == 0);

        fill({0, 0, 800, 600}, 1);
        video::screen().set_palette(colours);
        CHECK(wrong_pixels(output, area, [](Point) { return orange; }) == 0);
        CHECK(output.padding_is_untouched());
        CHECK((output.pixels_sent_by_blt != 0) == each.uses_blt);
    }
}

TEST_CASE("the picture is the largest 4:3 that fits, in the middle") {
    const std::pair<Point, Rect> cases[] = {
        {{640, 480}, {0, 0, 640, 480}},     {{1024, 576}, {128, 0, 768, 576}}, {{1366, 768}, {171, 0, 1024, 768}},
        {{1280, 1024}, {0, 32, 1280, 960}}, {{800, 1280}, {0, 340, 800, 600}}, {{3000, 2250}, {60, 45, 2880, 2160}},
    };
    for (const auto& [size, area] : cases) {
        TestFirmware firmware;
        const TestOutput& output = firmware.add({{size}});
        start_black();
        fill({0, 0, 800, 600}, 1);
        video::screen().show();
        CHECK(wrong_pixels(output, area, [](Point) { return orange; }) == 0);
        CHECK(bool(video::check_for_glow()) == (area.width < 800));
    }
}

SOAK_CASE("showing only the changes gives the same pixels as painting everything") {
    std::mt19937 random(1);
    const auto below = [&](int limit) { return int(random() % limit); };
    for (const Point size : {Point{640, 480}, {800, 600}, {1280, 800}}) {
        TestFirmware firmware;
        const TestOutput& output =
            firmware.add({{size}, size.x == 1280 ? PixelBltOnly : PixelBlueGreenRedReserved8BitPerColor});
        start_black();
        for (int round = 0; round < quick_or_soak(3, 200); ++round) {
            for (int box = 0; box < 300; ++box) {
                const Rect anywhere{below(820) - 10, below(620) - 10, 1 + below(20), 1 + below(20)};
                if (anywhere.overlaps({0, 0, 800, 600})) fill(anywhere.intersection({0, 0, 800, 600}), below(4));
                if (box % 100 == 99) video::screen().show();
            }
            const std::vector<uint32_t> shown = output.memory;
            REQUIRE(video::init());
            video::screen().set_palette(colours);
            REQUIRE((output.memory == shown));
            firmware.pages.clear();
            start_black();
        }
    }
}

TEST_CASE("a line gives the same light wherever it falls between two pixels") {
    TestFirmware firmware;
    const TestOutput& output = firmware.add({{{1440, 1080}}});
    start_black();
    for (int line = 0; line < 10; ++line) fill({1 + 11 * line, 0, 1, 1}, 2);
    video::screen().show();
    for (int line = 0; line < 10; ++line) {
        double light = 0;
        for (int x = 0; x < 8; ++x) {
            const double level = (output.at({11 * line * 9 / 5 + x, 0}) & 0xFF) / 255.0;
            light += level * level;
        }
        CHECK(light == doctest::Approx(1.8).epsilon(0.03));
    }
}

TEST_CASE("Blt is given little more than what changed") {
    TestFirmware firmware;
    const TestOutput& output = firmware.add({{{800, 600}}, PixelBltOnly});
    start_black();
    CHECK(output.pixels_sent_by_blt == 0);
    fill({400, 300, 8, 2}, 1);
    video::screen().show();
    video::glow_screen().show_page(0);
    CHECK(output.pixels_sent_by_blt == 8 * 32);
}

TEST_CASE("the mode is the monitor's own, or else the firmware's unless that is too small") {
    const auto chosen = [](const std::vector<Point>& sizes, Point monitor = {}) {
        TestFirmware firmware;
        const TestOutput& output = firmware.add({.sizes = sizes, .monitor = monitor});
        REQUIRE(video::init());
        return output.size();
    };
    CHECK((chosen({{800, 600}, {1600, 1200}, {1366, 768}, {1024, 768}}, {1366, 768}) == Point{1366, 768}));
    CHECK((chosen({{800, 600}, {1600, 1200}, {1024, 768}}, {1366, 768}) == Point{1024, 768}));
    CHECK((chosen({{800, 600}, {800, 480}}, {800, 480}) == Point{800, 480}));
    CHECK((chosen({{800, 600}, {1024, 768}}, {720, 400}) == Point{800, 600}));
    CHECK((chosen({{1024, 768}, {800, 600}, {1600, 1200}}) == Point{1024, 768}));
    CHECK((chosen({{640, 480}, {1600, 1200}, {800, 600}}) == Point{800, 600}));
}

TEST_CASE("of several outputs, the one that is watched is used") {
    TestFirmware firmware;
    firmware.system.ConsoleOutHandle =
        &firmware.add({.sizes = {{800, 600}}, .format = PixelBltOnly, .is_device = false});
    const auto width = [] {
        REQUIRE(video::init());
        return video::glow_screen().mode().size.x;
    };
    CHECK(width() == 800);
    firmware.add({.sizes = {{804, 603}}, .is_console = false});
    CHECK(width() == 804);
    firmware.add({.sizes = {{808, 606}}});
    CHECK(width() == 808);
    firmware.add({.sizes = {{812, 609}}});
    CHECK(width() == 800);
}

TEST_CASE("a screen with no mode yet is given one, and one that misstates its framebuffer is drawn through Blt") {
    TestFirmware firmware;
    TestOutput& output = firmware.add({});
    output.mode.Mode = UINT32_MAX;
    start_black();
    CHECK(output.pixels_sent_by_blt == 0);
    output.mode.FrameBufferSize /= 2;
    start_black();
    fill({0, 0, 1, 1}, 1);
    video::screen().show();
    CHECK(output.pixels_sent_by_blt > 0);
    CHECK(output.at({0, 0}) == orange);
}

TEST_CASE("a missing screen, or too little memory, is no fault") {
    TestFirmware firmware;
    firmware.free_pages = 0;
    for (const bool has_one : {false, true}) {
        if (has_one) firmware.add({.format = PixelBltOnly});
        CHECK(!video::init());
        fill({0, 0, 800, 600}, 1);
        video::screen().set_palette(colours);
        video::screen().show();
        CHECK((video::description().view() == "no screen"));
        CHECK(bool(video::check_for_glow()));
    }
    firmware.outputs.front().info.PixelFormat = PixelBlueGreenRedReserved8BitPerColor;
    CHECK(video::init());
    CHECK(video::check_for_glow().message() == "glow needs 8 MB of free memory");
}
