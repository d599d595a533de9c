// The whole picture: the windscreen and the instruments.
#pragma once

#include "games/dstar/view/cockpit.h"
#include "games/dstar/view/effects.h"
#include "games/dstar/view/scenery.h"

namespace dstar {

class View {
public:
    // `session` is null without a network. During the campaign, it listens for other players.
    explicit View(const Session* session) : session_(session) {}

    void step(const World& world);
    // Once a step, from the match: even the campaign shows who has come, gone or been turned away.
    void hear(Span<const Event> events) { messages_.step(events); }
    void add_news(StringView line, bool good);
    void draw(Canvas& canvas, const World& world, Points points) const;

private:
    const Session* session_;
    Effects effects_;
    Pose camera_;
    Details details_;
    Dust dust_;
    Scanner scanner_;
    Scoreboard scoreboard_;
    Messages messages_;
    Event::News news_;
    bool news_is_good_ = false;
    uint32_t news_frame_ = 0;
    uint32_t frame_ = 0;
    bool looking_back_ = false;
};

void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame);
void draw_emblem(Canvas& canvas, Point centre, uint32_t frame);

}  // namespace dstar
