// Packs yes-or-no answers into bytes, spending least on the likeliest. docs/formats.md gives the arithmetic.
#pragma once

#include "kernel/base/bytes.h"

// How often one question has lately been answered yes, out of 65,536.
struct Odds {
    uint16_t of_yes = 0x8000;
};

// One class both writes and reads, so that the questions need be asked in only one place.
class RangeCoder {
public:
    static RangeCoder writing(ByteWriter writer) { return {writer, ByteReader({}), false}; }
    static RangeCoder reading(Bytes bytes);

    // Writes `yes` and returns it, or ignores it and returns what is read. Either way the odds learn from it.
    bool code(Odds& odds, bool yes);

    // The writer, after the bytes that would end the answers here. More can still be coded.
    ByteWriter ended() const;
    bool ran_out() const { return !reader_.ok(); }

private:
    RangeCoder(ByteWriter writer, ByteReader reader, bool reads) : writer_(writer), reader_(reader), reads_(reads) {}

    ByteWriter writer_;
    ByteReader reader_;
    bool reads_;
    // Every answer narrows this range. The bytes, taken as one long number, lie within it.
    uint32_t low_ = 0;
    uint32_t high_ = UINT32_MAX;
    uint32_t window_ = 0;  // The four bytes being read.
};
