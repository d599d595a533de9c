#include "kernel/display/change_tracker.h"

// The loops over items are kept out of line: x86 has so few registers that GCC makes a worse job of one big function.

namespace {

// Whether it is cheaper to list the places that the item touches than to treat it as a box.
[[gnu::always_inline]] inline bool is_thin(const Item& item) {
    constexpr int level_line_max = 48;
    if (item.kind() != Item::Kind::line) return item.kind() <= Item::Kind::figure;
    return item.first.y != item.last.y || abs(item.last.x - item.first.x) < level_line_max;
}

}  // namespace

void ChangeTracker::Frame::clear_statuses() {
    auto* at = reinterpret_cast<uint8_t*>(statuses);
    fill_dwords(at, 0, (items.taken().size() + 3) / 4);
}

template <class Use>
[[gnu::always_inline]] inline void ChangeTracker::with_buffer(Use use) {
    if (planar_) use(buffer_.planar);
    else use(buffer_.packed);
}

[[gnu::cold]] void ChangeTracker::attach(Screen& screen) {
    const ScreenMode& mode = screen.mode();
    const bool was_planar = planar_;
    planar_ = mode.layout == PixelLayout::planar;
    area_ = {0, 0, mode.width, mode.height};
    if (!planar_) buffer_.packed.attach(mode);
    else ASSERT(mode.pitch == PlanarBuffer::pitch && mode.height == PlanarBuffer::area.height);
    if (planar_ != was_planar) with_buffer([this](auto& buffer) { buffer.fill(area_, Colour::black); });
    blitter_.attach(screen);
    backdrop_.forget();
    for (FrameMemory& memory : frame_memory_) {
        shown_ = now_;
        now_ = {{}, memory.statuses, &memory.lists};
        now_.items.attach(memory.items, 1);
        memory.lists.attach(blitter_.writer().bank_shift(), blitter_.writer().bank_count(), mode.pitch);
    }
}

[[gnu::always_inline]] inline Rect ChangeTracker::aligned_box(const Item& item) const {
    const int alignment = planar_ ? PlanarBuffer::box_alignment : BackBuffer::box_alignment;
    const int left = max(min(item.first.x, item.last.x), 0) & -alignment;
    const int right = min((max(item.first.x, item.last.x) + alignment) & -alignment, area_.width);
    const int top = max(item.first.y, 0);
    return {left, top, right - left, min(item.last.y + 1, area_.height) - top};
}

[[gnu::noinline]] void ChangeTracker::erase_unlisted(const Item& item, const Item* gap) {
    if (is_thin(item)) {
        changed_.mark(TileMap::extent_of_shape(item));
        return with_buffer([&](auto& buffer) { buffer.erase_and_list(item, *shown_.lists); });
    }
    const Rect box = aligned_box(item);
    boxes_.add_gone(item, box, gap);
    changed_.mark(box);
    with_buffer([&](auto& buffer) { buffer.fill(box, Colour::black); });
}

[[gnu::noinline]] void ChangeTracker::note_gone(const Item* first, const Item* end) {
    const Status* status = shown_.statuses + (first - shown_.items.first);
    for (const Item* item = first; item != end; ++item, ++status)
        if (*status != Status::new_and_listed) erase_unlisted(*item, first);
}

// Kept items must stay in order, or what covers what could change unnoticed. So finding one further
// down last frame's list means that those before it are gone.
[[gnu::noinline]] void ChangeTracker::compare() {
    size_t index = backdrop_.items_reused();
    const Item* old = shown_.items.first + index;
    for (const Item* item = now_.items.first + index; item != now_.items.end; ++item, ++index) {
        uint16_t& last_index = index_by_hash_[item->hash() % hashes_max];
        const Item* found = shown_.items.first + last_index;
        last_index = index;
        if (*old == *item) {
            ++old;
        } else if (found > old && found < shown_.items.end && *found == *item) {
            note_gone(old, found);
            old = found + 1;
        } else if (is_thin(*item)) {
            now_.statuses[index] = Status::new_and_listed;
            listed_.mark(TileMap::extent_of_shape(*item));
        } else {
            now_.statuses[index] = Status::new_and_boxed;
            new_boxes_.push_back({item, old});
        }
    }
    note_gone(old, shown_.items.end);
}

