// A whole game in one file. docs/writing-a-game.md walks through it.
#include "games/lib/digest.h"
#include "games/lib/frame_time.h"
#include "games/lib/game_spec.h"
#include "games/lib/vector/particles.h"
#include "kernel/base/format.h"

namespace bricks {

// A game never sees a key. It names its actions, and the player may bind them to other keys.
enum class Move : uint8_t { left, right, serve };

constexpr Action actions[] = {
    {Move::left, "left", {Key::left, Key::a}, Key::stick1_left},
    {Move::right, "right", {Key::right, Key::d}, Key::stick1_right},
    {Move::serve, "serve", {Key::space}, Key::stick1_a},
};

// An option has a name, its values with their words, a default and a line of help.
constexpr Option<int> bat_reach{"bat", {{"wide", 56}, {"narrow", 36}}, 56, "how much room there is for error"};
constexpr const AnyOption* options[] = {&bat_reach};

// A note is hertz, milliseconds and perhaps a pitch to slide to.
constexpr Note bounce_notes[] = {{440, 40}};
constexpr Note smash_notes[] = {{880, 60, 1320}};
constexpr Note miss_notes[] = {{330, 400, 110}};

// The number is a priority: the speaker has one voice, and plays the highest.
constexpr Cue bounce{bounce_notes};
constexpr Cue smash{smash_notes, Timbre::bell, 1};
constexpr Cue miss{miss_notes, Timbre::buzz, 2};

// Positions are in the canvas's 800×600 units, whatever the screen, and speeds are in units a step.
constexpr Rect court{16, 48, 768, 552};
constexpr int bat_y = 560;
constexpr int bat_height = 12;
constexpr int bat_speed = 12;
constexpr int ball_size = 8;
constexpr int balls_at_start = 3;

// There is no floating point at run time. A Fixed has 16 bits of fraction, and an angle is a whole number.
constexpr Fixed speed_min = per_second(260);
constexpr Fixed speed_gain = per_second(3);  // For each brick.
constexpr Fixed speed_max = per_second(600);
constexpr int straight_up = degrees(-90);
constexpr int slant_max = degrees(55);  // From the very end of the bat.
constexpr int wobble_max = degrees(3);

constexpr Array<Colour, 5> row_colours{Colour::red, Colour::orange, Colour::yellow, Colour::green, Colour::cyan};
constexpr int rows = row_colours.size();
constexpr int columns = 12;
constexpr Rect first_brick{18, 120, 60, 18};
constexpr int brick_gap = 4;
constexpr int points_per_row = 10;  // Counted from the bottom.

struct Brick {
    Rect rect;
    int row;
};

// There is no heap, so a list says how long it can grow.
using Wall = FixedVector<Brick, rows * columns>;

Wall new_wall() {
    Wall wall;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            Rect rect = first_brick;
            rect.x += column * (rect.width + brick_gap);
            rect.y += row * (rect.height + brick_gap);
            wall.push_back({rect, row});
        }
    }
    return wall;
}

class Bricks final : public Game {
public:
    explicit Bricks(const Setup& setup)
        : reach_(setup.choices[bat_reach]), random_(setup.seed), best_(setup.best_score) {}

    // Called every 30 ms. The same seed and controls must always give the same game, or replays will not work.
    void step(const Input& input, Output& output) override {
        const Controls& player = input.players[0];
        const int push = bat_speed * player.direction(Move::left, Move::right);
        bat_x_ = clamp(bat_x_ + push, court.x + reach_, court.right() - reach_);
        if (velocity_ == Vec2{}) {
            ball_ = {bat_x_, bat_y - ball_size};
            if (player.presses(Move::serve)) send_up(random_.between(-reach_ / 2, reach_ / 2), output);
        }
        // One axis at a time, so that the ball knows which way to bounce.
        if (strikes(ball_ + Vec2{velocity_.x, 0}, output)) velocity_.x = -velocity_.x;
        if (strikes(ball_ + velocity_, output)) velocity_.y = -velocity_.y;
        ball_ += velocity_;
        if (velocity_.y > 0) meet_bat(output);
        sparks_.step();
    }

