// 64-bit division out of the CPU's 64-by-32-bit one.
#pragma once

#include <stdint.h>

template <class T>
struct Division {
    T quotient;
    T remainder;
};

// `Step(high, low, divisor)` divides as the DIV instruction does, and so needs high < divisor.
template <auto Step>
[[gnu::always_inline]] inline Division<uint64_t> long_divide(uint64_t dividend, uint64_t divisor) {
    const uint32_t high = dividend >> 32;
    const uint32_t low = dividend;
    if (divisor >> 32 == 0) {
        const uint32_t narrow = divisor;
        const Division<uint32_t> upper = high < narrow ? Division<uint32_t>{0, high} : Step(0, high, narrow);
        const Division<uint32_t> lower = Step(upper.remainder, low, narrow);
        return {uint64_t{upper.quotient} << 32 | lower.quotient, lower.remainder};
    }

    // Dividing by the divisor's top 32 bits gives the quotient or one more.
    const int spare_bits = __builtin_clz(divisor >> 32);
    const uint32_t top = divisor << spare_bits >> 32;
    uint32_t quotient = Step(high >> 1, dividend >> 1, top).quotient >> (31 - spare_bits);
    if (quotient != 0) --quotient;
    const uint64_t remainder = dividend - quotient * divisor;
    if (remainder < divisor) return {quotient, remainder};
    return {uint64_t{quotient} + 1, remainder - divisor};
}

// Rounds towards zero, as C++ does.
template <auto Step>
[[gnu::always_inline]] inline Division<int64_t> long_divide_signed(int64_t dividend, int64_t divisor) {
    const auto negate_if = [](bool negate, uint64_t value) { return negate ? 0 - value : value; };
    const auto result = long_divide<Step>(negate_if(dividend < 0, dividend), negate_if(divisor < 0, divisor));
    return {static_cast<int64_t>(negate_if((dividend ^ divisor) < 0, result.quotient)),
            static_cast<int64_t>(negate_if(dividend < 0, result.remainder))};
}
