#include "games/dstar/view/models.h"

namespace dstar {
namespace {

using solid::convex;
using solid::Model;
using solid::Part;
using solid::plate;
using solid::wire;

template <const auto& RightHand>
constexpr auto left_hand = [] {
    Array<Vec3, Span<const Vec3>(RightHand).size()> corners{};
    for (size_t at = 0; at < corners.size(); ++at) corners[at] = {-RightHand[at].x, RightHand[at].y, RightHand[at].z};
    return corners;
}();

// A point on the face that has these three corners.
constexpr Vec3 on_face(const Vec3 (&face)[3], Fixed towards_second, Fixed towards_third) {
    return face[0] + (face[1] - face[0]) * towards_second + (face[2] - face[0]) * towards_third;
}

// The dart: a long nose, a tall fin, and wings swept back and down.
constexpr Vec3 dart_brow[] = {{0, 8, 0}, {0, -1, 38}, {8, 0, -18}};
constexpr Vec3 dart_hull[] = {{0, 8, 0}, {0, -1, 38}, {8, 0, -18}, {-8, 0, -18}, {0, 5, -18}, {0, -5, -18}};
constexpr Vec3 dart_wing[] = {{4, -0.5, 10}, {8, 0, -18}, {32, -8, -25}, {31, -8.125, -18}};
constexpr Vec3 dart_fin[] = {{0, 7.5, -3}, {0, 5, -18}, {0, 19, -26}, {0, 19, -20}};
constexpr Vec3 dart_gun[] = {{31, -8, -18}, {31, -8, 4}};
constexpr Vec3 dart_window[] = {on_face(dart_brow, 0.04, 0), on_face(dart_brow, 0.45, 0),
                                on_face(dart_brow, 0.38, 0.24), on_face(dart_brow, 0.1, 0.3)};
constexpr Part dart_parts[] = {plate<left_hand<dart_wing>>,
                               plate<dart_wing>,
                               convex<dart_hull>,
                               plate<dart_fin>,
                               wire<left_hand<dart_gun>>,
                               wire<dart_gun>,
                               plate<left_hand<dart_window>>,
                               plate<dart_window>};
constexpr Vec3 dart_sketch[] = {{0, 0, 38},   {5, 0, 4},    {32, -8, -22},  {6, 0, -16},
                                {0, 17, -24}, {-6, 0, -16}, {-32, -8, -22}, {-5, 0, 4}};

// The crab: a pod behind two upright claws, which close towards the front.
constexpr Vec3 crab_brow[] = {{0, 0, 13}, {0, 11, -7}, {11, 0, -7}};
constexpr Vec3 crab_hull[] = {{0, 0, 13}, {0, 0, -22}, {11, 0, -7}, {-11, 0, -7}, {0, 11, -7}, {0, -11, -7}};
constexpr Vec3 crab_claw[] = {{17, 0, 37}, {25, 15, 5}, {28, 0, -7}, {25, -15, 5}};
constexpr Vec3 crab_shell[] = {crab_claw[0], crab_claw[1], crab_claw[2], crab_claw[3], {31, 0, 7}};
constexpr Vec3 crab_strut[] = {{11, 0, -7}, {28, 0, -7}};
constexpr Vec3 crab_arm[] = {{11, 0, -7}, {24, 0, 9}, {26, 3, 1}, {28, 0, -7}, {26, -3, 1}};
constexpr Vec3 crab_gun[] = {{0, 0, 13}, {0, 0, 23}};
constexpr Vec3 crab_window[] = {on_face(crab_brow, 0.15, 0), on_face(crab_brow, 0.75, 0), on_face(crab_brow, 0.4, 0.4),
                                on_face(crab_brow, 0.1, 0.25)};
constexpr Part crab_parts[] = {plate<left_hand<crab_claw>>, plate<crab_claw>, convex<crab_hull>,
                               wire<left_hand<crab_strut>>, wire<crab_strut>};
constexpr Part fine_crab_parts[] = {convex<left_hand<crab_shell>>, convex<crab_shell>, convex<crab_hull>,
                                    convex<left_hand<crab_arm>>,   convex<crab_arm>,   wire<crab_gun>,
                                    plate<left_hand<crab_window>>, plate<crab_window>};
constexpr Vec3 crab_sketch[] = {{28, 0, -7},  {25, 15, 5},  {17, 0, 37}, {25, -15, 5}, {28, 0, -7},
                                {9, 0, -7},   {0, 10, 4},   {-9, 0, -7}, {-28, 0, -7}, {-25, -15, 5},
                                {-17, 0, 37}, {-25, 15, 5}, {-28, 0, -7}};
constexpr Vec3 crab_keel[] = {{9, 0, -7}, {0, -9, -18}, {-9, 0, -7}};
constexpr Part crab_sketch_parts[] = {wire<crab_sketch>, wire<crab_keel>};

constexpr FighterModel fighters[] = {
    {Model(solid::loop<dart_sketch>),
     Model(Span(dart_parts, 4)),
     Model(dart_parts),
     {Model(dart_parts[0]), Model(dart_parts[1])}},
    {Model(crab_sketch_parts), Model(crab_parts), Model(fine_crab_parts), {Model(crab_parts[0]), Model(crab_parts[1])}},
};

constexpr auto slab_corners = [] {
    Array<Vec3, 8> corners{};
    const Vec3& size = monolith_half_size;
    for (int at = 0; at < 8; ++at)
        corners[at] = {at & 1 ? size.x : -size.x, at & 2 ? size.y : -size.y, at & 4 ? size.z : -size.z};
    return corners;
}();
constexpr Model slab{convex<slab_corners>};

}  // namespace

const FighterModel& model_of(Fighter fighter) { return fighters[static_cast<size_t>(fighter)]; }

const Model& monolith_model() { return slab; }

Colour colour_of(Team team, Fighter fighter) {
    if (team == Team::none) return fighter == Fighter::dart ? Colour::orange : Colour::magenta;
    return team == Team::red ? Colour::red : Colour::cyan;
}

}  // namespace dstar
