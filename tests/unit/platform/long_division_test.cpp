#include "kernel/x86/long_division.h"

#include "games/lib/random.h"
#include "tests/unit/support/test.h"

namespace {

int steps;

Division<uint32_t> div_instruction(uint32_t high, uint32_t low, uint32_t divisor) {
    ASSERT(high < divisor);  // The CPU would fault.
    ++steps;
    const uint64_t dividend = uint64_t{high} << 32 | low;
    return {static_cast<uint32_t>(dividend / divisor), static_cast<uint32_t>(dividend % divisor)};
}

// Of every length, and often next to a power of two.
uint64_t awkward_number(Random& random) {
    const uint64_t high = random.next();
    const uint64_t bits = random.next() % 3 == 0 ? UINT64_MAX : high << 32 | random.next();
    const uint64_t shortened = bits >> random.next() % 64;
    return shortened + random.next() % 3 - 1;
}

bool divides_correctly(uint64_t a, uint64_t b) {
    const auto plain = long_divide<div_instruction>(a, b);
    if (plain.quotient != a / b || plain.remainder != a % b) return false;
    const auto x = static_cast<int64_t>(a);
    const auto y = static_cast<int64_t>(b);
    if (x == INT64_MIN && y == -1) return true;
    const auto with_sign = long_divide_signed<div_instruction>(x, y);
    return with_sign.quotient == x / y && with_sign.remainder == x % y;
}

}  // namespace

SOAK_CASE("long division agrees with the host's") {
    Random random(1);
    for (int round = quick_or_soak(100'000, 20'000'000); round > 0; --round) {
        const uint64_t a = awkward_number(random);
        const uint64_t b = awkward_number(random);
        if (b == 0) continue;
        if (!divides_correctly(a, b) || !divides_correctly(0 - a, b) || !divides_correctly(a, 0 - b)) FAIL(a, " / ", b);
    }
}

TEST_CASE("a fixed-point division takes one DIV") {
    steps = 0;
    CHECK(long_divide_signed<div_instruction>(-(int64_t{300} << 32), 5 << 16).quotient == -(60 << 16));
    CHECK(steps == 1);
}
