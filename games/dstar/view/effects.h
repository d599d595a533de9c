// Sparks, bursts and wrecks. Each is drawn from its age alone, and none affects the rules.
#pragma once

#include "games/dstar/rules/battle.h"
#include "games/lib/solid/view.h"

namespace dstar {

struct Blast {
    enum class Size : uint8_t { sparks, burst, wreck, nova };

    Size size = Size::sparks;
    Pose pose;
    Vec3 velocity;
    Fighter fighter = Fighter::dart;
    Colour colour = Colour::white;
    bool has_pieces = false;  // It was near enough to be more than a dot.
    int age = 0;
    uint32_t seed = 0;

    int frames() const;
    int scale() const;  // Sparks are 1.
};

class Effects {
public:
    static constexpr size_t blasts_max = 16;  // When full, the oldest of the smallest gives way.

    void show(const Event& event, const Space& space);
    void step();

    Span<const Blast> blasts() const { return blasts_; }

private:
    void add(Blast blast);

    FixedVector<Blast, blasts_max> blasts_;
    Random random_;
};

// `seen` is where it is as the camera sees it.
void draw_blast(solid::View& view, const Orientation& camera, const Vec3& seen, const Blast& blast);

}  // namespace dstar
