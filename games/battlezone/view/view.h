#pragma once

#include "games/battlezone/view/periscope.h"

namespace battlezone {

constexpr Point radar_centre{Canvas::width / 2, 62};
constexpr int radar_radius = 52;

// Such as "ENEMY TO LEFT", or empty if it is roughly ahead or there is none.
StringView direction_message(const World& world);
bool on_target(const World& world);

// The radar, messages, scores, lives and gunsight.
class Instruments {
public:
    explicit Instruments(uint32_t best_score = 0) : best_score_(best_score) {}

    void step(const World& world);
    // On the plain display, before anything else, so that most of them can be the canvas's backdrop.
    void draw(Canvas& canvas, const World& world, uint32_t frame) const;

private:
    // A line that is rubbed out and retyped a few letters a frame, which also spreads the cost of drawing it.
    class Message {
    public:
        // True if it changed.
        bool step(StringView wanted);
        void draw(Canvas& canvas, int row, Colour colour) const;

    private:
        StringView shown_;
    };

    uint32_t best_score_;
    Message range_;
    Message direction_;
    Message blocked_;
    int frames_in_range_ = -1;
    uint32_t message_changes_ = 0;
};

class View {
public:
    explicit View(uint32_t seed, uint32_t best_score = 0) : instruments_(best_score), random_(~seed) {}

    void step(const World& world);
    void draw(Canvas& canvas, const World& world) const;

private:
    void explode(const Explosion::Style& style, Vec2 position, Angle heading, const World& world);
    void show(const Event& event, const World& world);

    Instruments instruments_;
    Random random_;
    FixedVector<Explosion, explosions_max> explosions_;
    uint32_t frame_ = 0;
    uint32_t crack_seed_ = 0;
    bool was_dying_ = false;
    int jolt_ = 0;  // In pixels. It swings up and down as it dies away.
    Tint flash_;
    int wreck_flash_frames_ = 0;
};

void draw_title(Canvas& canvas, const Choices& choices, uint32_t frame);
void draw_emblem(Canvas& canvas, Point centre, uint32_t frame);

}  // namespace battlezone
