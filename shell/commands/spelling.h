#pragma once

#include "shell/commands/command.h"

// Is offered the right words, and picks the one that a mistyped word was meant to be.
class Spelling : public Completions {
public:
    explicit Spelling(StringView typed) : typed_(typed) {}

    void offer(StringView word) override;

    // "unknown KIND 'typed'; did you mean 'word'?". If no word is close, `otherwise` follows the semicolon instead.
    Error unknown(StringView kind, StringView otherwise) const;

private:
    StringView typed_;
    FixedString<32> closest_;
    size_t closest_distance_ = SIZE_MAX;
};
