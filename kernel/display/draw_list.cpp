#include "kernel/display/draw_list.h"

#include "kernel/display/change_tracker.h"
#include "kernel/display/glow/display.h"

[[gnu::cold]] void DrawList::attach(Screen& screen, ChangeTracker& tracker, const Font& font) {
    screen_ = &screen;
    tracker_ = &tracker;
    glow_ = nullptr;
    shapes_ = nullptr;
    tracker.attach(screen);
    start({screen.mode().width, screen.mode().height}, tracker.items(), font);
}

[[gnu::cold]] glow::Display& DrawList::attach(GlowScreen& screen, const Font& font) {
    screen_ = nullptr;
    tracker_ = nullptr;
    glow_ = &glow::Display::attach(screen, {glyphs_[0], sizeof glyphs_ / sizeof(uint32_t)});
    shapes_ = &glow_->shapes();
    start({area.width, area.height}, shapes_->items(), font);
    return *glow_;
}

void DrawList::start(Point screen_size, Pool<Item>& items, const Font& font) {
    screen_size_ = screen_size;
    items_ = &items;
    shrink_ = screen_size.x == area.width ? 0 : (screen_size.x << 16) / area.width + 1;
    for (int units = 0; units < area.width; ++units) shrunk_[units] = to_screen(units);
    clip(area);
    tint_ = shown_tint_ = {};
    limit_ = shown_limit_ = {};
    for (int code = 0; code < 256; ++code)
        for (int y = 0; y < Font::height; ++y)
            glyphs_[code][y] = uint32_t{font.glyphs[code][y]} << (strip_width - Font::width);
}

int DrawList::to_screen_scale(int scale) const {
    ASSERT(scale >= 1 && scale <= scale_max);
    return max(shrunk_[scale], 1);
}

void DrawList::add_near_dot(Item::Pixel at, Colour colour) {
    if (direct_.contains(at)) add(Item::dot(at, colour));
    else if (unclipped_.contains(at)) add(Item::dot(shrunk(at), colour));
}

void DrawList::add_large_dot(Point at, Colour colour, int size) {
    if (shapes_ == nullptr || size > glow::Beam::spot_size_max)
        add_fill({at.x - size / 2, at.y - size / 2, size, size}, colour);
    else if (is_near(at)) shapes_->add_spot(FinePoint::middle_of(at), colour, size, 100);
}

void DrawList::add_near_line(Item::Pixel from, Item::Pixel to, Colour colour) {
    if (direct_.contains(from, to)) add(Item::line(from, to, colour));
    else add_any_line(from, to, colour);
}

[[gnu::noinline]] void DrawList::add_any_line(Item::Pixel from, Item::Pixel to, Colour colour) {
    if (unclipped_.contains(from, to)) add(Item::line(shrunk(from), shrunk(to), colour));
    else add_clipped_line(from.point(), to.point(), colour);
}

[[gnu::noinline]] void DrawList::add_clipped_line(Point from, Point to, Colour colour) {
    if (clip_line(clip_, from, to)) add(Item::line(shrunk(from), shrunk(to), colour));
}

void DrawList::add_polyline(Span<const Offset> points, Point at, Colour colour) {
    if (points.empty() || !is_near(at + Point{INT8_MAX, INT8_MAX})) return;
    const auto placed = [at](Offset point) { return Item::Pixel(at + Point{point.x, point.y}); };
    Item::Pixel from = placed(points[0]);
    bool from_is_direct = direct_.contains(from);
    for (const Offset point : points.subspan(1)) {
        const Item::Pixel to = placed(point);
        const bool to_is_direct = direct_.contains(to);
        if (from_is_direct && to_is_direct) add(Item::line(from, to, colour));
        else add_any_line(from, to, colour);
        from = to;
        from_is_direct = to_is_direct;
    }
}

void DrawList::add_figure(Span<const Offset> points, Point at, Colour colour) {
    Point reach;
    for (const Offset point : points) reach = {max(reach.x, abs<int>(point.x)), max(reach.y, abs<int>(point.y))};
    if (points.size() > 1 && points.size() <= UINT16_MAX && is_near(at) &&
        direct_.contains(Item::Pixel(at - reach), Item::Pixel(at + reach)))
        add(Item::figure(points, at, reach, colour));
    else add_polyline(points, at, colour);
}

