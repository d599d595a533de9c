#include "kernel/audio/oscillators.h"

#include "kernel/base/algorithm.h"
#include "kernel/base/square_root.h"

namespace {

constexpr int peak_bits = 14;
constexpr int peak = 1 << peak_bits;

class Level {
public:
    Level(Ramp ramp, size_t samples)
        : level_(ramp.from << 8), step_((ramp.to - ramp.from) * 256 / static_cast<int>(samples)) {}

    int next() { return (level_ += step_) >> 8; }

private:
    int level_;
    int step_;
};

void mix(int16_t& sample, int value) { sample = static_cast<int16_t>(sample + value); }

// `x` runs between the peaks, with eight more bits.
[[gnu::noinline]] void add_edge(Span<int16_t> run, int x, int x_step, Level& shared_level) {
    Level level = shared_level;  // A copy can stay in registers.
    for (int16_t& sample : run) {
        const int along = x >> 8;
        const int curved = along * (3 * peak - (along * along >> peak_bits)) >> (peak_bits + 1);
        mix(sample, curved * level.next() >> peak_bits);
        x += x_step;
    }
    shared_level = level;
}

}  // namespace

// A period is a climb, a flat top, a fall and a flat bottom. Each is done in one run, so that no sample needs a test.
void Oscillator::add_to(Span<int16_t> block, uint32_t step, Ramp ramp, uint32_t edge, bool saw) {
    constexpr uint32_t edge_samples_min = 4;
    const uint32_t climb = min(max(edge, (step >> 16) * edge_samples_min), period / 2);
    const uint32_t turn = saw ? climb : period / 2;
    const uint32_t fall = saw ? period - climb : climb;
    Level level(ramp, block.size());
    for (size_t done = 0; done < block.size();) {
        const uint32_t at = phase_ >> 16;
        const int direction = at < turn ? 1 : -1;
        const uint32_t start = at < turn ? 0 : turn;
        const uint32_t length = at < turn ? climb : fall;
        const bool on_edge = at - start < length;
        const uint32_t end = on_edge ? start + length : at < turn ? turn : period;
        const size_t count = min<size_t>(((end << 16) - phase_ - 1) / step + 1, block.size() - done);
        const Span<int16_t> run(block.data() + done, count);
        if (on_edge) {
            const uint32_t slope = (2 * peak << 8) / length;
            add_edge(run, direction * (static_cast<int>((at - start) * slope) - (peak << 8)),
                     direction * static_cast<int>((step >> 8) * slope >> 8), level);
        } else {
            for (int16_t& sample : run) mix(sample, direction * level.next());
        }
        phase_ += count * step;
        done += count;
    }
}

void Noise::add_to(Span<int16_t> block, uint32_t step, Ramp ramp) {
    constexpr uint32_t feedback_taps = 0x04C11DB7;  // CRC-32's, which go through every state but zero.
    // 2 pi times the pitch over the rate, out of 4,096. The filter is stable up to there.
    const int tuning = clamp(static_cast<int>((step >> 16) * 25736 >> 16), 16, 4096);
    // A narrower filter passes less, so it is driven harder.
    const int drive = static_cast<int>(710'000 / square_root(tuning * 4));
    Level level(ramp, block.size());
    uint32_t random = random_;
    int low = low_pass_;
    int band = band_pass_;
    for (int16_t& sample : block) {
        const int32_t coin = static_cast<int32_t>(random) >> 31;  // All ones or none, from a shift register.
        random = random << 1 ^ (coin & feedback_taps);
        low += band * tuning >> 12;
        band += ((drive ^ coin) - low - band + (band >> 2)) * tuning >> 12;
        int value = low + (band >> 1);
        if (static_cast<uint32_t>(value + peak) > 2 * peak) [[unlikely]]
            value = value < 0 ? -peak : peak;
        mix(sample, value * level.next() >> peak_bits);
    }
    random_ = random;
    low_pass_ = low;
    band_pass_ = band;
}
