#include "kernel/audio/synthesiser.h"

#include <cmath>
#include <vector>

#include "games/lib/random.h"
#include "tests/unit/support/test.h"

namespace {

using Samples = std::vector<int>;

constexpr Timbre pitched_timbres[] = {Timbre::pure, Timbre::square, Timbre::bass, Timbre::buzz, Timbre::bell};

struct Player {
    Samples play_for(int milliseconds) {
        Samples samples;
        std::vector<int16_t> block(rate * SoundCard::block_milliseconds / 1000);
        for (; milliseconds > 0; milliseconds -= SoundCard::block_milliseconds) {
            synthesiser.follow(mixer);
            sounding = synthesiser.render(block);
            samples.insert(samples.end(), block.begin(), block.end());
        }
        return samples;
    }

    int rate = 24'000;
    Mixer mixer{};
    Synthesiser synthesiser{};
    bool sounding = false;
};

Samples note_of(Timbre timbre, int hertz, int milliseconds, int rate = 24'000) {
    const Note notes[] = {{static_cast<uint16_t>(hertz), 60'000}};
    const Cue cue{notes, timbre};
    Player player{rate};
    player.mixer.play(cue);
    return player.play_for(milliseconds);
}

// Through a Hann window.
double amplitude_at(const Samples& samples, double hertz, int rate = 24'000) {
    const auto count = static_cast<double>(samples.size());
    double real = 0;
    double imaginary = 0;
    double at = 0;
    for (const int sample : samples) {
        const double weighted = sample * (1 - std::cos(2 * M_PI * at / count));
        real += weighted * std::cos(2 * M_PI * hertz * at / rate);
        imaginary += weighted * std::sin(2 * M_PI * hertz * at / rate);
        ++at;
    }
    return 2 * std::hypot(real, imaginary) / count;
}

double rms(const Samples& samples) {
    double sum = 0;
    for (const int sample : samples) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

int peak(const Samples& samples) {
    int most = 0;
    for (const int sample : samples) most = max(most, abs(sample));
    return most;
}

}  // namespace

TEST_CASE("every timbre is in tune at both rates, down to a true bass") {
    for (const int rate : {20'000, 24'000})
        for (const Timbre timbre : pitched_timbres)
            for (const int hertz : {65, 440, 2637}) {
                const Samples samples = note_of(timbre, hertz, 300, rate);
                const double fundamental = amplitude_at(samples, hertz, rate);
                CHECK(fundamental > 4000);
                for (const int off : {-1, 1, hertz, 2 * hertz})
                    CHECK(amplitude_at(samples, hertz + off, rate) < fundamental);
            }
}

TEST_CASE("the timbres have their own harmonics") {
    const auto partial = [](Timbre timbre, double multiple) {
        const Samples samples = note_of(timbre, 200, 100);
        return amplitude_at(samples, 200 * multiple) / amplitude_at(samples, 200);
    };
    CHECK(partial(Timbre::pure, 2) + partial(Timbre::pure, 3) < 0.03);
    CHECK(partial(Timbre::square, 2) < 0.01);
    CHECK(partial(Timbre::square, 5) > 0.18);
    CHECK(partial(Timbre::buzz, 2) > 0.3);
    CHECK(partial(Timbre::bell, 2.76) > 0.1);
    CHECK(partial(Timbre::bass, 10) < partial(Timbre::buzz, 10) / 2);
}

TEST_CASE("harmonics that are too high for the rate fold back at least 40 dB down") {
    for (const Timbre timbre : pitched_timbres)
        for (const int hertz : {467, 1319, 2093}) {
            const Samples samples = note_of(timbre, hertz, 200);
            const double fundamental = amplitude_at(samples, hertz);
            for (int harmonic = 12'000 / hertz + 1; harmonic * hertz < 24'000; ++harmonic)
                if (std::fabs(24'000 - (harmonic + 2.76) * hertz) > 30)  // Not the bell's overtone.
                    CHECK(amplitude_at(samples, 24'000 - harmonic * hertz) < fundamental / 100);
        }
}

TEST_CASE("noise gathers round its pitch, and is about as loud at any") {
    for (const int hertz : {60, 300, 1500}) {
        const Samples samples = note_of(Timbre::noise, hertz, 500);
        const auto near = [&](double centre) {
            double sum = 0;
            for (int step = -6; step <= 6; ++step) sum += amplitude_at(samples, centre * (1 + step * 0.04));
            return sum;
        };
        CHECK(near(hertz) > 4 * near(hertz * 5));
        CHECK(rms(samples) > 4000);
        CHECK(rms(samples) < 9000);
    }
}

TEST_CASE("an explosion dies away, and an engine does not") {
    constexpr Note notes[] = {{900, 300}, {900, 300}};
    const Cue cue{notes, Timbre::noise};
    for (const bool sustained : {false, true}) {
        Player player;
        sustained ? player.mixer.sustain(cue, 100) : player.mixer.play(cue);
        const double early = rms(player.play_for(200));
        player.play_for(300);
        CHECK((rms(player.play_for(100)) > early / 2) == sustained);
    }
}

TEST_CASE("no order of starts, ends, steals and silences clicks") {
    // Low sines move slowly, so any jump shows: together they can move 26,000 × 2π × 60 ÷ 24,000 = 408 in a sample.
    constexpr int step_max = 408 + 2 * Synthesiser::ceiling / 120;  // And their levels ramp.
    constexpr Note notes[] = {{60, 35}, {0, 10}, {47, 60, 30}};
    Array<Cue, 10> cues{};
    cues.fill({notes, Timbre::pure});
    Player player;
    Random random(1);
    int last = 0;
    int loudest = 0;
    for (int move = 0; move < 3000; ++move) {
        if (random.below(2) == 0) player.mixer.play(cues[random.below(cues.size())]);
        if (random.below(40) == 0) {
            player.mixer.silence();
            player.synthesiser.damp();
        }
        for (const int sample : player.play_for(5)) {
            if (abs(sample - last) > step_max) FAIL(move);
            loudest = max(loudest, last = sample);
        }
    }
    CHECK(loudest > 20'000);
}

TEST_CASE("any six cues together stay under the ceiling, and end in exact silence") {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        Player player;
        Array<Note, Mixer::voices_max> notes{};
        Array<Cue, Mixer::voices_max> cues{};
        const auto any_hertz = [&] { return static_cast<uint16_t>(1 + random.below(2 << random.below(15))); };
        for (size_t at = 0; at < cues.size(); ++at) {
            notes[at] = round < 6 ? Note{100, 100} : Note{any_hertz(), 100, any_hertz()};
            cues[at] = {{&notes[at], 1}, static_cast<Timbre>(round < 6 ? round : random.below(6)), 0, 255};
            player.mixer.play(cues[at]);
        }
        CHECK(peak(player.play_for(100)) <= Synthesiser::ceiling);
        if (round % 2 == 0) {
            player.play_for(600);
        } else {
            player.synthesiser.damp();
            player.play_for(5);
        }
        CHECK(peak(player.play_for(5)) == 0);
        CHECK_FALSE(player.sounding);
    }
}
