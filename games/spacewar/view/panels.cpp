#include "games/spacewar/view/panels.h"

#include "games/lib/vector/stroke_font.h"
#include "games/spacewar/view/classic_view.h"
#include "games/spacewar/view/sprites.h"

namespace spacewar {
namespace {

constexpr int gauge_height = 5;
constexpr size_t name_length_max = 8;  // What a panel holds on plain VGA.

// It turns red in its last quarter.
void gauge(Canvas& canvas, Point corner, int width, int amount, int full, Colour colour) {
    canvas.fill({corner.x, corner.y, (amount * width + full - 1) / full, gauge_height},
                amount * 4 <= full ? Colour::red : colour);
}

void gauge_rule(Canvas& canvas, Point corner, int width) {
    canvas.fill({corner.x, corner.y + gauge_height + 1, width, 1}, Colour::dark_grey);
}

uint32_t best_score(const World& world, const Players& players) {
    return max(players.best_score, world.score(players.own_side));
}

// Classic has a console on either side of the scope, with rows of lamps like the PDP-1's.
namespace console {

constexpr int width = 88;
constexpr int fuel_width = 64;
constexpr int fuel_y = 280, torpedoes_y = 338, jumps_y = 416;
constexpr int label_above = 24;
constexpr Colour frame_colour = Colour::dark_blue;
constexpr Colour unlit = dimmed(Colour::dark_blue, 4);

constexpr int lamps_in_row = 8;
constexpr int lamp_scale = 3;

consteval EditableBitmap<23, 2> lamp_row(int lit) {
    EditableBitmap<23, 2> row({{"##.##.##.##.##.##.##.##", "##.##.##.##.##.##.##.##"}});
    for (int x = 3 * lit; x < row.width; ++x)
        for (int y = 0; y < row.height; ++y) row.set(x, y, false);
    return row;
}

constexpr EditableBitmap<23, 2> lamp_rows[lamps_in_row] = {lamp_row(1), lamp_row(2), lamp_row(3), lamp_row(4),
                                                           lamp_row(5), lamp_row(6), lamp_row(7), lamp_row(8)};

void lamps(Canvas& canvas, Point at, int count, Colour colour) {
    for (; count > 0; count -= lamps_in_row, at.y += 10)
        canvas.sprite(lamp_rows[min(count, lamps_in_row) - 1], at, colour, lamp_scale);
}

constexpr int middle_of(int side) { return side == 0 ? 50 : Canvas::width - 50; }

[[gnu::cold]] void draw_panel(Canvas& canvas, const World& world, int side, const Players& players) {
    const Rules& rules = world.arena().rules;
    const int x = middle_of(side);
    const Colour colour = beam_colour(canvas, side);
    const auto frame = [&](int top, int bottom) {
        const Rect rect{x - width / 2, top, width, bottom - top};
        if (Glow* glow = canvas.glow())
            glow->fill(rect, Paint::linear({0, top}, {14, 20, 48}, {0, bottom}, {2, 4, 14}));
        canvas.outline(rect, frame_colour);
    };

    frame(6, 230);
    centred(canvas, world.name_of(side), {x, 16}, colour);
    centred(canvas, player_name(world, side, players).substr(0, name_length_max), {x, 36});
    draw_outline(canvas, ship_outline(side), {{x, 110}, degrees(-90), 1.8}, colour);
    stroke_text(canvas, Text("{}", world.standing(side).rounds), {x, 174}, {36, colour, Align::centre});

    frame(238, 442);
    centred(canvas, "fuel", {x, fuel_y - label_above});
    gauge_rule(canvas, {x - fuel_width / 2, fuel_y}, fuel_width);
    centred(canvas, "shots", {x, torpedoes_y - label_above});
    lamps(canvas, {x, torpedoes_y}, rules.gun.stock, unlit);
    centred(canvas, "jump", {x, jumps_y - label_above});
    lamps(canvas, {x, jumps_y}, rules.hyperdrive.jumps, unlit);

    frame(450, Canvas::height - 6);
    const auto readout = [&](int y, StringView label, StringView figure) {
        centred(canvas, label, {x, y});
        centred(canvas, figure, {x, y + label_above}, Colour::white);
    };
    if (side == players.own_side) {
        readout(470, "score", Text("{}", world.score(side)));
        readout(532, "best", Text("{}", best_score(world, players)));
    } else {
        readout(500, "round", Text(world.round() > world.length() ? "extra" : "{}/{}", world.round(), world.length()));
    }
}

void draw_gauges(Canvas& canvas, const Arena& arena, int side) {
    const Ship& ship = arena.ships[side];
    const int x = middle_of(side);
    gauge(canvas, {x - fuel_width / 2, fuel_y}, fuel_width, ship.fuel, arena.rules.engine.fuel,
          beam_colour(canvas, side));
    lamps(canvas, {x, torpedoes_y}, ship.torpedoes, Colour::orange);
    // The odds of surviving the next jump, grey until the drive is ready.
    lamps(canvas, {x, jumps_y}, arena.rules.hyperdrive.jumps - ship.jumps - 1,
          arena.can_jump(ship) ? Colour::green : Colour::dark_grey);
}

}  // namespace console

// 3060 has a strip along the top, which the ships fly over.
namespace strip {

constexpr int gauge_width = 160;
constexpr int text_y = 6, shield_y = 26, tubes_y = 36;

constexpr int left_of(int side) { return side == 0 ? 12 : Canvas::width - 12 - gauge_width; }

[[gnu::cold]] void draw_panel(Canvas& canvas, const World& world, int side, const Players& players) {
    constexpr StringView ship_marks = "\x1E\x1E\x1E";  // Triangles, in code page 437.
    static_assert(ship_marks.size() == World::ships_each);
    const int left = left_of(side);
    canvas.text(player_name(world, side, players).substr(0, name_length_max), {left, text_y}, side_colours[side]);
    if (!world.played_for_levels() || side == players.own_side)
        canvas.text(ship_marks.substr(0, world.standing(side).ships), {left + 86, text_y}, side_colours[side]);
    gauge_rule(canvas, {left, shield_y}, gauge_width);
    if (side != players.own_side) return;
    centred(canvas, Text("level {}   score {}", world.level(), world.score(side)), {Canvas::centre.x, text_y},
            Colour::white);
    centred(canvas, Text("best {}", best_score(world, players)), {Canvas::centre.x, shield_y});
}

void draw_gauges(Canvas& canvas, const Arena& arena, int side, int full_shield) {
    const Ship& ship = arena.ships[side];
    const int left = left_of(side);
    if (ship.jumps == 0) canvas.text("jump", {left + gauge_width, text_y}, Colour::magenta, 1, Align::right);
    gauge(canvas, {left, shield_y}, gauge_width, ship.shield, full_shield, Colour::green);
    canvas.fill({left, tubes_y, ship.torpedoes * gauge_width / arena.rules.gun.stock, 1}, Colour::yellow);
}

}  // namespace strip

}  // namespace

void centred(Canvas& canvas, StringView text, Point at, Colour colour) {
    canvas.text(text, at, colour, 1, Align::centre);
}

StringView player_name(const World& world, int side, const Players& players) {
    if (!players.names[side].empty()) return players.names[side];
    const Choices& choices = world.choices();
    if (choices[option::mode] == Mode::duel) return side == players.own_side ? "player 1" : "player 2";
    if (side == players.own_side) return "you";
    if (choices[option::mode] == Mode::solo) return "drone";
    if (option::on_lan.holds(choices)) return side == 0 ? "host" : "guest";
    return choices.word(option::skill);
}

void draw_panels(Canvas& canvas, const World& world, const Players& players) {
    const auto draw_panel = world.arena().rules.classic ? console::draw_panel : strip::draw_panel;
    for (int side = 0; side < sides; ++side) draw_panel(canvas, world, side, players);
}

void draw_gauges(Canvas& canvas, const World& world) {
    for (int side = 0; side < sides; ++side) {
        if (world.arena().rules.classic) console::draw_gauges(canvas, world.arena(), side);
        else strip::draw_gauges(canvas, world.arena(), side, world.plan().shields[side]);
    }
}

}  // namespace spacewar
