#include "cabinet/records/range_coder.h"

namespace {

constexpr int learning_shift = 5;
constexpr int top_byte_shift = 24;

}  // namespace

RangeCoder RangeCoder::reading(Bytes bytes) {
    RangeCoder coder(ByteWriter({}), ByteReader(bytes, ByteOrder::big), true);
    coder.window_ = coder.reader_.u32();
    return coder;
}

bool RangeCoder::code(Odds& odds, bool yes) {
    const uint32_t split = low_ + ((high_ - low_) >> 16) * odds.of_yes;
    if (reads_) yes = window_ <= split;
    if (yes) {
        high_ = split;
        odds.of_yes += (UINT16_MAX - odds.of_yes) >> learning_shift;
    } else {
        low_ = split + 1;
        odds.of_yes -= odds.of_yes >> learning_shift;
    }
    // A byte on which both ends agree can no longer change.
    while ((low_ ^ high_) >> top_byte_shift == 0) {
        if (reads_) window_ = window_ << 8 | reader_.u8();
        else writer_.u8(low_ >> top_byte_shift);
        low_ <<= 8;
        high_ = high_ << 8 | 0xFF;
    }
    return yes;
}

ByteWriter RangeCoder::ended() const {
    ByteWriter writer = writer_;
    for (int shift = top_byte_shift; shift >= 0; shift -= 8) writer.u8(low_ >> shift);
    return writer;
}
