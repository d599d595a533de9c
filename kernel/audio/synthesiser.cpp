#include "kernel/audio/synthesiser.h"

#include "kernel/base/algorithm.h"

namespace {

struct Character {
    int16_t level;
    // These are in 256ths.
    uint8_t lasting;      // Of the level, once the strike has worn off.
    uint8_t decay;        // Of the freshness, lost in each block.
    uint8_t release;      // Of the gain, lost in each block after the note.
    uint8_t struck_edge;  // Of the period.
    uint8_t lasting_edge;
    bool saw;
};

// In the order of Timbre.
constexpr Array<Character, 6> characters{{
    {10000, 210, 10, 100, 128, 128, false},  // pure
    {7500, 170, 10, 100, 1, 8, false},       // square
    {16000, 140, 14, 56, 5, 44, true},       // bass: bright at first, like a plucked string.
    {10000, 190, 10, 100, 1, 4, true},       // buzz
    {12000, 0, 6, 14, 128, 128, false},      // bell: with an overtone that dies first.
    {21000, 190, 20, 64, 0, 0, false},       // noise
}};

const Character& character_of(Timbre timbre) { return characters[static_cast<size_t>(timbre)]; }

}  // namespace

void Synthesiser::follow(Mixer& mixer) {
    for (int number = 0; number < Mixer::voices_max; ++number) {
        Voice& voice = voices_[number];
        const Tone tone = mixer.tone(number);
        if (tone.hertz != 0) {
            if (tone.struck || !voice.held) {
                voice.replaced = voice.wave;
                voice.wave = {.timbre = tone.timbre, .freshness = full, .noise = Noise(++strikes_ * 0x9E3779B9)};
            }
            voice.wave.hertz = tone.hertz;
            // An explosion dies away over its whole length.
            const int percent = tone.timbre == Timbre::noise ? 10 + mixer.percent_left(number) * 9 / 10 : 100;
            voice.gain = min(tone.volume, 100) * percent * full / (100 * 100);
        }
        voice.held = tone.hertz != 0;
    }
    mixer.mark_heard();
    mixer.advance(SoundCard::block_milliseconds);
}

void Synthesiser::damp() {
    for (Voice& voice : voices_) {
        voice.gain = 0;
        voice.held = false;
    }
}

int Synthesiser::next_level(Voice& voice) {
    Wave& wave = voice.wave;
    const Character& character = character_of(wave.timbre);
    if (!voice.held) voice.gain = voice.gain * (256 - character.release) >> 8;
    const int envelope = (character.lasting * full + (256 - character.lasting) * wave.freshness) >> 8;
    wave.freshness = wave.freshness * (256 - character.decay) >> 8;
    return character.level * envelope / full * voice.gain / full;
}

bool Synthesiser::render(Span<int16_t> block) {
    __builtin_memset(block.data(), 0, block.size() * sizeof(int16_t));
    Array<int, Mixer::voices_max> levels{};
    int total = 0;
    for (size_t number = 0; number < levels.size(); ++number) total += levels[number] = next_level(voices_[number]);

    constexpr int total_max = ceiling - 64;  // Each wave's rounding may add a little.
    bool sounded = false;
    for (size_t number = 0; number < levels.size(); ++number) {
        Voice& voice = voices_[number];
        const int level = total > total_max ? levels[number] * total_max / total : levels[number];
        sounded = sounded || (level | voice.wave.level | voice.replaced.level) != 0;
        add(voice.replaced, 0, block);
        add(voice.wave, level, block);
    }
    return sounded;
}

void Synthesiser::add(Wave& wave, int level, Span<int16_t> block) {
    if (level == 0 && wave.level == 0) return;
    const uint32_t rate = block.size() * (1000 / SoundCard::block_milliseconds);
    const uint32_t step = min<uint32_t>(wave.hertz, rate * 2 / 5) * (UINT32_MAX / rate);
    // A struck bar's first overtone is at 2.76 times its pitch. It takes its share out of the level.
    const bool rings = wave.timbre == Timbre::bell && step < UINT32_MAX / 7;
    const int share = rings ? wave.freshness * wave.freshness / full * wave.freshness / full : 0;
    const Ramp overtone{wave.overtone_level, level * share / (3 * full)};
    const Ramp rest{wave.level - overtone.from, level - overtone.to};
    wave.level = level;
    wave.overtone_level = overtone.to;
    if (wave.timbre == Timbre::noise) return wave.noise.add_to(block, step, rest);

    if (overtone.from != 0 || overtone.to != 0) wave.overtone.add_to(block, step / 25 * 69, overtone);
    const Character& character = character_of(wave.timbre);
    const int edge = character.lasting_edge * full - (character.lasting_edge - character.struck_edge) * wave.freshness;
    wave.oscillator.add_to(block, step, rest, edge / (256 * full / Oscillator::period), character.saw);
}
