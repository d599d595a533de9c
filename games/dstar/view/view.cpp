#include "games/dstar/view/view.h"

#include "games/dstar/view/lit.h"
#include "games/lib/digest.h"

namespace dstar {
namespace {

constexpr int news_frames = frames_in(4.0);
constexpr int news_letters_a_frame = 5;  // It is typed out, which spreads the cost of drawing it.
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

// With glow, the mark that shows where a hit came from has a red light of its own.
Tint tint_of(const Ship& ship, bool glows) {
    if (!ship.alive) return {Colour::white, max(0, 10 - 2 * ship.frames_dead)};
    if (ship.warping() && !glows) return {Colour::blue, 3};
    return {Colour::red, !glows && ship.frames_since_hit < hurt_flash_frames ? 2 : 0};
}

}  // namespace

void View::step(const World& world) {
    for (const Event& event : world.events()) {
        effects_.show(event, world.battle.space);
        if (event.kind == Event::Kind::death_announced) add_news(event.news, event.by_player);
    }
    if (!world.in_play()) return;
    const Controls& controls = world.controls();
    const Ship& ship = world.player();
    ++frame_;
    looking_back_ = controls.holds(Move::look_back);
    const bool wants_scores =
        controls.holds(Move::scores) || world.match.over() ||
        (world.match.playing() && ship.frames_dead > scores_from_frame && ship.frames_dead < scores_until_frame);
    scoreboard_.step(world, session_, wants_scores);
    camera_ = camera_of(ship, looking_back_);
    // Nobody should miss the end of the station.
    for (const Blast& blast : effects_.blasts())
        if (blast.size == Blast::Size::nova)
            camera_ = {blast.pose.position / 4, Orientation::looking(blast.pose.position)};
    dust_.step(camera_, !ship.alive ? 0 : looking_back_ ? -ship.speed() : ship.speed());
    effects_.step();
    details_.step(camera_.position, world.battle);
    scanner_.step(world.battle);
}

void View::add_news(StringView line, bool good) {
    news_ = line;
    news_is_good_ = good;
    news_frame_ = frame_;
}

void View::draw(Canvas& canvas, const World& world, Points points) const {
    const Ship& ship = world.player();
    const Rect scores = scoreboard_.area();
    const bool sighting = ship.alive && !looking_back_ && scores.empty() && !world.battle.ceasefire;
    const bool glows = canvas.glow() != nullptr;
    const bool has_mirror = glows && sighting && !world.campaign();
    const Outside outside{camera_, world.battle, details_, effects_, dust_, frame_};
    const Panel panel(world, session_, points);
    const Notices notices = scores.empty() ? Notices::of(world, looking_back_) : Notices{};
    const bool shows_match = !world.campaign() && (scores.empty() || world.match.over());
    const MatchNotices match_notices = shows_match ? MatchNotices::of(world) : MatchNotices{};
    const auto draw_steady_parts = [&] {
        panel.draw_steady_parts(canvas);
        if (sighting) draw_radar_box(canvas, ship);
        scoreboard_.draw(canvas);
        notices.draw_words(canvas);
        match_notices.draw(canvas);
        messages_.draw(canvas, has_mirror ? mirror.bottom() + 6 : windscreen.y + 4);
    };

    // Glow paints from the back. The plain display cuts lines where they are hidden, and wants its backdrop first.
    if (glows) {
        draw_lit_outside(canvas, outside);
        if (has_mirror) draw_mirror(canvas, outside);
        draw_lit_cockpit(*canvas.glow(), light_at(outside, {}));
        draw_steady_parts();
    } else {
        Digest digest;
        digest.add(panel.version(), sighting, scoreboard_.version(), notices.version(), match_notices.version(),
                   messages_.version());
        canvas.backdrop(digest.value(), [&] {
            draw_plain_cockpit(canvas);
            draw_steady_parts();
        });
    }
    panel.draw_moving_parts(canvas);
    if (const uint32_t age = frame_ - news_frame_; age < news_frames) {
        const size_t letters = min(news_.size(), (age + 1) * news_letters_a_frame);
        canvas.text({news_.data(), letters}, {6, top_line}, news_is_good_ ? Colour::green : Colour::grey);
    }
    scanner_.draw(canvas, world.battle);
    draw_attitude(canvas, ship.pose.orientation);
    if (!glows) draw_outside(canvas, outside, scores);
    if (sighting) draw_sights(canvas, world, frame_);
    notices.draw_lamps(canvas, frame_);
    canvas.tint(tint_of(ship, glows));
}

}  // namespace dstar
