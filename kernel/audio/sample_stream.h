// Keeps a card's ring filled a little ahead of where it is playing. It goes by the card's position and needs none of
// its interrupts: any timer of about 100 Hz will do.
#pragma once

#include "kernel/audio/sound_card.h"
#include "kernel/base/array.h"

class SampleStream {
public:
    // Only while it is not running.
    void start(SoundCard& card, SampleSource source);
    // At once. `feed` must not interrupt it.
    void stop();

    // Stops the card by itself after two seconds of silence.
    void feed();
    // Makes `feed` fade the sound out, and stop the card as soon as that has been heard.
    void finish() { finishing_ = true; }
    static constexpr uint32_t finish_ticks_max = 30;  // If that takes longer, the card has stalled.
    bool running() const { return card_ != nullptr; }

private:
    // In blocks. The lead is the delay before a sound is heard, so it grows only while the card reads in big steps.
    static constexpr size_t lead_min = 8;
    static constexpr size_t lead_spare = 5;

    void adjust_lead(size_t played);
    size_t clear_played();
    void write_block();
    void encode(Span<const int16_t> block, uint8_t* target);
    size_t ring_blocks() const { return card_->ring.size() / SoundCard::block_bytes(card_->format); }
    Span<uint8_t> ring_block(size_t index) const;

    SoundCard* volatile card_ = nullptr;
    SampleSource source_ = nullptr;
    size_t playing_ = 0;  // The block that the card is in.
    size_t queued_ = 0;   // From that one on.
    size_t lead_ = 0;
    size_t calm_feeds_ = 0;
    size_t silent_blocks_ = 0;  // The last that were written.
    bool audible_ = false;      // Not before the fade in, or after the fade out.
    volatile bool finishing_ = false;
    Array<int, 3> history_{};
};
