// Reads the inputs of a recording in format 1, which Phosphor 1.0.0 saved.
#pragma once

#include "cabinet/bindings.h"

class InputTokens {
public:
    explicit InputTokens(Bytes inputs) : reader_(inputs) {}

    // Nothing after the last frame.
    Optional<Players> next();

private:
    void obey(uint8_t token);

    ByteReader reader_;
    Players players_{};
    int run_ = 0;
};