[[gnu::noinline]] void ChangeTracker::mark_new_boxes() {
    for (const auto [item, gap] : new_boxes_) changed_.mark(boxes_.add_new(*item, aligned_box(*item), gap));
}

// A fill may be large, but is easily drawn in part.
[[gnu::noinline]] void ChangeTracker::redraw_fill(const Item& kept, uint32_t columns) {
    changed_.for_each_marked_part(kept.box(), columns, [&](const Rect& part) {
        with_buffer([&](auto& buffer) { buffer.fill(part, kept.colour()); });
    });
}

[[gnu::always_inline]] inline void ChangeTracker::redraw(const Item& kept, uint32_t columns) {
    if (kept.is_fill()) redraw_fill(kept, columns);
    else with_buffer([&](auto& buffer) { buffer.draw(kept); });
}

[[gnu::noinline]] void ChangeTracker::redraw_backdrop() {
    backdrop_.for_each_near(changed_,
                            [this](int index, uint32_t columns) { redraw(now_.items.first[index], columns); });
}

[[gnu::noinline]] void ChangeTracker::draw_changes() {
    const Status* status = now_.statuses + backdrop_.items_reused();
    PlaceLists& lists = *now_.lists;
    for (const Item *item = now_.items.first + backdrop_.items_reused(), *end = now_.items.end; item != end;
         ++item, ++status) {
        if (*status == Status::new_and_listed) with_buffer([&](auto& buffer) { buffer.draw_and_list(*item, lists); });
        else if (*status == Status::new_and_boxed) with_buffer([&](auto& buffer) { buffer.draw(*item); });
        else if (const uint32_t columns = changed_.marked_in(TileMap::extent_of(*item))) redraw(*item, columns);
    }
}

// If the changes were too many to note, says how.
StringView ChangeTracker::redraw_changes() {
    constexpr StringView too_many_places = "over 15,000 pixels of lines changed, so the whole screen is sent";
    *shown_.items.end = Item::none();  // It matches nothing, so the walk needs no other check.
    changed_ = listed_;
    listed_ = {};
    boxes_.clear();
    new_boxes_.clear();
    now_.clear_statuses();

    with_buffer([this](auto& buffer) { buffer.erase(*shown_.lists); });
    compare();
    mark_new_boxes();
    changed_.mark(listed_);
    if (boxes_.full()) return "too many things changed, so the whole screen is sent";
    if (shown_.lists->overflowed()) return too_many_places;
    redraw_backdrop();
    draw_changes();
    return now_.lists->overflowed() ? too_many_places : StringView{};
}

bool ChangeTracker::reuse_backdrop(Backdrop::Name name) { return backdrop_.reuse(name, now_.items, shown_.items); }

void ChangeTracker::remember_backdrop(Backdrop::Name name) {
    if (!overflowed_) backdrop_.remember(name, now_.items.taken());
}

[[gnu::cold]] void ChangeTracker::draw_all() {
    with_buffer([this](auto& buffer) {
        if (!overflowed_) buffer.fill(area_, Colour::black);
        for (const Item& item : now_.items.taken()) buffer.draw(item);
    });
}

// Draws what there is so far; the rest of the frame then goes on top.
void ChangeTracker::overflow() {
    draw_all();
    now_.items.clear();
    overflowed_ = true;
    backdrop_.forget();
}

StringView ChangeTracker::present() {
    // Another game's sprites may take their place.
    if (now_.items.taken().empty() && !planar_) buffer_.packed.forget_sprites();
    StringView limit;
    if (overflowed_) limit = "over 2,046 items in a frame, so the whole screen is sent";
    else if (!shown_unknown_) limit = redraw_changes();
    if (shown_unknown_ || !limit.empty()) {
        draw_all();
        now_.clear_statuses();
        now_.lists->clear();
        shown_.lists->clear();
        boxes_.cover(area_);
    }
    with_buffer([this](const auto& buffer) { blitter_.send(buffer, {*shown_.lists, *now_.lists, boxes_.all()}); });
    backdrop_.end_frame();
    shown_unknown_ = overflowed_;
    overflowed_ = false;
    exchange_values(now_, shown_);
    now_.items.clear();
    now_.lists->clear();
    return limit;
}
