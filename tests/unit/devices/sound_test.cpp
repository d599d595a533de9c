#include "cabinet/devices/sound.h"

#include <cmath>

#include "cabinet/records/saves.h"
#include "drivers/sound/opl2.h"
#include "drivers/sound/opl2_pitch.h"
#include "games/lib/random.h"
#include "kernel/audio/mixer.h"
#include "kernel/x86/interrupts.h"
#include "tests/unit/devices/machine_on_bus.h"
#include "tests/unit/devices/simulated_bus.h"
#include "tests/unit/support/test.h"

namespace {

constexpr Note low_notes[] = {{100, 100}};
constexpr Note high_notes[] = {{900, 50}};
constexpr Note tune_notes[] = {{200, 30}, {0, 20}, {1000, 100, 500}};
constexpr Cue low{low_notes, Timbre::bass, 1};
constexpr Cue high{high_notes, Timbre::square, 5};
constexpr Cue tune{tune_notes, Timbre::bell, 3};

int hertz_after(Mixer& mixer, int milliseconds) {
    mixer.mark_heard();
    mixer.advance(milliseconds);
    return mixer.foremost_tone().hertz;
}

int voices_at(const Mixer& mixer, int hertz) {
    int count = 0;
    for (int voice = 0; voice < Mixer::voices_max; ++voice) count += mixer.tone(voice).hertz == hertz ? 1 : 0;
    return count;
}

double hertz_of(int f_number, int block) { return std::ldexp(f_number * 14'318'180.0 / 288, block - 20); }

// A YM3812 that insists on its datasheet's delays.
struct Adlib final : simulated::Device {
    Adlib() : Device(0x388, 2) { registers.fill(0xFF); }  // As another program might have left it.

    uint8_t read(int /*offset*/) override { return timer_due && simulated::now() >= *timer_due ? 0xC6 : 0x06; }

    void write(int offset, uint8_t value) override {
        if (simulated::now() < busy_until) FAIL("written while busy");
        busy_until = simulated::now() + (offset == 0 ? 4 : 23);
        if (offset == 0) index = value;
        else if (index != 4) registers[index] = value;
        else if (value == 0x21) timer_due = simulated::now() + int64_t{80} * (256 - registers[2]);
        else timer_due.reset();
    }

    std::vector<int> pitches() const {
        std::vector<int> sounding;
        for (int channel = 0; channel < opl2::channels; ++channel) {
            const int top = registers[0xB0 + channel];
            const double hertz = hertz_of((top & 3) << 8 | registers[0xA0 + channel], top >> 2 & 7);
            if ((top & 0x20) != 0) sounding.push_back(static_cast<int>(std::lround(hertz / 10) * 10));
        }
        return sounding;
    }

    Array<uint8_t, 256> registers{};
    uint8_t index = 0;
    int64_t busy_until = 0;
    Optional<int64_t> timer_due;
};

// Channel 2 of the PIT, and port 61h.
struct Speaker final : simulated::Device {
    Speaker() : Device(0x42, 0x20) {}

    uint8_t read(int /*offset*/) override { return 0xF0 | control; }
    void write(int offset, uint8_t value) override {
        if (offset == 0) count = value << 8 | count >> 8;
        if (offset == 0x1F) control = value;
    }
    int hertz() const { return (control & 3) == 3 ? 1'193'182 / count : 0; }

    uint16_t count = 0;
    uint8_t control = 0x0C;
};

void tick(int ticks = 1) {
    for (; ticks > 0; --ticks) {
        interrupts::wait();
        ++Machine::current().ticks;
        sound::update();
    }
}

}  // namespace

