#include "cabinet/screens/rewinder.h"

Rewinder::Rewinder(RunningGame& running, const Recording& recording)
    : running_(running),
      recording_(recording),
      playback_(recording),
      room_(running.spare_memory().size() / (running.memory().size() + sizeof playback_)) {}

Span<uint8_t> Rewinder::copy_at(uint32_t number) const {
    const size_t size = running_.memory().size() + sizeof playback_;
    return running_.spare_memory().subspan(number % room_ * size, size);
}

bool Rewinder::step() {
    if (room_ != 0 && frame_ == end_ * frames_between_copies) {
        const Span<uint8_t> copy = copy_at(end_++);
        __builtin_memcpy(copy.data(), &playback_, sizeof playback_);
        __builtin_memcpy(copy.data() + sizeof playback_, running_.memory().data(), running_.memory().size());
        oldest_ = max(oldest_ + room_, end_) - room_;
    }
    const Optional<Players> players = playback_.next();
    if (!players) return false;
    running_.step(*players);
    ++frame_;
    return true;
}

void Rewinder::go_back_before(uint32_t frame) {
    const uint32_t number = frame / frames_between_copies;
    running_.restart();
    if (number < oldest_ || number >= end_) {
        playback_ = Playback(recording_);
        frame_ = oldest_ = end_ = 0;
        return;
    }
    const Span<uint8_t> copy = copy_at(number);
    __builtin_memcpy(&playback_, copy.data(), sizeof playback_);
    __builtin_memcpy(running_.memory().data(), copy.data() + sizeof playback_, running_.memory().size());
    frame_ = number * frames_between_copies;
}
