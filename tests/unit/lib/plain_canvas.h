#pragma once

#include "tests/unit/support/test_screen.h"

// The same calls as a Canvas, done the obvious way: a pixel at a time into a cleared buffer.
class PlainCanvas {
public:
    explicit PlainCanvas(TestScreen::Card card) : card_(card), pixels_(card.pitch * card.height) {}

    const std::vector<uint8_t>& pixels() const { return pixels_; }
    bool matches(TestScreen& screen) const {
        return __builtin_memcmp(pixels_.data(), screen.memory().data(), pixels_.size()) == 0;
    }

    void fill(Rect rect, Colour colour) {
        rect = rect.intersection(Canvas::area);
        if (rect.empty()) return;
        const Point first = shrunk({rect.x, rect.y});
        const Point size = shrunk({rect.right(), rect.bottom()}) - first;
        block({first.x, first.y, max(size.x, 1), max(size.y, 1)}, colour);
    }

    void dot(Point at, Colour colour, int size) { fill({at.x - size / 2, at.y - size / 2, size, size}, colour); }

    void line(Point from, Point to, Colour colour) {
        if (!clip_line(Canvas::area, from, to)) return;
        from = shrunk(from);
        to = shrunk(to);
        if (abs(to.x - from.x) > abs(to.y - from.y) ? from.x > to.x : from.y > to.y) exchange_values(from, to);
        const Point span = to - from;
        const int steps = max(abs(span.x), abs(span.y));
        const auto part = [&](int length, int step) {
            return sign(length) * ((2 * step * abs(length) + steps) / max(2 * steps, 1));
        };
        for (int step = 0; step <= steps; ++step)
            block({from.x + part(span.x, step), from.y + part(span.y, step), 1, 1}, colour);
    }

    void polyline(Span<const Offset> points, Point at, Colour colour) {
        for (const Offset* to = points.begin() + 1; to != points.end(); ++to)
            line(at + Point{to[-1].x, to[-1].y}, at + Point{to->x, to->y}, colour);
    }
    void figure(Span<const Offset> points, Point at, Colour colour) { polyline(points, at, colour); }

    void circle(Point centre, int radius, Colour colour) { round(centre, radius, colour, true); }
    void disc(Point centre, int radius, Colour colour) { round(centre, radius, colour, false); }

    // A pixel is inside if an odd number of sides pass to the left of its middle, or through it.
    void polygon(Span<const Point> corners, Colour colour) {
        std::vector<Point> placed;
        Rect box;
        for (const Point corner : corners) {
            placed.push_back(shrunk(corner));
            const Rect pixel{placed.back().x, placed.back().y, 1, 1};
            box = box.empty() ? pixel : box.joined(pixel);
        }
        paint_where(box, colour, [&](int x, int y) {
            bool inside = false;
            const Point* last = &placed.back();
            for (const Point *next = placed.data(), *end = last + 1; next != end; last = next++) {
                if ((last->y > y) == (next->y > y)) continue;
                const double side = last->x + (y + 0.5 - last->y) * (next->x - last->x) / (next->y - last->y);
                if (side <= x + 0.5) inside = !inside;
            }
            return inside;
        });
    }
    void polygon(Span<const Offset> corners, Point at, Colour colour) {
        std::vector<Point> points;
        for (const Offset corner : corners) points.push_back(at + Point{corner.x, corner.y});
        polygon(points, colour);
    }

    template <class AnyBitmap>
    void sprite(const AnyBitmap& bitmap, Point centre, Colour colour, int scale) {
        scale = shrunk_scale(scale);
        const Point corner = shrunk(centre) - Point{bitmap.width * scale / 2, bitmap.height * scale / 2};
        for (int y = 0; y < bitmap.height; ++y)
            for (int x = 0; x < bitmap.width; ++x)
                if (bitmap.lit(x, y)) block({corner.x + x * scale, corner.y + y * scale, scale, scale}, colour);
    }

    template <int Width, int Height>
    void sprite(const Pixmap<Width, Height>& pixmap, Point centre) {
        const Point corner = shrunk(centre) - Point{Width / 2, Height / 2};
        for (int y = 0; y < Height; ++y)
            for (int x = 0; x < Width; ++x)
                if (pixmap.at(x, y) != Colour::black) block({corner.x + x, corner.y + y, 1, 1}, pixmap.at(x, y));
    }

    void text(StringView text, Point at, Colour colour, int scale) {
        scale = shrunk_scale(scale);
        at = shrunk(at);
        for (int x = 0; x < int(text.size()) * Font::width; ++x)
            for (int y = 0; y < Font::height; ++y)
                if (test_font().glyphs[uint8_t(text[x / 8])][y] & 0x80 >> x % 8)
                    block({at.x + x * scale, at.y + y * scale, scale, scale}, colour);
    }

private:
    int shrunk(int units) const { return card_.width == Canvas::width ? units : int(units * int64_t{52429} >> 16); }
    Point shrunk(Point point) const { return {shrunk(point.x), shrunk(point.y)}; }
    int shrunk_scale(int scale) const { return max(shrunk(scale), 1); }

    void round(Point centre, int radius, Colour colour, bool hollow) {
        centre = shrunk(centre);
        radius = shrunk(radius);
        const auto inside = [&](int x, int y) {
            return (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y) < (radius + 0.5) * (radius + 0.5);
        };
        paint_where({centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1}, colour, [&](int x, int y) {
            return inside(x, y) &&
                   !(hollow && inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1));
        });
    }

    void paint_where(Rect box, Colour colour, auto covers) {
        box = box.intersection({0, 0, card_.width, card_.height});
        for (int y = box.y, bottom = box.bottom(), right = box.right(); y < bottom; ++y)
            for (int x = box.x; x < right; ++x)
                if (covers(x, y)) pixels_[y * card_.pitch + x] = uint8_t(colour);
    }

    void block(Rect rect, Colour colour) {
        rect = rect.intersection({0, 0, card_.width, card_.height});
        for (int y = rect.y; y < rect.bottom() && rect.width > 0; ++y)
            __builtin_memset(&pixels_[y * card_.pitch + rect.x], int(colour), rect.width);
    }

    TestScreen::Card card_;
    std::vector<uint8_t> pixels_;
};
