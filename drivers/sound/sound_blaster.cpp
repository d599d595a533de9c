#include "drivers/sound/sound_blaster.h"

#include "drivers/board/isa_dma.h"
#include "drivers/board/pit.h"
#include "kernel/base/format.h"
#include "kernel/x86/interrupts.h"

namespace sound_blaster {
namespace {

constexpr uint16_t usual_ports[] = {0x220, 0x240, 0x260, 0x280};
enum Offset : uint8_t {
    mixer_index = 0x4,
    mixer_data = 0x5,
    reset = 0x6,
    read_data = 0xA,
    write_data = 0xC,   // When read, its top bit is set while the DSP is busy.
    read_status = 0xE,  // Its top bit is set when there is data. Reading it answers an 8-bit interrupt.
    answer_16_bit = 0xF,
};
constexpr uint8_t top_bit = 0x80;
constexpr uint8_t ready_after_reset = 0xAA;

// A poll takes about a microsecond.
constexpr int reply_polls = 2000;    // A reset takes 100.
constexpr int busy_polls = 200'000;  // Turning the speaker on takes up to 112 ms.

enum Command : uint8_t {
    play_8_bit_auto_init = 0x1C,
    set_time_constant = 0x40,
    set_output_rate = 0x41,
    set_block_size = 0x48,
    play_16_bit_auto_init = 0xB6,
    pause_8_bit = 0xD0,
    speaker_on = 0xD1,
    pause_16_bit = 0xD5,
    get_version = 0xE1,
};
constexpr uint8_t mono_signed = 0x10;
constexpr uint8_t version_with_auto_init = 2;
constexpr uint8_t version_of_pro = 3;
constexpr uint8_t version_of_16 = 4;

// The 16's mixer has a bit for the IRQ that it is set to, and one for each DMA channel.
constexpr uint8_t irq_setup = 0x80;
constexpr uint8_t dma_setup = 0x81;
constexpr uint8_t irq_of_bit[] = {9, 5, 7, 10};
constexpr uint8_t word_channels = 0xE0;
constexpr uint8_t byte_channels = 0x0B;

// The DSP interrupts after each run of this many samples, and v86 reads a quarter of that at a time.
constexpr uint16_t run_samples = 1024;
constexpr size_t ring_blocks = 48;

class Card final : public SoundCard {
public:
    bool open(uint16_t port, Span<uint8_t> memory);

    void start() override {
        clear(ring);
        isa_dma::send_for_ever(dma, ring);
        play();
    }

    void stop() override {
        send(wide() ? pause_16_bit : pause_8_bit);
        isa_dma::stop(dma);
        answer_interrupt();
    }

    size_t position() override {
        if (irq == 0) answer_interrupt();
        return ring.size() - min(isa_dma::bytes_left(dma), ring.size());
    }

    void answer_interrupt() const { (base + (wide() ? answer_16_bit : read_status)).read(); }

    Port base{};
    uint8_t version = 0;
    uint8_t irq = 0;  // Only a 16 waits for its interrupts to be answered. An older card's line stays masked.
    uint8_t dma = 0;

private:
    bool wide() const { return format == Format::mono_16_bit_24_khz; }

    void send(uint8_t byte) const {
        for (int poll = 0; poll < busy_polls && ((base + write_data).read() & top_bit) != 0; ++poll) {
        }
        (base + write_data).write(byte);
    }

    // Zero if nothing comes.
    uint8_t receive() const {
        for (int poll = 0; poll < reply_polls; ++poll)
            if (((base + read_status).read() & top_bit) != 0) return (base + read_data).read();
        return 0;
    }

    uint8_t read_mixer(uint8_t index) const {
        (base + mixer_index).write(index);
        return (base + mixer_data).read();
    }

    void play() const;
    bool read_setup();
    bool find_dma_by_trial();
};

constinit Card card;

void Card::play() const {
    constexpr uint16_t rate = 24'000;
    constexpr uint8_t for_20_khz = 256 - 1'000'000 / 20'000;
    constexpr uint8_t run_low = (run_samples - 1) & 0xFF;
    constexpr uint8_t run_high = (run_samples - 1) >> 8;
    static constexpr uint8_t in_16_bits[] = {set_output_rate, rate >> 8, rate & 0xFF, play_16_bit_auto_init,
                                             mono_signed,     run_low,   run_high};
    static constexpr uint8_t in_8_bits[] = {set_time_constant, for_20_khz, set_block_size,
                                            run_low,           run_high,   play_8_bit_auto_init};
    for (const uint8_t byte : wide() ? Bytes(in_16_bits) : Bytes(in_8_bits)) send(byte);
}

// False for a Plug and Play card that nothing has set up.
bool Card::read_setup() {
    const unsigned irqs = read_mixer(irq_setup) & 0x0F;
    const unsigned channels = read_mixer(dma_setup) & (word_channels | byte_channels);
    if (irqs == 0 || channels == 0) return false;
    irq = irq_of_bit[__builtin_ctz(irqs)];
    dma = 31 - __builtin_clz(channels);
    if ((channels & word_channels) != 0) format = Format::mono_16_bit_24_khz;
    interrupts::set_irq_handler(irq, [] { card.answer_interrupt(); });
    return true;
}

// An older card cannot say how its jumpers are set, so it is offered silence on each channel until it takes some.
bool Card::find_dma_by_trial() {
    static constexpr uint8_t channels[] = {1, 3, 0};
    constexpr uint32_t trial_ticks = 5;
    clear(ring);
    play();
    bool taken = false;
    for (const uint8_t channel : channels) {
        dma = channel;
        isa_dma::send_for_ever(dma, ring);
        for (const uint32_t began = pit::ticks(); !taken && pit::ticks() - began < trial_ticks;) {
            interrupts::wait();
            taken = position() != 0;
        }
        if (taken) break;
        isa_dma::stop(dma);
    }
    stop();
    return taken;
}

bool Card::open(uint16_t port, Span<uint8_t> memory) {
    base = {port};
    (base + reset).write(1);
    bus_delay(10);  // At least 3 µs.
    (base + reset).write(0);
    if (receive() != ready_after_reset) return false;
    send(get_version);
    version = receive();
    receive();  // The minor version.
    if (version < version_with_auto_init || (version >= version_of_16 && !read_setup())) return false;
    send(speaker_on);

    // If the start of the memory crosses a page, its end does not.
    const size_t bytes = ring_blocks * block_bytes(format);
    const bool crosses = reinterpret_cast<uintptr_t>(memory.data()) % isa_dma::page_bytes + bytes > isa_dma::page_bytes;
    ring = memory.subspan(crosses ? bytes : 0, bytes);
    return version >= version_of_16 || find_dma_by_trial();
}

}  // namespace

SoundCard* find(Span<uint8_t> memory) {
    for (const uint16_t port : usual_ports)
        if (card.open(port, memory)) return &card;
    return nullptr;
}

FixedString<80> description() {
    if (card.version >= version_of_16)
        return format<80>("Sound Blaster 16 at {:x}h, IRQ {}, DMA {}", card.base.number, card.irq, card.dma);
    return format<80>("Sound Blaster {} at {:x}h, DMA {}", card.version == version_of_pro ? "Pro" : "2.0",
                      card.base.number, card.dma);
}

}  // namespace sound_blaster
