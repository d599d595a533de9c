// Pictures for Canvas::sprite. The canvas remembers a sprite by its address, so it must be a constant
// or part of the game's state, never a local variable.
#pragma once

#include "kernel/display/item.h"

constexpr int sprite_height_max = 2048;  // So that, at any scale, its edges fit an Item.

// Tells one picture of a sprite from the next. All the changes between two drawings count as one, assignments
// included, or the right number of them would bring the count back to where it was.
class SpriteVersion {
public:
    constexpr SpriteVersion() = default;
    constexpr SpriteVersion(const SpriteVersion&) = default;
    constexpr SpriteVersion& operator=(const SpriteVersion& /*replaced*/) {
        advance();
        return *this;
    }

    constexpr void advance() {
        if (__builtin_is_constant_evaluated() || !drawn_) return;
        changes_ = changes_ == number_max - 1 ? 0 : changes_ + 1;
        drawn_ = false;
    }
    constexpr uint16_t number() const {
        if (!__builtin_is_constant_evaluated()) drawn_ = true;
        return changes_ + 1;
    }

private:
    static constexpr int number_max = 4095;

    uint16_t changes_ = 0;
    mutable bool drawn_ = false;
};

// A constant 1-bit picture, written as rows of text in which '#' is lit.
template <int Width, int Height>
class Bitmap {
    static_assert(Width <= strip_width, "A Bitmap is at most 32 pixels wide: use several, or a Pixmap.");
    static_assert(Height <= sprite_height_max, "A sprite is at most 2,048 pixels high.");

public:
    static constexpr int width = Width;
    static constexpr int height = Height;

    constexpr Bitmap(const char* const (&art)[Height]) {
        for (int y = 0; y < Height; ++y) {
            ASSERT(__builtin_strlen(art[y]) == Width);
            for (int x = 0; x < Width; ++x)
                if (art[y][x] == '#') rows_[y] |= leftmost_pixel >> x;
        }
    }

    // False outside the picture.
    constexpr bool lit(int x, int y) const { return inside(x, y) && (rows_[y] & leftmost_pixel >> x) != 0; }
    constexpr SpriteView<uint32_t> view() const { return {rows_.data(), Width, Height, 0}; }

protected:
    static constexpr bool inside(int x, int y) { return x >= 0 && x < Width && y >= 0 && y < Height; }

    Array<uint32_t, Height> rows_{};
};

// A 1-bit picture that a game may change, such as a bunker.
template <int Width, int Height>
class EditableBitmap : private Bitmap<Width, Height> {
    using Base = Bitmap<Width, Height>;

public:
    using Base::height, Base::lit, Base::width;

    constexpr EditableBitmap(const Base& original) : Base(original) {}

    // Does nothing outside the picture.
    constexpr void set(int x, int y, bool light) {
        if (!Base::inside(x, y) || lit(x, y) == light) return;
        this->rows_[y] ^= leftmost_pixel >> x;
        version_.advance();
    }

    constexpr SpriteView<uint32_t> view() const { return {this->rows_.data(), Width, Height, version_.number()}; }

private:
    SpriteVersion version_;
};

// A colour picture in which black is transparent.
template <int Width, int Height>
class Pixmap {
    static_assert(Height <= sprite_height_max, "A sprite is at most 2,048 pixels high.");

public:
    static constexpr int width = Width;
    static constexpr int height = Height;

    constexpr Colour at(int x, int y) const { return rows_[row_of(x, y)].colours[column_of(x)]; }

    constexpr void set(int x, int y, Colour colour) {
        const uint32_t pixel = leftmost_pixel >> column_of(x);
        ColourRow& row = rows_[row_of(x, y)];
        row.lit = colour == Colour::black ? row.lit & ~pixel : row.lit | pixel;
        row.colours[column_of(x)] = colour;
        version_.advance();
    }

    // Quicker than 32 calls of set. Its `lit` must agree with its colours.
    constexpr void set_row(int strip, int y, const ColourRow& row) {
        ASSERT(y < Height);
        rows_[strip * Height + y] = row;
        version_.advance();
    }

    constexpr SpriteView<ColourRow> view() const { return {rows_.data(), Width, Height, version_.number()}; }

private:
    static constexpr int strips = (Width + strip_width - 1) / strip_width;
    static constexpr size_t row_of(size_t x, size_t y) { return x / strip_width * Height + y; }
    static constexpr size_t column_of(size_t x) { return x % strip_width; }

    Array<ColourRow, strips * Height> rows_{};
    SpriteVersion version_;
};