    // Draws everything, every time; the canvas sends the screen only what changed. The backdrop is drawn again
    // only when its number changes, so that number covers all that it shows.
    void draw(Canvas& canvas) const override {
        canvas.backdrop(Digest().add(score_, balls_, wall_.size()).value(), [&] {
            canvas.text(format<32>("SCORE {:<6} BALLS {}", score_, balls_), {court.x, 8}, Colour::white, 2);
            canvas.text(format<16>("BEST {}", max(best_, score_)), {court.right(), 8}, Colour::grey, 2, Align::right);
            canvas.outline({court.x - 1, court.y - 1, court.width + 2, court.height + 2}, Colour::dark_grey);
            for (const Brick& brick : wall_) canvas.fill(brick.rect, row_colours[brick.row]);
        });
        canvas.fill(bat(), Colour::blue);
        canvas.fill(ball_at(ball_), Colour::white);
        sparks_.draw(canvas);
    }

    // Plays the demo, through the same controls as a person. It follows where the ball will be in three steps.
    Controls bot() override {
        const int way = (ball_.x + velocity_.x * 3).round() - bat_x_;
        Controls controls;
        controls.hold(way < 0 ? Move::left : Move::right, abs(way) > bat_speed);
        controls.press(Move::serve);
        return controls;
    }

    uint32_t score() const override { return score_; }
    bool over() const override { return balls_ == 0; }
    // A replay that ends on another digest is not trusted. The sparks are only for show, so they are left out.
    uint32_t digest() const override { return Digest().add(ball_, velocity_, speed_, bat_x_, score_, balls_).value(); }

private:
    Rect bat() const { return {bat_x_ - reach_, bat_y, 2 * reach_, bat_height}; }
    static Rect ball_at(Vec2 at) { return {at.x.round() - ball_size / 2, at.y.round(), ball_size, ball_size}; }

    // Whether a ball at `place` would meet an edge of the court or a brick. The brick breaks.
    bool strikes(Vec2 place, Output& output) {
        const Rect ball = ball_at(place);
        if (ball.x < court.x || ball.right() > court.right() || ball.y < court.y) return true;
        const Brick* hit = find_if(wall_, [&](const Brick& brick) { return brick.rect.overlaps(ball); });
        if (hit == nullptr) return false;
        score_ += points_per_row * (rows - hit->row);
        speed_ = min(speed_ + speed_gain, speed_max);
        sparks_.burst({Vec2::at(hit->rect.centre()), {}}, {.colour = row_colours[hit->row], .size = 2});
        output.play(smash);
        wall_.erase(hit - wall_.begin());
        return true;
    }

    void meet_bat(Output& output) {
        if (ball_at(ball_).overlaps(bat())) return send_up(ball_.x.round() - bat_x_, output);
        if (ball_.y < court.bottom()) return;
        --balls_;
        velocity_ = {};
        output.play(miss);
    }

    // The further from the middle of the bat, the flatter the ball flies.
    void send_up(int off_centre, Output& output) {
        const int wobble = random_.between(-wobble_max, wobble_max);
        velocity_ = Vec2::unit(straight_up + slant_max * off_centre / reach_ + wobble) * speed_;
        if (wall_.empty()) wall_ = new_wall();
        output.play(bounce);
    }

    int reach_;  // Half of the bat's width.
    Random random_;
    uint32_t best_;  // Only for show: a replay may be given another.
    int bat_x_ = Canvas::centre.x;
    Vec2 ball_;
    Vec2 velocity_;  // Zero until the ball is served.
    Fixed speed_ = speed_min;
    int balls_ = balls_at_start;
    uint32_t score_ = 0;
    Wall wall_ = new_wall();
    Particles sparks_;
};

// The menu's picture: a ball that bounces between a little wall and a bat. It moves by `frame` alone.
void draw_logo(Canvas& canvas, Point at, uint32_t frame) {
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            canvas.fill({at.x - 58 + column * 40, at.y - 44 + row * 14, 36, 10}, row_colours[row]);

    constexpr int bounce_frames = 32;
    const int drop = 2 * abs(static_cast<int>(frame % bounce_frames) - bounce_frames / 2);
    canvas.dot(at + Point{-4, drop - 4}, Colour::white, ball_size);
    canvas.fill({at.x - 24, at.y + 36, 48, 6}, Colour::blue);
}

void draw_title(Canvas& canvas, const Choices& /*choices*/, uint32_t frame) {
    draw_logo(canvas, GameSpec::title_art.centre(), frame);
}

// The one name that the rest of Phosphor looks for.
extern const GameSpec spec;
constinit const GameSpec spec{
    .name = "bricks",
    .summary = "Knock down the wall with a bat and three balls",
    .colour = Colour::orange,
    .rules_version = 1,
    .actions = actions,
    .options = options,
    .start = start<Bricks>,
    .draw_title = draw_title,
    .draw_emblem = draw_logo,
};

}  // namespace bricks
