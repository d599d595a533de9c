#include "games/battlezone/view/models.h"

namespace battlezone {

using namespace solid;

namespace {

template <Shape Which>
constexpr auto obstacle_corners = [] {
    constexpr Fixed half = size_of(Which).half_width;
    constexpr Fixed top = size_of(Which).height;
    if constexpr (Which == Shape::narrow_pyramid || Which == Shape::wide_pyramid)
        return Array<Vec3, 3>{{{half, 0, half}, {half, 0, -half}, {0, top, 0}}};
    else return Array<Vec3, 4>{{{half, 0, half}, {half, 0, -half}, {half, top, half}, {half, top, -half}}};
}();

template <Shape Which>
constexpr Model obstacle{symmetric<obstacle_corners<Which>>};

// The tank's tracks run from its belly up to its waist at either end.
constexpr Fixed track_outside = 2;
constexpr Fixed track_inside = 1.1;
constexpr Fixed belly_end = 2.3;
constexpr Fixed waist_end = 3.3;
constexpr Fixed waist = 0.95;

constexpr Vec3 tank_hull[] = {{track_outside, 0, belly_end},
                              {track_outside, 0, -belly_end},
                              {track_outside, waist, waist_end},
                              {track_outside, waist, -waist_end},
                              {1.5, 1.55, 1.7},
                              {1.5, 1.55, -2.8}};
constexpr Vec3 tank_turret[] = {{1.2, 1.55, 1}, {1.2, 1.55, -2.1}, {0.75, 2.75, -0.2}, {0.75, 2.75, -1.7}};
constexpr Vec3 tank_gun[] = {{0.22, 1.9, 0.65}, {0, 2.27, 0.28}, {0.22, 1.9, 4.3}, {0, 2.27, 4.3}};
constexpr Part tank_parts[] = {symmetric<tank_hull>, symmetric<tank_turret>, symmetric<tank_gun>};

constexpr Vec3 dish_mount{0, 2.75, -1.2};
// Up the mast, and round the rim.
constexpr Vec3 dish_path[] = {{0, 0, 0}, {0, 0.35, 0}, {0.6, 0.75, 0.3}, {-0.6, 0.75, 0.3}, {0, 0.35, 0}};
constexpr Model dish{wire<dish_path>};

constexpr Vec3 supertank_hull[] = {{1.2, 0, 4}, {2.3, 0, -3.2}, {1.095, 0.3, 4}, {1.714, 1.5, -2.8}};
constexpr Vec3 supertank_turret[] = {{0.7, 0.9, 0.6}, {0.943, 1.465, -2.6}, {0.469, 2.4, -0.6}, {0.673, 2.4, -2.3}};
constexpr Vec3 supertank_gun[] = {{0.22, 2.15, -0.4}, {0, 1.75, -0.08}, {0.22, 2.15, 4.3}, {0, 1.75, 4.3}};
constexpr Vec3 supertank_left_aerial[] = {{-0.65, 2.4, -2.3}, {-1, 4.2, -3.2}};
constexpr Vec3 supertank_right_aerial[] = {{0.65, 2.4, -2.3}, {1, 4.2, -3.2}};
constexpr Part supertank_parts[] = {symmetric<supertank_hull>, symmetric<supertank_turret>, symmetric<supertank_gun>,
                                    wire<supertank_left_aerial>, wire<supertank_right_aerial>};

constexpr Vec3 missile_body[] = {{0, 1.8, 3.6},     {0.5, 2.6, 1},    {1, 1.8, 1},      {0.5, 1, 1},
                                 {0.25, 2.2, -2.4}, {0.5, 1.8, -2.4}, {0.25, 1.4, -2.4}};
constexpr Vec3 missile_fin[] = {{0, 2.45, -0.3}, {0, 3.6, -2.9}, {0, 2.2, -2.4}};
constexpr Vec3 missile_left_wing[] = {{-0.5, 1, 1}, {-2, 0.2, -2.6}, {-0.25, 1.4, -2.4}};
constexpr Vec3 missile_right_wing[] = {{0.5, 1, 1}, {2, 0.2, -2.6}, {0.25, 1.4, -2.4}};
constexpr Part missile_parts[] = {symmetric<missile_body>, wire<missile_fin>, wire<missile_left_wing>,
                                  wire<missile_right_wing>};

constexpr Model enemies[] = {Model(tank_parts), Model(supertank_parts), Model(missile_parts)};

constexpr Vec3 saucer_hull[] = {{3.2, 1.7, 0},  {2.263, 1.7, 2.263}, {2.263, 1.7, -2.263}, {0, 1.7, 3.2},
                                {0, 1.7, -3.2}, {1.4, 2.3, 0},       {0.99, 2.3, 0.99},    {0.99, 2.3, -0.99},
                                {0, 2.3, 1.4},  {0, 2.3, -1.4},      {0, 0.8, 0}};
constexpr Vec3 saucer_cabin[] = {{0.99, 2.3, 0.99}, {0.99, 2.3, -0.99}, {0.6, 3.1, 0.6}, {0.6, 3.1, -0.6}, {0, 3.3, 0}};
constexpr Part saucer_parts[] = {symmetric<saucer_hull>, symmetric<saucer_cabin>};

constexpr Vec3 shell_corners[] = {{0.2, 0, 0}, {0, 0.2, 0}, {0, -0.2, 0}, {0, 0, 0.8}, {0, 0, -0.3}};

constexpr Vec3 turret_corners[] = {{1.1, -0.5, 1.4}, {1.1, -0.5, -1.4}, {0.7, 0.5, 0.3}, {0.7, 0.5, -1}};
constexpr Vec3 gun_corners[] = {{0.18, 0.15, -1.5}, {0, -0.15, -1.5}, {0.18, 0.15, 1.5}, {0, -0.15, 1.5}};
constexpr Vec3 wedge_corners[] = {{0.9, -0.4, -0.8}, {0.9, 0.5, -0.8}, {0.6, -0.3, 1.1}};
constexpr Vec3 shard_corners[] = {{0.7, -0.3, -0.6}, {0, 0.5, -0.3}, {0, -0.2, 1.2}};
constexpr Vec3 splinter_corners[] = {{0.4, -0.2, -0.4}, {0, 0.3, -0.2}, {0, -0.1, 0.8}};
constexpr Model splinter{symmetric<splinter_corners>};
constexpr Model turret{symmetric<turret_corners>};
constexpr Model gun{symmetric<gun_corners>};
constexpr Model wedge{symmetric<wedge_corners>};
constexpr Model shard{symmetric<shard_corners>};

constexpr Piece tank_wreck[] = {{dish, dish_mount},       {turret, {0, 2.1, -0.5}}, {gun, {0, 2.1, 2.6}},
                                {wedge, {1, 0.7, 2}},     {wedge, {-1, 0.7, -2}},   {shard, {-1.3, 0.6, 1.5}},
                                {shard, {1.3, 0.6, -1.6}}};
constexpr Piece small_wreck[] = {{shard, {0, 1.8, 1.8}},
                                 {splinter, {0, 1.9, -0.8}},
                                 {splinter, {1.4, 1.2, -1}},
                                 {splinter, {-1.4, 1.2, -1}},
                                 {splinter, {0, 2.8, -1.5}}};

// The cleats at the end or along the side, whichever is turned most towards the eye.
void draw_tracks(solid::View& view, const Pose& pose, Colour colour, Fixed mileage) {
    const Vec3 eye = pose.to_local(Vec3{});
    const auto cleat = [&](const Vec3& from, const Vec3& to) {
        view.line(pose.to_world(from), pose.to_world(to), colour);
    };
    constexpr int end_cleats = 2;
    constexpr int side_cleats = 4;
    const int end = sign(eye.z);
    const int side = sign(eye.x);
    if (abs(eye.z) > abs(eye.x)) {
        for (int at = 0; at < end_cleats; ++at) {
            const Fixed rise = ((end > 0 ? 1 - mileage : mileage) + at) / end_cleats;
            const Fixed y = waist * rise;
            const Fixed z = (belly_end + (waist_end - belly_end) * rise) * end;
            cleat({track_inside, y, z}, {track_outside, y, z});
            cleat({-track_inside, y, z}, {-track_outside, y, z});
        }
        return;
    }
    for (int at = 0; at < side_cleats; ++at) {
        const Fixed z = belly_end - belly_end * 2 * (mileage + at) / side_cleats;
        cleat({track_outside * side, 0, z}, {track_outside * side, waist / 2, z});
    }
}

}  // namespace

constinit const Model saucer_model{saucer_parts};
constinit const Model shell_model{symmetric<shell_corners>};
constinit const Span<const Piece> tank_pieces = tank_wreck;
constinit const Span<const Piece> supertank_pieces = Span(tank_wreck).subspan(1);  // No dish.
constinit const Span<const Piece> small_pieces = small_wreck;

const Model& model_of(Shape shape) {
    using enum Shape;
    static constexpr const Model* models[] = {&obstacle<narrow_pyramid>, &obstacle<wide_pyramid>, &obstacle<tall_box>,
                                              &obstacle<short_box>};
    return *models[static_cast<int>(shape)];
}

const Model& model_of(Enemy::Kind kind) { return enemies[static_cast<int>(kind)]; }

[[gnu::cold]] void paint_body(Painter& painter, const Body& body, const Vec3& ground, uint32_t frame) {
    const auto& [model, pose, colour] = body;
    const auto along = [&body](Fixed height, Fixed ahead) { return body.pose.to_world({0, height, ahead}); };
    const int flicker = frame * 7 % 5;
    if (&model == &shell_model) {
        painter.pool(ground, 4, colour, 20);
        painter.beam(along(0, -3), pose.position, colour, 40);
        painter.light(pose.position, 0.7, colour, 60);
    } else if (&model == &saucer_model) {
        painter.pool(ground, 6, colour, 40 + flicker);
    } else if (&model == &model_of(Enemy::Kind::missile)) {
        painter.pool(ground, 6, Colour::orange, 30);
        for (int back = 3; back < 8; back += 2)
            painter.light(along(1.8, -back), 2.5, Colour::orange, 110 - back * 14 + flicker * 5);
    } else if (model.parts().size() > 1) {
        painter.pool(ground, 7, colour, 22);  // Marks a tank out from the obstacles.
    }
    painter.faces(model, pose, colour);
}

void draw_tank(solid::View& view, const Pose& pose, Colour colour, uint32_t frame, Fixed mileage) {
    constexpr int dish_turn = degrees(240 * frame_seconds());
    constexpr Fixed cleats_blur_beyond = 48;
    if (pose.position.shorter_than(cleats_blur_beyond)) draw_tracks(view, pose, colour, mileage);
    view.model(model_of(Enemy::Kind::tank), pose, colour);
    view.model(dish, {pose.to_world(dish_mount), Orientation::turned(frame * dish_turn)}, colour);
}

}  // namespace battlezone
