#pragma once

#include <vector>

#include "games/lib/canvas.h"
#include "games/lib/random.h"

inline constexpr Bitmap<11, 3> arrow{{"#...#..####", ".##.#.#...#", "#########.#"}};
inline constexpr Bitmap<11, 3> bent_arrow{{"##..#..#.##", ".#.####...#", "####.####.#"}};
inline constexpr Offset rock[] = {{-30, 0}, {-28, -25}, {0, -40}, {35, 5}, {-10, 5}, {-12, 30}, {-30, 0}};
inline constexpr Bitmap<32, 2> bar{{"################.#..##...####..#", "#.#.#.#.........################"}};

// A list of things that is edited at random from frame to frame.
class RandomScene {
public:
    explicit RandomScene(uint32_t seed) : random_(seed) { scribble(constant_, 1500); }

    void resize(size_t count) {
        while (things_.size() < count) things_.push_back(random_thing());
        things_.resize(count);
    }

    void edit() {
        for (int edits = random_.below(12); edits > 0; --edits) {
            const int at = random_.below(things_.size());
            const int other = random_.below(things_.size());
            switch (random_.below(6)) {
                case 0: things_[at] = random_thing(); break;
                case 1: things_.insert(things_.begin() + at, Thing(things_[other])); break;
                case 2: things_.erase(things_.begin() + at); break;
                case 3: exchange_values(things_[at], things_[other]); break;
                case 4: things_[at].colour = random_colour(); break;
                default: things_[at].at = things_[at].at + random_point(-3, 3);
            }
        }
        if (random_.chance(1, 2)) march();
        if (random_.chance(1, 2)) scribble(changing_, 40);
        const Point chip = random_point(0, 11);
        editable_.set(chip.x, chip.y / 4, random_.chance(1, 2));
        if (random_.chance(1, 8)) editable_ = arrow;
    }

    void draw(auto& canvas) const {
        for (const auto& [kind, at, size, colour, scale, second_pose] : things_) {
            switch (kind) {
                case 0: canvas.dot(at, colour, 1 + scale / 4); break;
                case 1: canvas.fill({at.x, at.y, size.x / 4, size.y / 4}, colour); break;
                case 2:
                case 10:
                case 11: canvas.sprite(second_pose ? bent_arrow : arrow, at, colour, scale); break;
                case 3: canvas.sprite(bar, at, colour, scale); break;
                case 4: canvas.sprite(editable_, at, colour, scale); break;
                case 5: canvas.sprite(constant_, at); break;
                case 6: canvas.sprite(changing_, at); break;
                case 7: canvas.text("a \xFF", at, colour, 1 + scale / 3); break;
                case 8: canvas.line(at, at + Point{size.x * 3, size.y / 40}, colour); break;
                case 9: canvas.line(at, at + Point{size.x / 40, size.y / 40}, colour); break;
                case 12: canvas.figure(rock, at, colour); break;
                case 13: canvas.polyline(rock, at, colour); break;
                case 14: canvas.circle(at, abs(size.x) / 8, colour); break;
                case 15: canvas.disc(at, abs(size.x) / 8, colour); break;
                case 16: canvas.polygon(rock, at, colour); break;
                case 17:
                    canvas.polygon(
                        Array<Point, 4>{{at, at + Point{size.x / 6, 9}, at + Point{5, size.y / 6}, at - Point{9, 3}}},
                        colour);
                    break;
                default: canvas.line(at, at + size, colour);
            }
        }
    }

private:
    struct Thing {
        int kind;
        Point at;
        Point size;
        Colour colour;
        int scale;
        bool second_pose = false;
    };

    Point random_point(int low, int high) { return {random_.between(low, high), random_.between(low, high)}; }
    Colour random_colour() {
        return random_.chance(1, 8) ? Colour::black
                                    : Colour(random_.between(1, 15) + named_colours * dimness_++ % palette_size);
    }

    Thing random_thing() {
        // Half of them crowd together, across the first bank's end.
        const Point at = random_.chance(1, 2) ? random_point(-100, 900) : Point{700, 30} + random_point(0, 70);
        return {random_.below(21), at, random_point(-300, 300), random_colour(),
                random_.chance(1, 2) ? 3 : random_.between(1, 8)};
    }

    // Moves a stretch of the list sideways by whole sprite pixels, and changes its poses.
    void march() {
        const int first = random_.below(things_.size());
        const int stride = random_.between(-3, 3);
        for (Thing& thing : Span<Thing>(things_).subspan(first, min(things_.size() - first, size_t{25}))) {
            thing.at.x += stride * thing.scale;
            thing.second_pose = !thing.second_pose;
        }
    }

    void scribble(Pixmap<45, 37>& pixmap, int count) {
        for (; count > 0; --count) {
            const Point at = random_point(0, 44);
            pixmap.set(at.x, at.y % 37, random_colour());
        }
    }

    Random random_;
    int dimness_ = 0;
    std::vector<Thing> things_;
    EditableBitmap<11, 3> editable_{arrow};
    Pixmap<45, 37> constant_;
    Pixmap<45, 37> changing_;
};
