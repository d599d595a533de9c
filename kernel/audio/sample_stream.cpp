#include "kernel/audio/sample_stream.h"

#include "kernel/base/algorithm.h"

namespace {

using Format = SoundCard::Format;

constexpr size_t idle_blocks = 2000 / SoundCard::block_milliseconds;
constexpr size_t draining_blocks = 10;  // What a card may have read, but not yet sounded.
constexpr size_t feeds_to_shorten_lead = 200;

void fade(Span<int16_t> block, bool in) {
    const int length = static_cast<int>(block.size());
    for (int at = 0; at < length; ++at) block[at] = static_cast<int16_t>(block[at] * (in ? at : length - at) / length);
}

}  // namespace

void SampleStream::start(SoundCard& card, SampleSource source) {
    source_ = source;
    playing_ = queued_ = silent_blocks_ = 0;
    lead_ = max(lead_, lead_min);
    audible_ = false;
    finishing_ = false;
    history_ = {};
    card.start();
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    card_ = &card;
}

void SampleStream::stop() {
    SoundCard* card = card_;
    card_ = nullptr;
    if (card != nullptr) card->stop();
}

void SampleStream::feed() {
    if (!running()) return;
    const size_t played = clear_played();
    // An emulated card begins by filling its own buffer in one gulp, so nothing is written until after that.
    if (queued_ != 0) adjust_lead(played);
    else if (finishing_) return stop();
    else if (played == 0) return;

    if (played < queued_) {
        queued_ -= played;
    } else {  // It has just started, or has overtaken us and is playing silence. Begin again, clear of it.
        queued_ = lead_spare;
        audible_ = false;
    }
    for (; queued_ < lead_; ++queued_) write_block();
    if (silent_blocks_ >= (finishing_ ? lead_ + draining_blocks : idle_blocks)) stop();
}

void SampleStream::adjust_lead(size_t played) {
    if (played + lead_spare >= lead_) {
        lead_ = clamp(played + lead_spare, lead_min, ring_blocks() - 2);
        calm_feeds_ = 0;
    } else if (++calm_feeds_ % feeds_to_shorten_lead == 0 && lead_ > lead_min) {
        --lead_;
    }
}

// So that a card which is not fed in time finds silence, and not what it played on its last lap.
size_t SampleStream::clear_played() {
    const size_t now = card_->position() / SoundCard::block_bytes(card_->format) % ring_blocks();
    size_t played = 0;
    for (; playing_ != now; playing_ = (playing_ + 1) % ring_blocks(), ++played) card_->clear(ring_block(playing_));
    return played;
}

Span<uint8_t> SampleStream::ring_block(size_t index) const {
    const size_t bytes = SoundCard::block_bytes(card_->format);
    return card_->ring.subspan(index % ring_blocks() * bytes, bytes);
}

void SampleStream::write_block() {
    Array<int16_t, SoundCard::block_samples_max> samples{};
    const Span<int16_t> block(samples.data(), card_->format == Format::mono_8_bit_20_khz ? 100 : samples.size());
    const bool wanted = !finishing_;
    const bool sounded = (wanted || audible_) && source_(block);
    if (wanted != audible_) fade(block, wanted);
    audible_ = wanted;
    silent_blocks_ = sounded ? 0 : silent_blocks_ + 1;
    // The ring is silent already, but `history_` may hold the end of a sound.
    if (silent_blocks_ <= 1) encode(block, ring_block(playing_ + queued_).data());
}

void SampleStream::encode(Span<const int16_t> block, uint8_t* target) {
    if (card_->format == Format::mono_8_bit_20_khz) {
        for (const int16_t sample : block) *target++ = (sample + 0x8080) >> 8;
    } else if (card_->format == Format::mono_16_bit_24_khz) {
        __builtin_memcpy(target, block.data(), block.size() * sizeof(int16_t));
    } else {
        // Doubles the rate, by putting the point of a cubic curve between each two samples.
        auto* frame = reinterpret_cast<uint32_t*>(target);
        constexpr uint32_t both_sides = 0x10001;
        auto [before, left, right] = history_.items;
        for (const int after : block) {
            *frame++ = static_cast<uint16_t>(left) * both_sides;
            *frame++ = static_cast<uint16_t>((9 * (left + right) - before - after) >> 4) * both_sides;
            before = left;
            left = right;
            right = after;
        }
        history_ = {before, left, right};
    }
}
