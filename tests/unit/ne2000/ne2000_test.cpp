#include "drivers/ne2000/card.h"
#include "games/lib/random.h"
#include "kernel/base/bytes.h"
#include "tests/unit/ne2000/simulated_card.h"

namespace {

constexpr Model models[] = {ne2000_16_bit, clone_without_signature, rtl8019_in_8_bit_slot, ne1000};

Frame frame_of(size_t size, Random& random) {
    Frame frame(size);
    for (uint8_t& byte : frame) byte = random.next();
    copy_bytes(frame, card_mac);
    return frame;
}

struct Rig {
    explicit Rig(Model model = ne2000_16_bit) : hardware(model) {
        card.start(*ne2000::probe_usual_isa_ports(hardware));
    }

    Frame frame(size_t size = 100) { return frame_of(size, random); }

    // In two pieces, as the stack does.
    Frames drain() {
        Frames frames;
        card.recover();
        for (Optional<size_t> size; (size = card.peek()); card.pop()) {
            REQUIRE(*size <= net::frame_bytes_max);
            const Span<uint8_t> bytes = frames.emplace_back(*size);
            const size_t split = random.below(*size / 2) * 2;
            card.read(0, bytes.first(split));
            card.read(split, bytes.subspan(split));
        }
        return frames;
    }

    void overflow() {
        while (hardware.arrive(frame())) continue;
    }

    bool works() {
        const Frame fresh = frame();
        card.recover();
        card.send(fresh);
        hardware.pause(2000);
        return hardware.arrive(fresh) && drain() == Frames{fresh} && hardware.sent.back() == fresh;
    }

    SimulatedCard hardware;
    ne2000::Card card;
    Random random{1};
};

// A bus with something on it that is not a network card.
struct OtherDevice final : ne2000::Bus {
    enum Kind { nothing, constant, latches, floating } kind = nothing;

    uint8_t read(uint16_t port) override {
        touched.push_back(port);
        const uint8_t answers[] = {0xFF, 0x21, registers[port], last_written};
        return answers[kind];
    }
    void write(uint16_t port, uint8_t value) override {
        touched.push_back(port);
        registers[port] = last_written = value;
        ++writes;
    }
    void read_block(uint16_t, Span<uint8_t>, bool) override { FAIL("a data port was read"); }
    void write_block(uint16_t, Bytes, bool) override { FAIL("a data port was written"); }
    void pause(int) override {}

    std::vector<uint16_t> touched{};
    Frame registers = Frame(0x400, 0x42);
    uint8_t last_written = 0;
    int writes = 0;
};

}  // namespace

TEST_CASE("the probe finds each kind of card at each usual port, and leaves it quiet") {
    for (const Model& model : models) {
        for (const uint16_t port : {0x280, 0x300, 0x320, 0x340, 0x360, 0x380}) {
            SimulatedCard hardware(model, port);
            const auto found = ne2000::probe_usual_isa_ports(hardware);
            REQUIRE(found.has_value());
            CHECK(found->chip.port() == port);
            CHECK(found->chip.layout().wide == model.wide);
            CHECK(found->chip.layout().end_page == model.end_page);
            CHECK(same_bytes(found->mac, card_mac));
            CHECK(!hardware.arrive(Frame(60, 0xFF)));
            CHECK(hardware.sent.empty());
        }
    }
}

TEST_CASE("a card at an unusual port is found only when asked for") {
    SimulatedCard hardware(ne2000_16_bit, 0x2C0);
    CHECK(!ne2000::probe_usual_isa_ports(hardware));
    CHECK(ne2000::probe(hardware, 0x2C0, ne2000::Slot::isa).has_value());
    CHECK(same_bytes(ne2000::probe(hardware, 0x2C0, ne2000::Slot::pci)->mac, card_mac));
}

TEST_CASE("a card whose memory is dead is not used") {
    SimulatedCard hardware({true, true, 'W', 0, 0});
    CHECK(!ne2000::probe_usual_isa_ports(hardware));
}

TEST_CASE("the probe is not fooled by other devices, and never reaches an AdLib or a printer port") {
    for (const auto kind : {OtherDevice::nothing, OtherDevice::constant, OtherDevice::latches, OtherDevice::floating}) {
        OtherDevice bus;
        bus.kind = kind;
        CHECK(!ne2000::probe_usual_isa_ports(bus));
        CHECK(count_if(bus.touched, [](uint16_t port) { return port % 0x20 > 3; }) == 0);
        if (kind == OtherDevice::nothing) CHECK(bus.writes == 0);
        if (kind == OtherDevice::latches) CHECK(bus.registers == Frame(0x400, 0x42));
    }
}