void DrawList::add_fill(Rect rect, Colour colour) {
    rect = rect.intersection(clip_);
    if (rect.empty()) return;
    add(Item::fill(shrunk_box(rect), colour));
}

void DrawList::add_outline(Rect rect, Colour colour) {
    if (rect.empty()) return;
    const int right = rect.right() - 1;
    const int bottom = rect.bottom() - 1;
    const Point corners[] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};
    for (int side = 0; side < 4; ++side) {
        const Point from = corners[side];
        const Point to = corners[(side + 1) % 4];
        if (shapes_ == nullptr) add_line(from, to, colour);
        else add_fill(Rect{from.x, from.y, 1, 1}.joined({to.x, to.y, 1, 1}), colour);  // A panel's edge is no beam.
    }
}

bool DrawList::shows(Point corner, Point size) const {
    return Rect{corner.x, corner.y, size.x, size.y}.overlaps({0, 0, screen_size_.x, screen_size_.y});
}

void DrawList::overflow() { shapes_ != nullptr ? shapes_->take_items() : tracker_->overflow(); }

bool DrawList::reuse_backdrop(const void* drawer, uint32_t version) {
    return tracker_ != nullptr && tracker_->reuse_backdrop({drawer, version});
}

void DrawList::remember_backdrop(const void* drawer, uint32_t version) {
    if (tracker_ != nullptr) tracker_->remember_backdrop({drawer, version});
}

int DrawList::text_height(int scale) const {
    return Font::height * to_screen_scale(scale) * area.height / screen_size_.y;
}

void DrawList::add_text(StringView text, Point at, Colour colour, int scale, Align align) {
    scale = to_screen_scale(scale);
    const int advance = Font::width * scale;
    Point corner = to_screen(at);
    if (align != Align::left) corner.x -= static_cast<int>(text.size()) * advance >> (align == Align::centre ? 1 : 0);
    const int last_y = corner.y + Font::height * scale - 1;
    if (last_y < 0 || corner.y >= screen_size_.y) return;

    const uint32_t style = Item::style_of(Item::Kind::bitmap, colour, scale);
    for (const char code : text) {
        if (corner.x >= screen_size_.x) return;
        const int last_x = corner.x + advance - 1;
        if (code != ' ' && last_x >= 0)
            add({corner, Point{last_x, last_y}, style, glyphs_[static_cast<uint8_t>(code)]});
        corner.x = last_x + 1;
    }
}

void DrawList::add_any_bitmap(const SpriteView<uint32_t>& bitmap, Point centre_at, Colour colour, int scale) {
    scale = to_screen_scale(scale);
    if (area.contains(centre_at)) return add(Item::bitmap(bitmap, shrunk(centre_at).point(), colour, scale));
    centre_at = to_screen(centre_at);
    const Point size{bitmap.width * scale, bitmap.height * scale};
    if (shows(centre_at - Point{size.x >> 1, size.y >> 1}, size)) add(Item::bitmap(bitmap, centre_at, colour, scale));
}

void DrawList::add_pixmap(const SpriteView<ColourRow>& pixmap, Point centre_at) {
    Point corner = to_screen(centre_at) - Point{pixmap.width >> 1, pixmap.height >> 1};
    const ColourRow* rows = pixmap.rows;
    for (int width_left = pixmap.width; width_left > 0; width_left -= strip_width) {
        const Point size{min(width_left, strip_width), pixmap.height};
        if (shows(corner, size)) add(Item::pixmap(rows, corner, size, pixmap.version));
        corner.x += strip_width;
        rows += pixmap.height;
    }
}

void DrawList::clip(Rect rect) {
    clip_ = rect.intersection(area);
    if (clip_.empty()) clip_ = {};
    unclipped_ = PixelBox(clip_);
    direct_ = shrink_ == 0 ? unclipped_ : PixelBox(Rect{});
    if (shapes_ != nullptr) shapes_->clip(clip_);
}

void DrawList::present() {
    if (glow_ != nullptr) {
        report_limit(glow_->present(tint_));
    } else {
        report_limit(tracker_->present());
        screen_->show();
        if (tint_ != shown_tint_) load_palette(*screen_, tint_);
    }
    shown_limit_ = limit_;
    limit_ = {};
    shown_tint_ = tint_;
    tint_ = {};
    clip(area);
}