TEST_CASE("a cue waits to be heard, then goes through its notes, rests and slides") {
    Mixer mixer;
    mixer.play(tune);
    mixer.advance(500);
    CHECK(mixer.tone(0).struck);
    CHECK(hertz_after(mixer, 20) == 200);
    CHECK(!mixer.tone(0).struck);
    CHECK(hertz_after(mixer, 10) == 0);
    CHECK(hertz_after(mixer, 20) == 1000);
    CHECK(mixer.tone(0).struck);
    CHECK(hertz_after(mixer, 40) == 800);
    CHECK(hertz_after(mixer, 60) == 0);
    CHECK(mixer.silent());
    mixer.play(Cue{});
    CHECK(mixer.silent());
}

TEST_CASE("one voice goes to the highest priority, then the newest, and to others during a rest") {
    constexpr Cue rival{tune_notes, Timbre::square, high.priority};
    Mixer mixer;
    mixer.play(high);
    mixer.play(low);
    CHECK(mixer.foremost_tone().hertz == 900);
    mixer.play(rival);
    CHECK(mixer.foremost_tone().hertz == 200);
    CHECK(hertz_after(mixer, 30) == 900);
    mixer.play(high);
    CHECK(voices_at(mixer, 900) == 1);
    CHECK(hertz_after(mixer, 30) == 900);
}

TEST_CASE("a sustained cue loops at the pitch asked for, until a step leaves it out") {
    Mixer mixer;
    for (int step = 0; step < 20; ++step) {
        mixer.sustain(low, 100 + step);
        mixer.end_step();
        CHECK(mixer.tone(0).struck == (step == 0));
        CHECK(hertz_after(mixer, 30) == 100 + step);
    }
    mixer.play(high);
    mixer.end_step();
    CHECK(voices_at(mixer, 119) == 0);
    CHECK(voices_at(mixer, 900) == 1);
}

TEST_CASE("with every voice busy, a cue replaces the oldest of the least, or is dropped") {
    Array<Note, Mixer::voices_max> notes{};
    Array<Cue, Mixer::voices_max> cues{};
    Mixer mixer;
    for (int at = 0; at < Mixer::voices_max; ++at) {
        notes[at] = {static_cast<uint16_t>(10 + at), 100};
        cues[at] = {{&notes[at], 1}, Timbre::pure, static_cast<uint8_t>(at == 2 || at == 4 ? tune.priority : 9)};
        mixer.play(cues[at]);
    }
    mixer.play(low);
    CHECK(voices_at(mixer, 100) == 0);
    mixer.play(cues[2]);
    mixer.play(tune);
    CHECK(voices_at(mixer, 14) == 0);
    mixer.play(high);
    CHECK(voices_at(mixer, 12) == 0);
    CHECK(voices_at(mixer, 200) + voices_at(mixer, 900) == 2);
}

TEST_CASE("a bass cue may ask for a higher octave on the speaker alone") {
    constexpr Cue thump{low_notes, Timbre::bass, 0, 100, 1};
    Mixer mixer;
    mixer.play(thump);
    CHECK(mixer.tone(0).hertz == 100);
    CHECK(mixer.foremost_tone().hertz == 200);
}

TEST_CASE("a cue takes the voice that last had its timbre") {
    Mixer mixer;
    for (const Cue* cue : {&low, &high, &low, &high}) {
        mixer.play(*cue);
        CHECK(mixer.tone(cue == &low ? 0 : 1).hertz == cue->notes[0].hertz);
        hertz_after(mixer, 200);
    }
}

TEST_CASE("OPL2 pitches are within five cents, up to the chip's highest") {
    for (int hertz = 20; hertz <= UINT16_MAX; ++hertz) {
        const opl2::Pitch pitch = opl2::pitch_of(hertz);
        const double cents = 1200 * std::log2(hertz_of(pitch.f_number, pitch.block) / min(hertz, 6208));
        if (pitch.f_number > 1023 || pitch.block > 7 || std::fabs(cents) > 5) FAIL(hertz);
    }
}

