#include "games/dstar/view/view.h"

#include "games/dstar/view/outside.h"
#include "games/lib/digest.h"

namespace dstar {
namespace {

constexpr int news_frames = frames_in(4.0);
// Of a death between players: after the wreck has gone, and rolled up again before the next ship.
constexpr int scores_from_frame = frames_in(0.9);
constexpr int scores_until_frame = frames_in(2.7);
constexpr int hurt_flash_frames = 4;

// After a death it backs away, to watch the wreck.
Pose camera_of(const Ship& ship, bool looking_back) {
    Pose camera = ship.pose;
    if (!ship.alive) camera.position = camera.to_world({0, 20, -200 - min(ship.frames_dead, 100)});
    else if (looking_back) camera.orientation.turn(half_turn);
    return camera;
}

Tint tint_of(const Ship& ship) {
    if (!ship.alive) return {Colour::white, max(0, 10 - 2 * ship.frames_dead)};
    return {Colour::red, ship.frames_since_hit < hurt_flash_frames ? 2 : 0};
}

}  // namespace

void View::step(const World& world) {
    for (const Event& event : world.events()) {
        effects_.show(event);
        if (event.kind == Event::Kind::death_announced) add_news(event.news, event.by_player);
    }
    if (!world.in_play()) return;
    const Controls& controls = world.controls();
    const Ship& ship = world.player();
    ++frame_;
    looking_back_ = controls.holds(Move::look_back);
    const bool wants_scores =
        controls.holds(Move::scores) ||
        (!world.campaign() && ship.frames_dead > scores_from_frame && ship.frames_dead < scores_until_frame);
    score_rows_ = clamp(score_rows_ + (wants_scores ? 1 : -1), 0, scoreboard_rows(world, session_));
    camera_ = camera_of(ship, looking_back_);
    dust_.step(camera_, !ship.alive ? 0 : looking_back_ ? -ship.speed() : ship.speed());
    effects_.step();
}

void View::add_news(StringView line, bool good) {
    news_ = line;
    news_is_good_ = good;
    ++news_count_;
    news_until_frame_ = frame_ + news_frames;
}

void View::draw(Canvas& canvas, const World& world) const {
    const Ship& ship = world.player();
    const bool sighting = ship.alive && !looking_back_ && score_rows_ == 0;
    const bool fresh_news = frame_ < news_until_frame_;
    const Panel panel(world, session_);
    Digest version;
    version.add(panel.version(), sighting, fresh_news, news_count_);
    if (score_rows_ > 0) version.add(score_rows_, scoreboard_version(world, session_));
    canvas.backdrop(version.value(), [&] {
        panel.draw_steady_parts(canvas);
        if (fresh_news) canvas.text(news_, {8, top_line}, news_is_good_ ? Colour::green : Colour::grey);
        if (sighting) draw_radar_box(canvas, ship);
        if (score_rows_ > 0) draw_scoreboard(canvas, world, session_, score_rows_);
    });
    panel.draw_moving_parts(canvas);

    draw_outside(canvas, {camera_, world.battle, effects_, dust_, frame_});
    if (sighting) draw_sights(canvas, world, session_, frame_);
    if (score_rows_ == 0) draw_notices(canvas, world, looking_back_, frame_);
    canvas.tint(tint_of(ship));
}

}  // namespace dstar
