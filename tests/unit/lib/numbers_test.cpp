// Fixed point, trigonometry and random numbers, against double precision.
#include <cmath>
#include <initializer_list>

#include "games/lib/digest.h"
#include "games/lib/random.h"
#include "games/lib/vec2.h"
#include "kernel/base/array.h"
#include "tests/unit/support/test.h"

namespace {

constexpr double last_bit = 1.0 / Fixed::one;
constexpr double radians_a_step = M_PI / half_turn;

double real(Fixed value) { return value.raw() * last_bit; }

// Of any size from nothing to the most that `bits` can hold.
int32_t any_size(Random& random, int bits) {
    const int shift = random.between(32 - bits, 31);
    return static_cast<int32_t>(random.next()) >> shift;
}

}  // namespace

TEST_CASE("fixed-point products, quotients and rounding are right to the last bit") {
    CHECK(Fixed(-0.5).raw() == -Fixed::one / 2);
    CHECK(Fixed(3) * 0.5 == Fixed(1.5));
    Random random(1);
    for (int round = 0; round < 20'000; ++round) {
        const Fixed a = Fixed::from_raw(any_size(random, 24));
        const Fixed b = Fixed::from_raw(any_size(random, 24));
        REQUIRE(std::fabs(real(a * b) - real(a) * real(b)) < last_bit);
        if (abs(b) > 0.01) REQUIRE(std::fabs(real(a / b) - real(a) / real(b)) < last_bit);
        REQUIRE(a.floor() == std::floor(real(a)));
        REQUIRE(a.round() == std::floor(real(a) + 0.5));
    }
}

TEST_CASE("square roots round down, and lengths are good to one part in 32,768") {
    for (uint32_t root = 1; root <= UINT16_MAX; ++root)
        if (square_root(root * root) != root || square_root(root * root - 1) != root - 1) FAIL(root);
    CHECK(square_root(UINT32_MAX) == UINT16_MAX);
    Random random(2);
    for (int round = 0; round < 20'000; ++round) {
        const Vec2 vector{Fixed::from_raw(any_size(random, 31)), Fixed::from_raw(any_size(random, 31))};
        const double length = std::hypot(real(vector.x), real(vector.y));
        REQUIRE(std::fabs(real(vector.length()) - length) <= length / 32768 + last_bit);
    }
}

TEST_CASE("every sine and cosine is within 0.0001, and exact on the axes") {
    for (int angle = 0; angle <= UINT16_MAX; ++angle) {
        const double error = max(std::fabs(real(sine(angle)) - std::sin(angle * radians_a_step)),
                                 std::fabs(real(cosine(angle)) - std::cos(angle * radians_a_step)));
        if (error > (angle % quarter_turn == 0 ? 1e-9 : 1e-4)) FAIL(angle);
    }
}

TEST_CASE("a vector is scaled by a literal fraction, and a list is digested item by item") {
    CHECK(Vec2{8, 4} * 0.25 == Vec2{2, 1});
    CHECK(Vec2{8, 4} / 0.5 == Vec2{16, 8});
    CHECK(Digest().add(Array<Point, 2>{{{1, 2}, {3, 4}}}).value() == Digest().add(1, 2, 3, 4).value());
}

TEST_CASE("the angle of a vector of any size is within two steps") {
    CHECK(angle_of(0, 0) == 0);
    CHECK(angle_of(INT32_MIN, INT32_MIN) == degrees(225));
    CHECK(turn_between(degrees(10), degrees(-20)) == -degrees(30));
    Random random(3);
    for (int round = 0; round < 20'000; ++round) {
        const int32_t x = any_size(random, 32);
        const int32_t y = any_size(random, 32);
        const double steps = std::atan2(y, x) / radians_a_step;
        REQUIRE(std::fabs(std::remainder(angle_of(x, y) - steps, 2 * half_turn)) <= 2);
    }
}

TEST_CASE("random pairs are evenly spread, from one seed and from neighbouring seeds") {
    constexpr int sides = 7;
    constexpr int pairs = sides * sides;
    constexpr int each = 1000;
    for (const bool one_seed : {true, false}) {
        Array<int, pairs> counts{};
        Random random(0);
        for (int round = 0; round < pairs * each; ++round) {
            const int first = one_seed ? random.below(sides) : Random(2 * round).below(sides);
            const int second = (one_seed ? random.between(-3, 3) : Random(2 * round + 1).between(-3, 3)) + 3;
            ++counts[first * sides + second];
        }
        double chi_squared = 0;
        for (const int count : counts) chi_squared += std::pow(count - each, 2) / each;
        CHECK(chi_squared < 84);  // Chance passes this once in a thousand, with 48 degrees of freedom.
    }
}