TEST_CASE("without an AdLib the speaker plays, and port 61h keeps its other bits") {
    const Speaker speaker;
    MachineOnBus pc;
    CHECK(pc.last_line_of("sound adlib") == "sound: no AdLib or Sound Blaster answers at port 388h");
    CHECK(pc.last_line_of("sound digital") == "sound: no Sound Blaster or HD Audio card was found");
    CHECK(pc.last_line_of("sound AUTO") == "sound: auto, on the PC speaker");
    sound::play(low);
    sound::play(high);
    tick();
    CHECK(speaker.hertz() == 900);
    tick(5);
    CHECK(speaker.hertz() == 100);
    tick(5);
    CHECK(speaker.control == 0x0C);
}

TEST_CASE("the AdLib plays several cues at once, and follows the saved choice") {
    const Adlib adlib;
    const Speaker speaker;
    MachineOnBus pc;
    const auto play_both = [] {
        sound::play(low);
        sound::play(high);
        tick();
    };
    sound::silence();
    play_both();
    CHECK(adlib.pitches() == std::vector{100, 900});
    CHECK(speaker.hertz() == 0);

    sound::silence();
    tick();
    CHECK(pc.last_line_of("sound speaker").starts_with("sound: speaker"));
    play_both();
    CHECK(adlib.pitches().empty());
    CHECK(speaker.hertz() == 900);

    REQUIRE(!saves::set_record("sound", as_bytes("?")));
    CHECK(pc.last_line_of("sound") == "sound: auto, on the AdLib (OPL2)");
}

TEST_CASE("a sound card is preferred, keeps the cues' time by its samples, and lets go of them for the AdLib") {
    struct WithCard : MachineOnBus {
        bool has_sound_card() override { return fitted; }
        void play_samples(SampleSource wanted) override { source = wanted; }
        int milliseconds_of_sound() const {
            int blocks = 0;
            for (Array<int16_t, 120> block{}; source(block);) ++blocks;
            return blocks * SoundCard::block_milliseconds;
        }

        bool fitted = true;
        SampleSource source = nullptr;
    };
    const Adlib adlib;
    WithCard pc;
    CHECK(pc.last_line_of("sound auto") == "sound: auto, on the simulated (digital)");
    sound::play(high);
    tick(20);
    CHECK(adlib.pitches().empty());
    CHECK(pc.milliseconds_of_sound() > high_notes[0].milliseconds);

    sound::sustain(low, 100);
    Array<int16_t, 120> block{};
    CHECK(pc.source(block));
    CHECK(pc.last_line_of("sound adlib") == "sound: adlib, on the AdLib (OPL2) (there is also digital sound)");
    sound::play(low);
    CHECK(pc.milliseconds_of_sound() == SoundCard::block_milliseconds);
    tick();
    CHECK(adlib.pitches() == std::vector{100});

    pc.run("sound digital");
    CHECK(saves::record("sound")[0] == 4);
    pc.fitted = false;
    CHECK(pc.last_line_of("sound").ends_with("AdLib (OPL2), as no Sound Blaster or HD Audio card was found"));
}

TEST_CASE("no order of cues, steps and ticks leaves a note stuck on the AdLib") {
    const Adlib adlib;
    const MachineOnBus pc;
    Array<Cue, 12> cues{};
    Random random(1);
    for (int at = 0; at < 12; ++at)
        cues[at] = {at < 6 ? tune.notes : high.notes, static_cast<Timbre>(at % 6), static_cast<uint8_t>(at % 4)};
    for (int round = 0; round < 200; ++round) {
        for (int move = 0; move < 30; ++move) {
            const Cue& cue = cues[random.below(cues.size())];
            switch (random.below(4)) {
                case 0: sound::play(cue); break;
                case 1: sound::sustain(cue, random.below(300)); break;
                case 2: sound::end_step(); break;
                default: tick();
            }
        }
        sound::end_step();
        sound::end_step();
        tick(17);
        REQUIRE(adlib.pitches().empty());
    }
}
