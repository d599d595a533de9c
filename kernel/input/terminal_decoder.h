// Turns the bytes that a terminal sends into keys and requests.
#pragma once

#include "kernel/base/fixed_string.h"
#include "kernel/base/queue.h"
#include "kernel/input/typed.h"

class TerminalDecoder {
public:
    // An application program command of ECMA-48: Esc _, the text, and Esc \. One that is too long is dropped.
    using Request = FixedString<204>;

    // Take every key with `next` before feeding another byte.
    void feed(uint8_t byte);
    // Call when the line has been quiet for a while: only that tells the Esc key from the start of a sequence.
    void fall_quiet();
    Optional<Typed> next() { return keys_.pop(); }
    // What the last byte completed, or nothing.
    StringView request() const { return state_ == State::after_request ? request_.view() : StringView(); }

private:
    enum class State : uint8_t { plain, after_escape, in_sequence, in_request, ending_request, after_request };

    void feed_plain(uint8_t byte);
    void feed_sequence(uint8_t byte);
    void feed_request(uint8_t byte);

    Queue<Typed, 2> keys_;
    Request request_;
    bool request_fits_ = true;
    State state_ = State::plain;
    uint8_t previous_ = 0;
    uint8_t number_ = 0;  // The sequence's first parameter.
    bool number_ended_ = false;
};
