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

// The wasp: a needle, with four wings swept forward.
constexpr Vec3 wasp_brow[] = {{0, 7, -6}, {0, 0, 34}, {6, 0, -6}};
constexpr Vec3 wasp_hull[] = {{0, 7, -6}, {0, 0, 34}, {6, 0, -6}, {-6, 0, -6}, {0, -5, -6}, {0, 0, -22}};
constexpr Vec3 wasp_wing[] = {{6, 0, -4}, {2, 0, -20}, {29, 17, 10}};
constexpr Vec3 wasp_leg[] = {{6, 0, -4}, {2, 0, -20}, {22, -15, 2}};
constexpr Vec3 wasp_sting[] = {{0, 0, 34}, {0, 0, 42}};
constexpr Vec3 wasp_window[] = {on_face(wasp_brow, 0.04, 0), on_face(wasp_brow, 0.5, 0), on_face(wasp_brow, 0.1, 0.45)};
constexpr Part wasp_parts[] = {plate<left_hand<wasp_wing>>,   plate<wasp_wing>,  convex<wasp_hull>,
                               plate<left_hand<wasp_leg>>,    plate<wasp_leg>,   wire<wasp_sting>,
                               plate<left_hand<wasp_window>>, plate<wasp_window>};
constexpr Vec3 wasp_sketch[] = {{0, 0, 34},  {5, 0, -4},    {29, 17, 10}, {2, 0, -20},   {22, -15, 2},
                                {0, -4, -6}, {-22, -15, 2}, {-2, 0, -20}, {-29, 17, 10}, {-5, 0, -4}};

// The ray: one broad wing, with a fin at each tip and a whip of a tail.
constexpr Vec3 ray_brow[] = {{0, 10, -2}, {0, 0, 24}, {10, 0, -2}};
constexpr Vec3 ray_hull[] = {{0, 10, -2}, {0, 0, 24}, {10, 0, -2}, {-10, 0, -2}, {0, -8, -2}, {0, 0, -22}};
constexpr Vec3 ray_wing[] = {{7, 0, 20}, {7, 0, -14}, {37, -6, -18}, {37, -6, -4}};
constexpr Vec3 ray_fin[] = {{37, -6, -18}, {37, -6, -4}, {41, 10, -22}};
constexpr Vec3 ray_tail[] = {{0, 3, -16}, {0, 13, -42}};
constexpr Vec3 ray_window[] = {on_face(ray_brow, 0.1, 0), on_face(ray_brow, 0.6, 0), on_face(ray_brow, 0.2, 0.45)};
constexpr Part ray_parts[] = {plate<left_hand<ray_wing>>,   plate<ray_wing>,  convex<ray_hull>,
                              plate<left_hand<ray_fin>>,    plate<ray_fin>,   wire<ray_tail>,
                              plate<left_hand<ray_window>>, plate<ray_window>};
constexpr Vec3 ray_sketch[] = {{0, 0, 24},  {37, -6, -4},   {41, 10, -22},  {37, -6, -18},
                               {0, 8, -14}, {-37, -6, -18}, {-41, 10, -22}, {-37, -6, -4}};

// A reactor: a crystal in two halves, on a plinth that stands on the station.
constexpr Vec3 reactor_half[] = {{2, 0, 34}, {2, 0, -22}, {2, 22, 4}, {2, -22, 4}, {24, 0, 4}};
constexpr Vec3 reactor_plinth[] = {{0, 0, -22}, {26, 0, -46}, {-26, 0, -46}, {0, 26, -46}, {0, -26, -46}};
constexpr Part reactor_parts[] = {convex<left_hand<reactor_half>>, convex<reactor_half>, convex<reactor_plinth>};

constexpr FighterModel fighter_of(const Model& sketch, Span<const Part> whole, Span<const Part> fine) {
    return {sketch, Model(whole), Model(fine), {Model(whole[0]), Model(whole[1])}};
}

constexpr FighterModel dart = fighter_of(Model(solid::loop<dart_sketch>), {dart_parts, 4}, dart_parts);
constexpr FighterModel crab = fighter_of(Model(crab_sketch_parts), crab_parts, fine_crab_parts);
constexpr FighterModel wasp = fighter_of(Model(solid::loop<wasp_sketch>), {wasp_parts, 5}, wasp_parts);
constexpr FighterModel ray = fighter_of(Model(solid::loop<ray_sketch>), {ray_parts, 5}, ray_parts);
constexpr FighterModel reactor = fighter_of(Model(Span(reactor_parts, 2)), reactor_parts, reactor_parts);
constexpr const FighterModel* fighters[] = {&dart, &crab, &wasp, &ray, &reactor};

constexpr auto slab_corners = [] {
    Array<Vec3, 8> corners{};
    const Vec3& size = monolith_half_size;
    for (int at = 0; at < 8; ++at)
        corners[at] = {at & 1 ? size.x : -size.x, at & 2 ? size.y : -size.y, at & 4 ? size.z : -size.z};
    return corners;
}();
constexpr Model slab{convex<slab_corners>};

}  // namespace

const FighterModel& model_of(Fighter fighter) { return *fighters[static_cast<size_t>(fighter)]; }

const Model& monolith_model() { return slab; }

Colour colour_of(Team team, Fighter fighter) {
    constexpr Colour own[] = {Colour::orange, Colour::magenta, Colour::yellow, Colour::green, Colour::yellow};
    if (team == Team::none || fighter == Fighter::reactor) return own[static_cast<size_t>(fighter)];
    return team == Team::red ? Colour::red : Colour::cyan;
}

}  // namespace dstar
