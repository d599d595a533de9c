#include "drivers/video/vbe_info.h"

#include "kernel/base/array.h"
#include "kernel/base/bytes.h"
#include "tests/unit/support/test.h"

namespace {

// A mode's information block, with the offsets of the VBE standard.
struct ModeInfo {
    ModeInfo() {
        set(0, 0x009B).set(2, 0x0007).set(4, 16).set(6, 64).set(8, 0xA000).set(16, 800);
        set(18, 800).set(20, 600).set(25, 8).set(27, 4).set(42, 0xE000);
    }
    ModeInfo& set(size_t offset, uint16_t value) {
        ByteWriter(Span<uint8_t>(bytes).subspan(offset)).u16(value);
        return *this;
    }
    vbe::Mode parse(uint16_t version = 0x0200, uint32_t memory_k = 1024, uint16_t number = 0x103) const {
        return vbe::parse_mode({version, {}, {}, memory_k * 1024}, number, bytes);
    }

    Array<uint8_t, vbe::info_bytes> bytes{};
};

bool unusable(const vbe::Mode& mode) { return !mode.window && !mode.framebuffer; }

}  // namespace

TEST_CASE("a window moves by its own size, whatever the granularity") {
    CHECK(ModeInfo().parse().window->granules == 4);
    CHECK(ModeInfo().set(4, 1).parse().window->granules == 64);
    CHECK(ModeInfo().set(4, 0).parse().window->granules == 1);
    CHECK(ModeInfo().set(4, 4).set(6, 32).parse().window->bytes == 32 * 1024);
    CHECK(!ModeInfo().set(6, 0).parse().window);
}

TEST_CASE("a pitch or a window that the canvas cannot serve is cut down or refused") {
    CHECK(ModeInfo().set(6, 48).parse().window->bytes == 32 * 1024);
    CHECK(ModeInfo().set(6, 128).parse().window->bytes == 64 * 1024);
    CHECK(ModeInfo().set(4, 1).set(6, 4).parse().window->granules == 4);
    CHECK(!ModeInfo().set(4, 1).set(6, 2).parse().window);
    CHECK(!ModeInfo().set(4, 24).parse().window);
    CHECK(!ModeInfo().set(4, 0).set(6, 0).parse().window);
    CHECK(!unusable(ModeInfo().set(16, 1024).parse()));
    CHECK(unusable(ModeInfo().set(16, 1032).parse()));
    CHECK(unusable(ModeInfo().set(16, 804).parse()));
    CHECK(!ModeInfo().set(50, 2048).parse(0x0300, 4096).framebuffer);
}

TEST_CASE("the window that can be written is the one chosen") {
    const vbe::Window window = *ModeInfo().set(2, 0x0503).set(6, 32).set(10, 0xA800).parse().window;
    CHECK(window.number == 1);
    CHECK(window.address == 0xA8000);
    CHECK(!ModeInfo().set(2, 0x0003).parse().window);
}

TEST_CASE("a framebuffer needs VBE 2.0, and has its own pitch from 3.0") {
    CHECK(!ModeInfo().parse(0x0102).framebuffer);
    CHECK(!ModeInfo().set(42, 0).parse().framebuffer);
    CHECK(ModeInfo().parse().framebuffer->address == 0xE0000000);
    CHECK(ModeInfo().set(50, 832).parse(0x0200).framebuffer->pitch == 800);
    CHECK(ModeInfo().set(50, 832).parse(0x0300).framebuffer->pitch == 832);
}

TEST_CASE("only the standard mode may leave out its size") {
    const ModeInfo info = ModeInfo().set(0, 0x0019).set(18, 0).set(20, 0);
    CHECK(info.parse(0x0100, 0).window.has_value());
    CHECK(unusable(info.parse(0x0100, 0, 0x105)));
}

TEST_CASE("a mode is refused if it is another one, unsupported or too large for the card") {
    CHECK(unusable(ModeInfo().set(18, 1024).parse()));
    CHECK(unusable(ModeInfo().set(25, 16).parse()));
    CHECK(unusable(ModeInfo().set(0, 0x009A).parse()));
    CHECK(unusable(ModeInfo().set(16, 400).parse()));
    CHECK(unusable(ModeInfo().set(16, 1024).parse(0x0200, 512)));
    CHECK(!unusable(ModeInfo().parse(0x0200, 512)));
}

TEST_CASE("from VBE 2.0 on, a card or a mode may say that it is not like a VGA") {
    CHECK(ModeInfo().parse().vga_compatible);
    CHECK(!ModeInfo().set(0, 0x00BB).parse().vga_compatible);
    CHECK(ModeInfo().set(0, 0x00BB).parse(0x0102).vga_compatible);

    Array<uint8_t, vbe::info_bytes> info{'V', 'E', 'S', 'A', 0, 2};
    info[10] = 0x02;
    CHECK(!vbe::parse_mode(*vbe::parse_card(info), 0x103, ModeInfo().bytes).vga_compatible);
    info[5] = 1;
    CHECK(vbe::parse_card(info)->vga_compatible);
}

TEST_CASE("a true-colour mode needs a framebuffer, a byte for each colour and room for the picture") {
    const ModeInfo usual = ModeInfo().set(16, 3200).set(25, 32).set(27, 6).set(31, 0x1008).set(33, 0x0808).set(35, 8);
    const auto changed = [&](size_t offset, uint16_t value, uint16_t version = 0x0200) {
        return vbe::parse_true_colour_mode({version, {}, {}}, ModeInfo(usual).set(offset, value).bytes);
    };
    CHECK(changed(16, 4096)->framebuffer.pitch == 4096);
    CHECK(changed(54, 0x1808)->order.red_shift == 16);
    CHECK(changed(54, 0, 0x0300)->order.red_shift == 16);
    const ModeInfo own_fields = ModeInfo(usual).set(54, 0x0008).set(56, 0x0808).set(58, 0x1008);
    CHECK(vbe::parse_true_colour_mode({0x0300, {}, {}}, own_fields.bytes)->order.blue_shift == 16);
    CHECK(!changed(0, 0x001B));
    CHECK(!changed(0, 0x009A));
    CHECK(!changed(16, 3196));
    CHECK(!changed(20, 480));
    CHECK(!changed(25, 24));
    CHECK(!changed(31, 0x140A));
}

TEST_CASE("a card is known by its signature") {
    Array<uint8_t, vbe::info_bytes> info{'V', 'E', 'S', 'A', 2, 1};
    info[18] = 8;
    CHECK(vbe::parse_card(info)->memory_bytes == 512 * 1024);
    info[1] = 'B';
    CHECK(!vbe::parse_card(info));
}
