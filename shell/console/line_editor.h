#pragma once

#include "kernel/base/fixed_string.h"
#include "kernel/input/typed.h"

constexpr size_t line_length_max = 200;  // A line that would be longer is marked, so that nobody runs half of it.
using Line = FixedString<line_length_max>;

// The line being typed, and the keys that change it.
class LineEditor {
public:
    void handle(Typed typed);
    void insert(char character);
    void replace(StringView text);
    // Removes the characters just before the cursor.
    void rub_out(size_t count);

    StringView text() const { return text_; }
    size_t cursor() const { return cursor_; }
    // Whether characters were turned away since the line was last shortened.
    bool overflowed() const { return overflowed_; }

private:
    void erase(size_t start, size_t end);
    size_t word_start() const;

    Line text_;
    size_t cursor_ = 0;
    bool overflowed_ = false;
};
