// Turns the bytes that a terminal sends into keys.
#pragma once

#include "kernel/base/queue.h"
#include "kernel/input/typed.h"

class TerminalDecoder {
public:
    // Take every key with `next` before feeding another byte.
    void feed(uint8_t byte);
    // Call when the line has been quiet for a while: only that tells the Esc key from the start of a sequence.
    void fall_quiet();
    Optional<Typed> next() { return keys_.pop(); }

private:
    enum class State : uint8_t { plain, after_escape, in_sequence };

    void feed_plain(uint8_t byte);
    void feed_sequence(uint8_t byte);

    Queue<Typed, 2> keys_;
    State state_ = State::plain;
    uint8_t previous_ = 0;
    uint8_t number_ = 0;  // The sequence's first parameter.
    bool number_ended_ = false;
};
