#include "kernel/display/glow/shape_list.h"

#include "kernel/base/square_root.h"
#include "kernel/display/draw_list.h"

namespace glow {
namespace {

constexpr int unit = FinePoint::unit;
constexpr int fine_coordinate_max = DrawList::coordinate_max * unit;

uint32_t hashed_all(uint32_t hash, auto... words) { return ((hash = glow::hashed(hash, words)), ...); }

uint32_t hash_of(const Solid& solid) {
    const auto word = [](Rgb colour) { return colour.red | colour.green << 8 | colour.blue << 16; };
    const auto pair = [](int low, int high) { return static_cast<uint32_t>(high) << 16 | (low & 0xFFFF); };
    const Paint& paint = solid.paint;
    uint32_t hash =
        hashed_all(pair(solid.count, static_cast<int>(solid.kind) + (solid.scale << 8)), pair(solid.box.x, solid.box.y),
                   pair(solid.box.width, solid.box.height), solid.origin.x, solid.origin.y, solid.size.x, solid.size.y);
    if (solid.kind == Solid::Kind::polygon) {
        for (const FinePoint corner : Span(static_cast<const FinePoint*>(solid.data), solid.count))
            hash = hashed_all(hash, corner.x, corner.y);
    } else if (solid.data != nullptr) {
        return hashed_all(hash, static_cast<uint32_t>(solid.colour), reinterpret_cast<uintptr_t>(solid.data));
    }
    return hashed_all(hash, word(paint.first) + (uint32_t{paint.opacity} << 24),
                      word(paint.last) + (static_cast<uint32_t>(paint.gradient) << 24),
                      pair(paint.from.x, paint.from.y), pair(paint.to.x, paint.to.y));
}

// The pixels that anything between two places may touch.
Rect box_between(FinePoint top_left, FinePoint bottom_right) {
    const Point first = top_left.point();
    const Point size = bottom_right.point() - first + Point{1, 1};
    return {first.x, first.y, size.x, size.y};
}

}  // namespace

void ShapeList::attach(Scale scale, Span<const uint32_t> glyph_rows) {
    scale_ = scale;
    glyph_rows_ = glyph_rows;
    items_.attach(item_memory_, 1);
    clear();
}

void ShapeList::clear() {
    items_.clear();
    beams_.clear();
    solids_.clear();
    corners_.clear();
    limit_ = {};
    afterglow_ = {};
    clip(DrawList::area);
}

void ShapeList::clip(const Rect& rect) {
    catch_up();
    clip_ = scale_(rect);
    canvas_clip_ = {rect.x * unit, rect.y * unit, rect.width * unit, rect.height * unit};
}

void ShapeList::set_afterglow(Afterglow afterglow) {
    catch_up();
    afterglow_ = afterglow;
}

void ShapeList::take_items() {
    const Span<const Item> items = items_.taken();
    items_.clear();
    for (const Item& item : items) take(item);
}

// The DrawList has clipped it.
void ShapeList::take(const Item& item) {
    using enum Item::Kind;
    const Item::Kind kind = item.kind();
    const FinePoint first = FinePoint::middle_of(item.first.point());
    if (kind == line) add_beam(first, FinePoint::middle_of(item.last.point()), item.colour(), 100, Ends::bright);
    else if (kind == dot) add_spot(first, item.colour(), 1, 100);
    else if (kind == figure) item.for_each_line([this](const Item& side) { take(side); });
    else if (kind == bitmap || kind == pixmap) add_sprite(item);
    else add_fill(item.box(), Paint::flat(rgb_of(item.colour())));
}

void ShapeList::add_sprite(const Item& sprite) {
    const bool is_text = sprite.rows >= glyph_rows_.begin() && sprite.rows < glyph_rows_.end();
    const Rect box = sprite.box();
    add({.kind = sprite.kind() == Item::Kind::pixmap ? Solid::Kind::pixmap
                 : is_text                           ? Solid::Kind::glyph
                                                     : Solid::Kind::bitmap,
         .colour = sprite.colour(),
         .scale = static_cast<uint8_t>(sprite.scale()),
         .count = static_cast<uint16_t>(sprite.scale_and_version()),
         .box = scale_(box.intersection(DrawList::area)),
         .origin = {box.x, box.y},
         .size = {box.width / sprite.scale(), box.height / sprite.scale()},
         .data = sprite.rows});
}

void ShapeList::add_beam(FinePoint from, FinePoint to, Colour colour, int brightness, Ends ends) {
    catch_up();
    Point start{from.x, from.y};
    Point end{to.x, to.y};
    const bool inside = canvas_clip_.contains(start) && canvas_clip_.contains(end);
    if (!inside && !clip_line(canvas_clip_, start, end)) return;
    if (start == end) return add_spot({start.x, start.y}, colour, 1, brightness);
    if (dimmed(colour, 0) == Colour::black) return add_black_line({start.x, start.y}, {end.x, end.y});
    add({start.x, start.y}, {end.x, end.y}, colour, brightness, ends, 0);
}

// No beam is black, so it is a thin surface.
[[gnu::cold]] void ShapeList::add_black_line(FinePoint from, FinePoint to) {
    const bool shallow = abs(to.x - from.x) > abs(to.y - from.y);
    if (shallow ? to.x < from.x : to.y < from.y) exchange_values(from, to);
    const FinePoint along = shallow ? FinePoint{unit / 2, 0} : FinePoint{0, unit / 2};
    const FinePoint across{along.y, along.x};
    const FinePoint corners[] = {from - along - across, to + along - across, to + along + across,
                                 from - along + across};
    add_polygon(corners, Paint::flat({}));
}

void ShapeList::add_spot(FinePoint at, Colour colour, int size, int brightness) {
    catch_up();
    if (size < 1 || !canvas_clip_.contains({at.x, at.y})) return;
    size = min(size, Beam::spot_size_max);
    if (dimmed(colour, 0) != Colour::black) return add(at, at, colour, brightness, Ends::plain, size);
    add_fill({at.point().x - size / 2, at.point().y - size / 2, size, size}, Paint::flat({}));
}

void ShapeList::add(FinePoint from, FinePoint to, Colour colour, int brightness, Ends ends, int spot_size) {
    const int energy = Beam::full_energy * sixteenths_kept(colour) * clamp(brightness, 0, 1000) / (16 * 100);
    if (energy == 0) return;
    from = scale_(from);
    to = scale_(to);
    const uint32_t place = hashed_all(spot_size, from.x + (static_cast<uint32_t>(from.y) << 16),
                                      to.x + (static_cast<uint32_t>(to.y) << 16));
    if (!beams_.try_push_back({from, to, place | 1, static_cast<uint16_t>(solids_.size()), dimmed(colour, 0),
                               static_cast<uint8_t>(min(energy, Beam::energy_max)), static_cast<uint8_t>(spot_size),
                               ends, afterglow_}))
        report_limit("over 16,384 lines and dots in a frame, so the rest are not drawn");
}

// As t goes from 0 to 1, (1 - t², 2t) / (1 + t²) goes round a quarter of a circle.
[[gnu::cold]] void ShapeList::add_circle(FinePoint centre, int radius, Colour colour) {
    const int steps = 2 + static_cast<int>(square_root(radius / unit));
    FinePoint from{radius, 0};
    for (int step = 1; step <= steps; ++step) {
        const int divisor = steps * steps + step * step;
        FinePoint to{static_cast<int>(int64_t{radius} * (steps * steps - step * step) / divisor),
                     static_cast<int>(int64_t{radius} * 2 * steps * step / divisor)};
        for (int quarter = 0; quarter < 4; ++quarter) {
            add_beam(centre + from, centre + to, colour, 100, Ends::plain);
            from = {-from.y, from.x};
            to = {-to.y, to.x};
        }
        from = to;
    }
}

bool ShapeList::in_range(FinePoint at) {
    const auto fits = [](int fine) { return fine >= -fine_coordinate_max && fine <= fine_coordinate_max; };
    if (fits(at.x) && fits(at.y)) return true;
    report_limit("a surface or haze reaches beyond 16,383, so it is not drawn");
    return false;
}

void ShapeList::add_fill(const Rect& rect, const Paint& paint) {
    catch_up();
    const Rect shown = rect.intersection(DrawList::area);
    if (!shown.empty()) add({.box = scale_(shown).intersection(clip_), .paint = paint});
}

void ShapeList::add_polygon(Span<const FinePoint> corners, const Paint& paint) {
    catch_up();
    if (corners.size() < 3) return;
    if (corners.size() > DrawList::corners_max)
        return report_limit("a surface has over 256 corners, so it is not drawn");
    if (corners.size() > corners_max - corners_.size()) return report_limit("over 16,384 corners in a frame");
    const FinePoint* first = corners_.end();
    FinePoint least{INT32_MAX, INT32_MAX};
    FinePoint most{INT32_MIN, INT32_MIN};
    for (const FinePoint corner : corners) {
        if (!in_range(corner)) return;
        const FinePoint at = scale_(corner);
        corners_.push_back(at);
        least = {min(least.x, at.x), min(least.y, at.y)};
        most = {max(most.x, at.x), max(most.y, at.y)};
    }
    add({.kind = Solid::Kind::polygon,
         .count = static_cast<uint16_t>(corners.size()),
         .box = box_between(least, most).intersection(clip_),
         .data = first,
         .paint = paint});
}

void ShapeList::add_disc(FinePoint centre, int radius, const Paint& paint) {
    catch_up();
    if (radius <= 0 || !in_range(centre) || !in_range({radius, 0})) return;
    centre = scale_(centre);
    const FinePoint radii = scale_(FinePoint{radius, radius});
    const FinePoint reach = radii + FinePoint{unit / 2, unit / 2};
    add({.kind = Solid::Kind::disc,
         .box = box_between(centre - reach, centre + reach).intersection(clip_),
         .origin = centre,
         .size = radii,
         .paint = paint});
}

void ShapeList::add_haze(FinePoint centre, Point radii, Rgb colour) {
    catch_up();
    constexpr int too_far = DrawList::coordinate_max + 1;
    const FinePoint fine_radii = FinePoint::corner_of({clamp(radii.x, 0, too_far), clamp(radii.y, 0, too_far)});
    if (fine_radii.x == 0 || fine_radii.y == 0 || !in_range(centre) || !in_range(fine_radii)) return;
    centre = scale_(centre);
    const FinePoint reach = scale_(fine_radii);
    add({.kind = Solid::Kind::haze,
         .box = box_between(centre - reach, centre + reach).intersection(clip_),
         .origin = centre,
         .size = reach,
         .paint = Paint::flat(colour)});
}

void ShapeList::add(Solid solid) {
    if (solid.box.empty()) return;
    if (solid.paint.gradient != Paint::Gradient::none) {
        const auto on_screen = [this](Point at) {
            constexpr int reach = DrawList::coordinate_max / 2;
            return scale_(Point{clamp(at.x, -reach, reach), clamp(at.y, -reach, reach)});
        };
        solid.paint.from = on_screen(solid.paint.from);
        solid.paint.to = on_screen(solid.paint.to);
    }
    solid.hash = hash_of(solid);
    if (!solids_.try_push_back(solid)) report_limit("over 8,192 solid things in a frame, so the rest are not drawn");
}

}  // namespace glow
