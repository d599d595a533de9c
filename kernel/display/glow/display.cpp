#include "kernel/display/glow/display.h"

#include "kernel/display/glow/beams.h"
#include "kernel/display/glow/sprites.h"
#include "kernel/display/glow/surfaces.h"

namespace glow {
namespace {

constexpr int large_screen_width = 1200;  // From here on, tiles are 32 pixels wide and not 16.
constexpr int opacity_to_hide_light = 60;

bool hides_light(const Solid& solid) { return solid.is_surface() && solid.paint.opacity >= opacity_to_hide_light; }
bool gives_light(const Solid& solid) { return solid.kind > Solid::Kind::glyph; }

}  // namespace

[[gnu::cold]] Display::Surfaces::Surfaces(Point size, Arena& arena) {
    tiles.attach(size, size.x < large_screen_width ? 4 : 5, arena);
    halo.attach(tiles, arena);
    picture = arena.take_plane({tiles.area().width, tiles.area().height}, beam_reach_max);
}

[[gnu::cold]] size_t Display::memory_needed(Point size) {
    Arena counter;
    counter.take<Display>(1);
    Surfaces(size, counter);
    return counter.bytes_used();
}

[[gnu::cold]] Display& Display::attach(GlowScreen& screen, Span<const uint32_t> glyph_rows) {
    const GlowMode& mode = screen.mode();
    ASSERT(mode.memory.size() * sizeof(uint32_t) >= memory_needed(mode.size));
    Arena arena(mode.memory.data());
    Display& display = *arena.take<Display>(1);
    display.screen_ = &screen;
    display.scale_ = Scale(mode.size.x);
    display.shown_page_ = 0;
    display.line_reach_ = core_reach({}, display.scale_);
    display.on_ = Surfaces(mode.size, arena);
    display.on_.tiles.forget_pages();
    display.inks_.attach(mode.order, display.scale_);
    display.shapes_.attach(display.scale_, glyph_rows);
    display.fading_.forget();
    return display;
}

// Light adds up in any order, so only the place of each beam among the solids matters.
template <class VisitBeam, class VisitSolid>
void Display::for_each_in_order(VisitBeam visit_beam, VisitSolid visit_solid) const {
    const Span<const Beam> lists[] = {fading_.beams(), shapes_.beams()};
    const Beam* next[] = {lists[0].begin(), lists[1].begin()};
    const Span<const Solid> solids = shapes_.solids();
    for (size_t layer = 0;; ++layer) {
        const bool last = layer == solids.size();
        for (int list = 0; list < 2; ++list)
            while (next[list] != lists[list].end() && (next[list]->layer <= layer || last)) visit_beam(*next[list]++);
        if (last) return;
        visit_solid(solids.data()[layer]);
    }
}

[[gnu::always_inline]] inline int Display::core_reach_of(const Beam& beam) const {
    return beam.spot_size > 1 ? core_reach(beam, scale_) : line_reach_;
}

int Display::reach_of(const Beam& beam) const {
    const int core = core_reach_of(beam);
    return inks_.halo_strength(beam) != 0 ? max(core, on_.halo.reach()) : core;
}

int Display::reach_of(const Solid& solid) const {
    return hides_light(solid) || gives_light(solid) ? on_.halo.reach() : 0;
}

bool Display::changes(const Beam& beam, int reach) const {
    const Point from = beam.from.point();
    const Point to = beam.to.point();
    return on_.tiles.any_changed(
        on_.tiles.block_round({min(from.x, to.x), min(from.y, to.y)}, {max(from.x, to.x), max(from.y, to.y)}, reach));
}

void Display::mark_tiles(Tint tint) {
    Tiles& tiles = on_.tiles;
    tiles.begin_frame(hashed(inks_.black(), tint.strength));
    for_each_in_order(
        [&](const Beam& beam) {
            tiles.mark_line(beam.from.point(), beam.to.point(), reach_of(beam), beam.hash(),
                            inks_.halo_strength(beam) != 0 ? Tiles::lit : Tiles::Flag{});
        },
        [&](const Solid& solid) {
            if (reach_of(solid) != 0)
                tiles.mark(tiles.block_round(solid.box, reach_of(solid)), solid.hash,
                           gives_light(solid) ? Tiles::lit : Tiles::Flag{});
            if (solid.kind != Solid::Kind::haze)
                tiles.mark(tiles.block_round(solid.box, 0), solid.hash, Tiles::covered);
            if (solid.kind == Solid::Kind::fill && solid.paint.opacity == 100)
                tiles.mark(tiles.block_inside(solid.box), solid.hash, Tiles::filled);
        });
}

void Display::gather_light() {
    Halo& halo = on_.halo;
    const Tiles& tiles = on_.tiles;
    halo.clear();
    bool any = false;
    for_each_in_order(
        [&](const Beam& beam) {
            const int strength = inks_.halo_strength(beam);
            if (strength == 0 || !changes(beam, halo.reach())) return;
            const WidePixel* levels = inks_.halo_levels_of(beam.named);
            any = true;
            if (beam.spot_size == 0) return halo.add_line(beam.from, beam.to, levels, strength);
            for (int left = strength * beam.spot_size / 2; left > 0; left -= 255)
                halo.add_point(beam.from, levels, min(left, 255));
        },
        [&](const Solid& solid) {
            if (reach_of(solid) == 0 || !tiles.any_changed(tiles.block_round(solid.box, halo.reach()))) return;
            if (solid.kind == Solid::Kind::haze) halo.add_haze(solid, inks_.light(solid.paint.first), tiles);
            else if (gives_light(solid)) add_bloom(solid, halo, inks_, scale_);
            else if (any) hide_light_behind(solid, halo, tiles);
            any = any || gives_light(solid);
        });
    halo.blur(tiles);
}

// Halos go over everything. But where there are only beams, whose light adds up in any order, they can be laid first
// in place of clearing the tile.
void Display::draw() {
    const Tiles& tiles = on_.tiles;
    const Plane& picture = on_.picture;
    constexpr uint32_t all_three = Tiles::changed | Tiles::lit | Tiles::covered;
    const auto clear = [&](const Rect& run) {
        for (int y = run.y; y < run.bottom(); ++y) fill_pixels(picture.at(run.x, y), inks_.black(), run.width);
    };
    tiles.for_each_run(Tiles::changed | Tiles::lit | Tiles::filled, Tiles::changed, clear);
    tiles.for_each_run(all_three | Tiles::filled, all_three, clear);
    tiles.for_each_run(all_three, Tiles::changed | Tiles::lit,
                       [&](const Rect& run) { on_.halo.lay_on(picture, run, inks_.black()); });
    for_each_in_order(
        [&](const Beam& beam) {
            if (changes(beam, core_reach_of(beam))) draw_beam(picture, beam, inks_, scale_);
        },
        [&](const Solid& solid) {
            if (solid.kind == Solid::Kind::haze || !tiles.any_changed(tiles.block_round(solid.box, 0))) return;
            if (solid.is_surface()) draw_surface(picture, solid, inks_, tiles);
            else draw_sprite(picture, solid, inks_, scale_);
        });
    tiles.for_each_run(all_three, all_three, [&](const Rect& run) { on_.halo.add_to(picture, run); });
}

void Display::send() {
    const GlowMode& mode = screen_->mode();
    const Plane page{mode.pages[shown_page_], mode.pitch};
    on_.tiles.for_each_run_in({0, 0, mode.size.x, mode.size.y}, Tiles::changed, [&](const Rect& run) {
        for (int y = run.y; y < run.bottom(); ++y) copy_pixels(page.at(run.x, y), on_.picture.at(run.x, y), run.width);
    });
    screen_->show_page(shown_page_);
}

StringView Display::present(Tint tint) {
    shapes_.take_items();
    if (shapes_.beams().empty() && shapes_.solids().empty()) fading_.forget();
    fading_.step(shapes_.beams());
    inks_.set_tint(tint);
    mark_tiles(tint);
    if (on_.tiles.differ_from(shown_page_)) {
        shown_page_ = screen_->hidden_page();
        on_.tiles.find_changes(shown_page_);
        gather_light();
        draw();
        send();
    }
    const StringView limit = shapes_.limit_passed();
    shapes_.clear();
    return limit;
}

}  // namespace glow
