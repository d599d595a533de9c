#include "kernel/display/scene.h"

// The loops over items are kept out of line: x86 has so few registers that GCC makes a worse job of one big function.

void Scene::Frame::clear() {
    items.clear();
    addresses.clear();
    trails.clear();
}

void Scene::attach(Screen& screen) {
    buffer_.attach(screen.mode());
    sender_.attach(screen, buffer_);
    backdrop_.forget();
    parcels_.attach(parcel_memory_, Sender::parcels_per_item_max);
    for (FrameMemory& memory : frame_memory_) {
        shown_ = now_;
        now_.items.attach(memory.items, 1);
        now_.addresses.attach(memory.addresses, BackBuffer::trail_length_max);
        now_.trails.attach(memory.trails, Sender::parcels_per_item_max);
    }
}

[[gnu::always_inline]] inline Rect Scene::aligned_box(const Item& item) const {
    const int alignment = sender_.box_alignment();
    const int left = max(min(item.first.x, item.last.x), 0) & -alignment;
    const int right = min((max(item.first.x, item.last.x) + alignment) & -alignment, buffer_.area().width);
    const int top = max(item.first.y, 0);
    return {left, top, right - left, min(item.last.y + 1, buffer_.area().height) - top};
}

[[gnu::noinline]] void Scene::trace_figure(const Item& figure, Colour colour, Pool<Parcel>& parcels) {
    figure.for_each_line([&](const Item& line) __attribute__((always_inline)) {
        if (now_.addresses.exhausted() || parcels.exhausted()) return;
        sender_.add(figure, line, buffer_.trace(line, colour, now_.addresses), parcels);
    });
}

[[gnu::always_inline]] inline void Scene::trace(const Item& item, Colour colour, Pool<Parcel>& parcels) {
    if (item.kind() == Item::Kind::figure) trace_figure(item, colour, parcels);
    else sender_.add(item, buffer_.trace(item, colour, now_.addresses), parcels);
}

[[gnu::noinline]] void Scene::erase_anew(const Item& item, int survivors_below) {
    if (!BackBuffer::is_thin(item)) {
        const Rect box = aligned_box(item);
        boxes_.add_gone(item, box, survivors_below);
        changed_.mark(box);
        buffer_.fill(box, Colour::black);
    } else if (!now_.addresses.exhausted() && !parcels_.exhausted()) {
        changed_.mark(item.corners());
        trace(item, Colour::black, parcels_);
    }
}

[[gnu::noinline]] void Scene::retire(const Item* first, const Item* end, int survivors_below) {
    Parcel* trail = next_shown_trail_;
    for (const Item* item = first; item != end; ++item) {
        while (trail->item < item) ++trail;
        if (trail->item != item) erase_anew(*item, survivors_below);
        for (; trail->item == item; ++trail) {
            sender_.add(*trail);
            BackBuffer::erase(*trail);
        }
    }
    next_shown_trail_ = trail;
}

// Survivors must keep their order, or what covers what could change unnoticed. So finding one further
// down last frame's list means that those before it are gone.
[[gnu::noinline]] void Scene::compare() {
    const Item** newcomer = newcomers_;
    int index = backdrop_.items_reused();
    const Item* old = shown_.items.first + index;
    for (const Item* item = now_.items.first + index; item != now_.items.end; ++item, ++index) {
        uint16_t& hint = hints_[item->hash() % hints_max];
        if (*old == *item) {
            ++old;
        } else if (const Item* found = shown_.items.first + hint;
                   found > old && found < shown_.items.end && *found == *item) {
            retire(old, found, index - (newcomer - newcomers_));
            old = found + 1;
        } else {
            *newcomer++ = item;
        }
        hint = index;
    }
    retire(old, shown_.items.end, index - (newcomer - newcomers_));
    *newcomer = nullptr;
}

[[gnu::noinline]] void Scene::mark_newcomers() {
    trails_ = {};
    for (const Item* const* newcomer = newcomers_; *newcomer != nullptr; ++newcomer) {
        const Item& item = **newcomer;
        if (BackBuffer::is_thin(item)) {
            trails_.mark(item.corners());
            continue;
        }
        const int survivors_below = (&item - now_.items.first) - (newcomer - newcomers_);
        changed_.mark(boxes_.add_newcomer(item, aligned_box(item), survivors_below));
    }
    changed_.mark(trails_);
}

[[gnu::always_inline]] inline void Scene::redraw_if_near_change(const Item& survivor) {
    const uint32_t columns = changed_.marked_under(survivor);
    if (columns == 0) return;
    if (BackBuffer::is_fill(survivor))
        buffer_.fill(survivor.box().intersection(TileMap::pixels_of(columns)), survivor.colour());
    else buffer_.draw(survivor);
}

[[gnu::noinline]] void Scene::redraw_backdrop() {
    backdrop_.for_each_near(changed_, [this](int index) { redraw_if_near_change(now_.items.first[index]); });
}

[[gnu::noinline]] void Scene::draw_changes() {
    const Item* item = now_.items.first + backdrop_.items_reused();
    for (const Item* const* newcomer = newcomers_;; ++newcomer, ++item) {
        for (const Item* end = *newcomer != nullptr ? *newcomer : now_.items.end; item != end; ++item)
            redraw_if_near_change(*item);
        if (*newcomer == nullptr || now_.addresses.exhausted() || now_.trails.exhausted()) return;
        if (BackBuffer::is_thin(*item)) trace(*item, item->colour(), now_.trails);
        else buffer_.draw(*item);
    }
}

// False if the changes were too many to note.
bool Scene::redraw_changes() {
    // Each of last frame's lists ends in an entry that matches nothing, so the walks need no other check.
    *shown_.items.end = Item::none();
    shown_.trails.end->item = shown_.items.end;
    next_shown_trail_ = shown_.trails.first;
    changed_ = trails_;
    boxes_.clear();

    compare();
    mark_newcomers();
    redraw_backdrop();
    draw_changes();
    for (const Boxes::Entry& box : boxes_.all())
        if (!parcels_.exhausted()) sender_.add(box, parcels_);
    return !now_.addresses.exhausted() && !now_.trails.exhausted() && !parcels_.exhausted() && !boxes_.full();
}

bool Scene::reuse_backdrop(Backdrop::Name name) { return backdrop_.reuse(name, now_.items, shown_.items); }

void Scene::remember_backdrop(Backdrop::Name name) {
    if (!overflowed_) backdrop_.remember(name, now_.items.taken());
}

void Scene::draw_all() {
    if (!overflowed_) buffer_.fill(buffer_.area(), Colour::black);
    for (const Item& item : now_.items.taken()) buffer_.draw(item);
}

// Draws what there is so far; the rest of the frame then goes on top.
void Scene::overflow() {
    draw_all();
    now_.clear();
    overflowed_ = true;
    backdrop_.forget();
}

void Scene::present() {
    if (now_.items.taken().empty()) buffer_.forget_sprites();  // Another game's may take their place.
    if (overflowed_ || shown_unknown_ || !redraw_changes()) {
        draw_all();
        now_.trails.clear();
        parcels_.clear();
        sender_.forget();
        sender_.add(buffer_.area(), parcels_);
    }
    sender_.send();
    parcels_.clear();
    backdrop_.end_frame();
    shown_unknown_ = overflowed_;
    overflowed_ = false;
    exchange_values(now_, shown_);
    now_.clear();
}