SOAK_CASE("frames of every size go in and out whole, round and round the ring") {
    for (const Model& model : models) {
        Rig rig(model);
        Frames all;
        for (size_t size = net::frame_bytes_min; size <= net::frame_bytes_max; size += quick_or_soak(7, 1)) {
            const Frames batch{rig.frame(size), rig.frame(rig.random.between(245, 260))};
            for (const Frame& frame : batch) {
                REQUIRE(rig.hardware.arrive(frame));
                rig.card.send(frame);  // The second must wait for the first.
                all.push_back(frame);
            }
            REQUIRE(rig.drain() == batch);
        }
        rig.hardware.pause(2000);
        CHECK(rig.hardware.sent == all);
    }
}

TEST_CASE("after an overflow the card keeps all but one frame, and receives again") {
    for (const Model& model : models) {
        Rig rig(model);
        for (int round = 0; round < 30; ++round) {
            Frames accepted;
            for (Frame frame; rig.hardware.arrive(frame = rig.frame(rig.random.between(60, 700)));)
                accepted.push_back(frame);
            rig.hardware.pause(5'000'000);  // As during a disk write.
            accepted.erase(accepted.begin());
            REQUIRE(rig.drain() == accepted);
            REQUIRE(rig.works());
        }
    }
}

TEST_CASE("a chip that repeats the low byte of a count gives frames of every size whole") {
    Rig rig;
    rig.hardware.repeats_low_byte = true;
    for (size_t size = net::frame_bytes_min; size <= net::frame_bytes_max; ++size) {
        const Frame frame = rig.frame(size);
        REQUIRE(rig.hardware.arrive(frame));
        REQUIRE(rig.drain() == Frames{frame});
    }
}

TEST_CASE("a chip that an overflow locks up is reset, once its ring has been read") {
    Rig rig;
    rig.hardware.locks_up = true;
    size_t accepted = 0;
    while (rig.hardware.arrive(rig.frame())) ++accepted;
    for (int tick = 0; tick < 50; ++tick) rig.card.recover();
    CHECK(rig.drain().size() == accepted - 1);
    CHECK(rig.works());
}

TEST_CASE("a chip that receives after an overflow is not reset, and one on a quiet network only once") {
    for (const bool quiet : {false, true}) {
        Rig rig;
        const int resets = rig.hardware.resets;
        rig.overflow();
        rig.drain();
        if (!quiet) REQUIRE(rig.hardware.arrive(rig.frame()));
        for (int tick = 0; tick < 50; ++tick) rig.drain();
        CHECK(rig.hardware.resets - resets == (quiet ? 1 : 0));
        CHECK(rig.works());
    }
}

TEST_CASE("a frame that an overflow interrupts is sent exactly once") {
    for (const bool had_to_wait : {false, true}) {
        Rig rig;
        rig.overflow();
        const Frame frame = rig.frame(1500);
        rig.hardware.cable_jammed = had_to_wait;
        rig.card.send(frame);
        CHECK(rig.card.recover());
        rig.hardware.cable_jammed = false;
        rig.hardware.pause(5000);
        CHECK(rig.hardware.sent == Frames{frame});
    }
}

TEST_CASE("a damaged, short or giant frame is passed over") {
    Rig rig;
    rig.hardware.arrive(rig.frame());
    rig.hardware.newest_header()[0] = 0x02;  // CRC error.
    const Frame good = rig.frame();
    for (const Frame& frame : {rig.frame(20), rig.frame(4000), good}) rig.hardware.arrive(frame);
    CHECK(rig.drain() == Frames{{}, {}, {}, good});
}

TEST_CASE("no ring header, however wrong, wedges the card") {
    Rig rig(rtl8019_in_8_bit_slot);
    for (int field = 0; field < 4; ++field) {
        for (int value = 0; value < 256; ++value) {
            for (int count = 0; count < 3; ++count) {
                rig.hardware.arrive(rig.frame(300));
                if (count == 1) rig.hardware.newest_header()[field] = value;
            }
            REQUIRE(rig.drain().size() <= 4);
            REQUIRE(rig.works());
        }
    }
    rig.hardware.set_current_page(0x10);
    CHECK(rig.drain().empty());
    CHECK(rig.works());
}

TEST_CASE("a jammed cable is waited for once, and sending resumes when it is mended") {
    Rig rig;
    rig.hardware.cable_jammed = true;
    const long began = rig.hardware.now;
    for (int count = 0; count < 50; ++count) rig.card.send(rig.frame());
    CHECK(rig.hardware.now - began < 2500);

    int restarts = 0;
    for (int tick = 0; tick < 300; ++tick) restarts += rig.card.recover();
    CHECK(restarts == 1);
    rig.hardware.cable_jammed = false;
    CHECK(rig.works());
}

TEST_CASE("a card that stops answering costs a bounded time") {
    Rig rig;
    rig.hardware.unplugged = true;
    for (int tick = 0; tick < 10; ++tick) {
        const long began = rig.hardware.now;
        CHECK(rig.drain().empty());
        rig.card.send(rig.frame());
        CHECK(rig.hardware.now - began < 4000);
    }
    rig.hardware.unplugged = false;
    CHECK(rig.works());
}
