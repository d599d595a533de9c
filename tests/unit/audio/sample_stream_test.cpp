#include "kernel/audio/sample_stream.h"

#include <vector>

#include "kernel/base/algorithm.h"
#include "tests/unit/support/test.h"

namespace {

using Format = SoundCard::Format;

constexpr int level = 12'800;
bool sounding;

bool steady(Span<int16_t> block) {
    for (int16_t& sample : block) sample = sounding ? level : 0;
    return sounding;
}

struct Card final : SoundCard {
    explicit Card(Format wanted = Format::mono_16_bit_24_khz) : memory(24 * block_bytes(wanted), 0x55) {
        format = wanted;
        ring = memory;
        sounding = true;
        stream.start(*this, steady);
    }

    void start() override {
        clear(ring);
        at = 0;
        running = true;
    }
    void stop() override { running = false; }
    size_t position() override { return at; }

    void play(int milliseconds) {
        const size_t width = format == Format::mono_8_bit_20_khz ? 1 : 2;
        for (size_t left = block_bytes(format) * milliseconds / block_milliseconds; running && left > 0;
             left -= width) {
            heard.push_back(width == 1 ? (ring[at] - 128) * 256 : static_cast<int16_t>(ring[at] | ring[at + 1] << 8));
            at = (at + width) % ring.size();
        }
    }

    void play_and_feed(int times, int milliseconds = 10) {
        for (; times > 0; --times) {
            play(milliseconds);
            stream.feed();
        }
    }

    bool was_steady() const {
        return !heard.empty() && count_if(heard, [](int sample) { return sample != level; }) == 0;
    }

    int biggest_step() const {
        int most = 0;
        for (size_t next = 1; next < heard.size(); ++next) most = max(most, abs(heard[next] - heard[next - 1]));
        return most;
    }

    std::vector<uint8_t> memory;
    SampleStream stream;
    size_t at = 0;
    bool running = false;
    std::vector<int> heard;
};

}  // namespace

TEST_CASE("in every format a sound fades in, goes round the ring unbroken, and fades out before the card stops") {
    for (const Format format : {Format::mono_8_bit_20_khz, Format::mono_16_bit_24_khz, Format::stereo_16_bit_48_khz}) {
        Card card(format);
        card.play_and_feed(5, 11);
        CHECK(card.heard.front() == 0);
        CHECK(card.heard.back() == level);
        card.play_and_feed(50, 11);
        card.stream.finish();
        card.play_and_feed(12);
        CHECK_FALSE(card.running);
        CHECK(card.heard.back() == 0);
        CHECK(card.biggest_step() <= 256);
    }
}

TEST_CASE("a card that begins with a gulp does not cut the first sound") {
    Card card;
    card.stream.feed();
    card.play(50);
    card.play_and_feed(10);
    CHECK(card.heard.back() == level);
    CHECK(card.biggest_step() <= 256);
}

TEST_CASE("the card stops by itself after two seconds of silence, and at once if asked then") {
    Card card;
    card.play_and_feed(300);
    sounding = false;
    card.play_and_feed(190);
    CHECK(card.running);
    SUBCASE("by itself") { card.play_and_feed(20); }
    SUBCASE("when asked") {
        card.stream.finish();
        card.stream.feed();
    }
    CHECK_FALSE(card.running);
    CHECK_FALSE(card.stream.running());
}

TEST_CASE("a card that overtakes the stream finds silence, and one that reads in big steps gets a longer lead") {
    Card card;
    card.play_and_feed(50);
    card.play(45);
    card.heard.clear();
    card.play(25);
    CHECK(card.heard == std::vector<int>(card.heard.size()));

    card.stream.feed();
    card.play_and_feed(2, 70);
    card.heard.clear();
    card.play_and_feed(20, 70);
    CHECK(card.was_steady());

    // The delay comes down again.
    card.play_and_feed(3000);
    sounding = false;
    card.play_and_feed(5);
    CHECK(card.heard.back() == 0);
}
