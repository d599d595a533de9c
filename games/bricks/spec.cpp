// A whole game in one file. docs/writing-a-game.md walks through it.
#include "games/lib/digest.h"
#include "games/lib/frame_time.h"
#include "games/lib/game_spec.h"
#include "games/lib/vector/particles.h"
#include "kernel/base/format.h"

namespace bricks {

enum class Move : uint8_t { left, right, serve };

constexpr Action actions[] = {
    {Move::left, "left", {Key::left, Key::a}, Key::stick1_left},
    {Move::right, "right", {Key::right, Key::d}, Key::stick1_right},
    {Move::serve, "serve", {Key::space}, Key::stick1_a},
};
constexpr Option<int> bat_reach{"bat", {{"wide", 56}, {"narrow", 36}}, 56, "how much room there is for error"};
constexpr const AnyOption* options[] = {&bat_reach};

constexpr Note bounce_notes[] = {{440, 40}}, smash_notes[] = {{880, 60, 1320}}, miss_notes[] = {{330, 400, 110}};
constexpr Cue bounce{bounce_notes}, smash{smash_notes, Timbre::bell, 1}, miss{miss_notes, Timbre::buzz, 2};

constexpr Rect court{16, 48, 768, 552};
constexpr int bat_y = 560, bat_speed = 12, ball_size = 8;
constexpr Fixed speed_min = per_second(260), speed_gain = per_second(3), speed_max = per_second(600);
constexpr Array<Colour, 5> row_colours{Colour::red, Colour::orange, Colour::yellow, Colour::green, Colour::cyan};

struct Brick {
    Rect rect;
    int row;
};
using Wall = FixedVector<Brick, 12 * row_colours.size()>;  // Full when new.

Wall new_wall() {
    Wall wall;
    for (int at = 0; !wall.full(); ++at) wall.push_back({{18 + at % 12 * 64, 120 + at / 12 * 22, 60, 18}, at / 12});
    return wall;
}

class Bricks final : public Game {
public:
    explicit Bricks(const Setup& setup) : reach_(setup.choices[bat_reach]), random_(setup.seed) {}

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

    void draw(Canvas& canvas) const override {
        canvas.backdrop(Digest().add(score_, balls_, wall_.size()).value(), [&] {
            canvas.text(format<32>("SCORE {:<6} BALLS {}", score_, balls_), {court.x, 8}, Colour::white, 2);
            canvas.outline({court.x - 1, court.y - 1, court.width + 2, court.height + 2}, Colour::dark_grey);
            for (const Brick& brick : wall_) canvas.fill(brick.rect, row_colours[brick.row]);
        });
        canvas.fill(bat(), Colour::blue);
        canvas.fill(ball_at(ball_), Colour::white);
        sparks_.draw(canvas);
    }

    Controls bot() override {
        const int way = (ball_.x + velocity_.x * 3).round() - bat_x_;
        Controls controls;
        controls.hold(way < 0 ? Move::left : Move::right, abs(way) > bat_speed);
        controls.press(Move::serve);
        return controls;
    }

    uint32_t score() const override { return score_; }
    bool over() const override { return balls_ == 0; }
    uint32_t digest() const override { return Digest().add(ball_, velocity_, speed_, bat_x_, score_, balls_).value(); }

private:
    Rect bat() const { return {bat_x_ - reach_, bat_y, 2 * reach_, 12}; }
    static Rect ball_at(Vec2 at) { return {at.x.round() - ball_size / 2, at.y.round(), ball_size, ball_size}; }

    bool strikes(Vec2 place, Output& output) {
        const Rect ball = ball_at(place);
        if (ball.x < court.x || ball.right() > court.right() || ball.y < court.y) return true;
        const Brick* hit = find_if(wall_, [&](const Brick& brick) { return brick.rect.overlaps(ball); });
        if (hit == nullptr) return false;
        score_ += 10 * (row_colours.size() - hit->row);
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
        const int wobble = random_.between(-degrees(3), degrees(3));
        velocity_ = Vec2::unit(degrees(-90) + degrees(55) * off_centre / reach_ + wobble) * speed_;
        if (wall_.empty()) wall_ = new_wall();
        output.play(bounce);
    }

    int reach_, bat_x_ = Canvas::centre.x, balls_ = 3;
    Random random_;
    Wall wall_ = new_wall();
    Vec2 ball_, velocity_;
    Fixed speed_ = speed_min;
    uint32_t score_ = 0;
    Particles sparks_;
};

void draw_logo(Canvas& canvas, Point at, uint32_t frame) {
    for (int n = 0; n < 9; ++n)
        canvas.fill({at.x - 58 + n % 3 * 40, at.y - 44 + n / 3 * 14, 36, 10}, row_colours[n / 3]);
    canvas.dot({at.x - 4, at.y + 2 * abs(static_cast<int>(frame % 32) - 16) - 4}, Colour::white, ball_size);
    canvas.fill({at.x - 24, at.y + 36, 48, 6}, Colour::blue);
}

extern const GameSpec spec;
constinit const GameSpec spec{
    .name = "bricks",
    .summary = "Knock down the wall with a bat and three balls",
    .colour = Colour::orange,
    .rules_version = 1,
    .actions = actions,
    .options = options,
    .start = start<Bricks>,
    .draw_title =
        [](Canvas& canvas, const Choices&, uint32_t frame) {
            draw_logo(canvas, {400, 210}, frame);
        },
    .draw_emblem = draw_logo,
};

}  // namespace bricks
