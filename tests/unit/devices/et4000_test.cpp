#include "drivers/video/et4000.h"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "kernel/x86/bios.h"
#include "tests/unit/devices/simulated_bus.h"
#include "tests/unit/support/test.h"

namespace {

constexpr size_t bank_bytes = 0x10000;

struct Card;
Card* fitted;

// An ET4000 and its BIOS, until a test makes it something else.
struct Card final : simulated::Device {
    static constexpr int first_port = 0x3B0;

    Card() : Device(first_port, 0x30) {
        fitted = this;
        crtc[0x13] = 40;
    }

    uint8_t read(int offset) override {
        const int port = first_port + offset;
        if (port == 0x3CC) return 0x67;
        if (port == 0x3CD && keyed) return segments;
        return port == 0x3D5 && index < crtc_registers ? crtc[index] : 0xFF;
    }

    void write(int offset, uint8_t value) override {
        const int port = first_port + offset;
        ++writes;
        if (port == 0x3D4) index = value & index_mask;
        if (port == 0x3D5 && index < crtc_registers) crtc[index] = value;
        if (port == 0x3BF) hercules = value;
        if (port == 0x3D8) keyed = hercules == 0x03 && value == 0xA0;
        if (port == 0x3CD && keyed) select(value & segment_mask);
    }

    void select(uint8_t value) {
        std::copy(window.begin(), window.end(), bank());
        segments = value;
        std::copy_n(bank(), bank_bytes, window.begin());
    }

    uint8_t* bank() { return &memory[(segments & 0x0F) * bank_bytes % memory.size()]; }

    void set_mode(uint8_t number) {
        asked_modes.push_back(number);
        if (refuses_mode) return;
        mode = number;
        keyed = false;
        crtc[0x01] = 99;
        crtc[0x07] = 0xF0;
        crtc[0x12] = last_row_low;
        crtc[0x13] = row_offset;
    }

    Optional<ScreenMode> start() {
        return et4000::start({reinterpret_cast<const uint8_t*>(rom.data()), rom.size()}, window.data());
    }

    std::string rom = "Copyright(c)1990 Tseng Laboratories, Inc.";
    int crtc_registers = 0x38;
    uint8_t index_mask = 0x3F;
    uint8_t segment_mask = 0xFF;
    bool refuses_mode = false;
    uint8_t last_row_low = 0x57;
    uint8_t row_offset = 100;
    std::vector<uint8_t> memory = std::vector<uint8_t>(8 * bank_bytes);

    std::vector<uint8_t> window = std::vector<uint8_t>(bank_bytes);
    std::vector<uint8_t> crtc = std::vector<uint8_t>(0x40);
    std::vector<int> asked_modes;
    uint8_t mode = 3, index = 0, hercules = 0, segments = 0;
    bool keyed = false;
    int writes = 0;
};

using Change = std::function<void(Card&)>;

}  // namespace

bios::Registers bios::call(Service /*service*/, Registers registers) {
    if (registers.ah() == 0x00) fitted->set_mode(registers.al());
    if (registers.ah() == 0x0F) registers.eax = fitted->mode;
    return registers;
}

const uint8_t* bios::from_far_pointer(uint16_t /*segment*/, uint16_t /*offset*/) { return nullptr; }

TEST_CASE("an ET4000 with 512 KB gets mode 30h and a black screen, and switches bank with one write") {
    Card card;
    const Optional<ScreenMode> mode = card.start();
    REQUIRE(mode.has_value());
    CHECK(card.mode == 0x30);
    CHECK(mode->pitch == 800);
    CHECK(std::count(card.memory.begin(), card.memory.end(), 0) == 8 * bank_bytes);

    card.writes = 0;
    et4000::select_bank(7);
    et4000::select_bank(7);
    CHECK(card.segments == 0x77);
    CHECK(card.writes == 1);
}

TEST_CASE("nothing is written to another maker's card, however like an ET4000 it is") {
    Card card;
    card.rom = "Trident TVGA 8900, not by Tsen";
    CHECK(!card.start());
    CHECK(card.writes == 0);
    CHECK(card.asked_modes.empty());
}

TEST_CASE("another chip with Tseng's name in its ROM is left as it was") {
    const Change others[] = {
        [](Card& et3000) { et3000.crtc_registers = 0x26; },
        [](Card& with_a_short_index) { with_a_short_index.index_mask = 0x1F; },
        [](Card& with_fewer_banks) { with_fewer_banks.segment_mask = 0x3F; },
    };
    for (const Change& change : others) {
        Card card;
        change(card);
        const std::vector<uint8_t> before = card.crtc;
        CHECK(!card.start());
        CHECK(card.crtc == before);
        CHECK(card.segments == 0);
        CHECK(card.asked_modes.empty());
    }
}

TEST_CASE("an ET4000 is refused if its mode or its memory is not as it should be") {
    const Change doubts[] = {
        [](Card& card) { card.memory.resize(4 * bank_bytes); },
        [](Card& card) { card.refuses_mode = true; },
        [](Card& card) { card.last_row_low = 0xFF; },
        [](Card& card) { card.row_offset = 128; },
    };
    for (const Change& change : doubts) {
        Card card;
        change(card);
        CHECK(!card.start());
        CHECK(card.segments == 0);
    }
}
