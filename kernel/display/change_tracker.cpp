#include "kernel/display/change_tracker.h"

// The loops over items are kept out of line: x86 has so few registers that GCC makes a worse job of one big function.

void ChangeTracker::Frame::clear() {
    items.clear();
    addresses.clear();
    list_jobs.clear();
}

void ChangeTracker::attach(Screen& screen) {
    buffer_.attach(screen.mode());
    blitter_.attach(screen, buffer_);
    backdrop_.forget();
    other_jobs_.attach(other_job_memory_, Blitter::jobs_per_item_max);
    for (FrameMemory& memory : frame_memory_) {
        shown_ = now_;
        now_.items.attach(memory.items, 1);
        now_.addresses.attach(memory.addresses, BackBuffer::addresses_per_item_max);
        now_.list_jobs.attach(memory.list_jobs, Blitter::jobs_per_item_max);
    }
}

[[gnu::always_inline]] inline Rect ChangeTracker::aligned_box(const Item& item) const {
    const int alignment = blitter_.box_alignment();
    const int left = max(min(item.first.x, item.last.x), 0) & -alignment;
    const int right = min((max(item.first.x, item.last.x) + alignment) & -alignment, buffer_.area().width);
    const int top = max(item.first.y, 0);
    return {left, top, right - left, min(item.last.y + 1, buffer_.area().height) - top};
}

[[gnu::noinline]] void ChangeTracker::draw_and_list_figure(const Item& figure, Colour colour, Pool<CopyJob>& jobs) {
    figure.for_each_line([&](const Item& line) __attribute__((always_inline)) {
        if (now_.addresses.exhausted() || jobs.exhausted()) return;
        blitter_.add(figure, line, buffer_.draw_and_list(line, colour, now_.addresses), jobs);
    });
}

[[gnu::always_inline]] inline void ChangeTracker::draw_and_list(const Item& item, Colour colour, Pool<CopyJob>& jobs) {
    if (item.kind() == Item::Kind::figure) draw_and_list_figure(item, colour, jobs);
    else blitter_.add(item, item, buffer_.draw_and_list(item, colour, now_.addresses), jobs);
}

[[gnu::noinline]] void ChangeTracker::erase_unlisted(const Item& item, int kept_below) {
    if (!BackBuffer::is_thin(item)) {
        const Rect box = aligned_box(item);
        boxes_.add_gone(item, box, kept_below);
        changed_.mark(box);
        buffer_.fill(box, Colour::black);
    } else if (!now_.addresses.exhausted() && !other_jobs_.exhausted()) {
        changed_.mark(item.corners());
        draw_and_list(item, Colour::black, other_jobs_);
    }
}

[[gnu::noinline]] void ChangeTracker::erase(const Item* first, const Item* end, int kept_below) {
    CopyJob* job = next_shown_job_;
    for (const Item* item = first; item != end; ++item) {
        while (job->item < item) ++job;
        if (job->item != item) erase_unlisted(*item, kept_below);
        for (; job->item == item; ++job) {
            blitter_.add(*job);
            BackBuffer::erase(*job);
        }
    }
    next_shown_job_ = job;
}

// Kept items must stay in order, or what covers what could change unnoticed. So finding one further
// down last frame's list means that those before it are gone.
[[gnu::noinline]] void ChangeTracker::compare() {
    const Item** added = added_;
    int index = backdrop_.items_reused();
    const Item* old = shown_.items.first + index;
    for (const Item* item = now_.items.first + index; item != now_.items.end; ++item, ++index) {
        uint16_t& last_index = index_by_hash_[item->hash() % hashes_max];
        if (*old == *item) {
            ++old;
        } else if (const Item* found = shown_.items.first + last_index;
                   found > old && found < shown_.items.end && *found == *item) {
            erase(old, found, index - (added - added_));
            old = found + 1;
        } else {
            *added++ = item;
        }
        last_index = index;
    }
    erase(old, shown_.items.end, index - (added - added_));
    *added = nullptr;
}

[[gnu::noinline]] void ChangeTracker::mark_added() {
    listed_ = {};
    for (const Item* const* added = added_; *added != nullptr; ++added) {
        const Item& item = **added;
        if (BackBuffer::is_thin(item)) {
            listed_.mark(item.corners());
            continue;
        }
        const int kept_below = (&item - now_.items.first) - (added - added_);
        changed_.mark(boxes_.add_new(item, aligned_box(item), kept_below));
    }
    changed_.mark(listed_);
}

[[gnu::always_inline]] inline void ChangeTracker::redraw_if_near_change(const Item& kept) {
    const uint32_t columns = changed_.marked_under(kept);
    if (columns == 0) return;
    if (BackBuffer::is_fill(kept)) buffer_.fill(kept.box().intersection(TileMap::pixels_of(columns)), kept.colour());
    else buffer_.draw(kept);
}

[[gnu::noinline]] void ChangeTracker::redraw_backdrop() {
    backdrop_.for_each_near(changed_, [this](int index) { redraw_if_near_change(now_.items.first[index]); });
}

[[gnu::noinline]] void ChangeTracker::draw_changes() {
    const Item* item = now_.items.first + backdrop_.items_reused();
    for (const Item* const* added = added_;; ++added, ++item) {
        for (const Item* end = *added != nullptr ? *added : now_.items.end; item != end; ++item)
            redraw_if_near_change(*item);
        if (*added == nullptr || now_.addresses.exhausted() || now_.list_jobs.exhausted()) return;
        if (BackBuffer::is_thin(*item)) draw_and_list(*item, item->colour(), now_.list_jobs);
        else buffer_.draw(*item);
    }
}

// If the changes were too many to note, says how.
StringView ChangeTracker::redraw_changes() {
    // Each of last frame's lists ends in an entry that matches nothing, so the walks need no other check.
    *shown_.items.end = Item::none();
    shown_.list_jobs.end->item = shown_.items.end;
    next_shown_job_ = shown_.list_jobs.first;
    changed_ = listed_;
    boxes_.clear();

    compare();
    mark_added();
    redraw_backdrop();
    draw_changes();
    for (const Boxes::Entry& box : boxes_.all())
        if (!other_jobs_.exhausted()) blitter_.add(box, other_jobs_);
    if (now_.addresses.exhausted()) return "over 15,000 pixels of lines changed, so the whole screen is sent";
    if (now_.list_jobs.exhausted() || other_jobs_.exhausted() || boxes_.full())
        return "too many things changed, so the whole screen is sent";
    return {};
}

bool ChangeTracker::reuse_backdrop(Backdrop::Name name) { return backdrop_.reuse(name, now_.items, shown_.items); }

void ChangeTracker::remember_backdrop(Backdrop::Name name) {
    if (!overflowed_) backdrop_.remember(name, now_.items.taken());
}

void ChangeTracker::draw_all() {
    if (!overflowed_) buffer_.fill(buffer_.area(), Colour::black);
    for (const Item& item : now_.items.taken()) buffer_.draw(item);
}

// Draws what there is so far; the rest of the frame then goes on top.
void ChangeTracker::overflow() {
    draw_all();
    now_.clear();
    overflowed_ = true;
    backdrop_.forget();
}

StringView ChangeTracker::present() {
    if (now_.items.taken().empty()) buffer_.forget_sprites();  // Another game's may take their place.
    StringView limit;
    if (overflowed_) limit = "over 2,046 items in a frame, so the whole screen is sent";
    else if (!shown_unknown_) limit = redraw_changes();
    if (shown_unknown_ || !limit.empty()) {
        draw_all();
        now_.list_jobs.clear();
        other_jobs_.clear();
        blitter_.forget();
        blitter_.add(buffer_.area(), other_jobs_);
    }
    blitter_.send();
    other_jobs_.clear();
    backdrop_.end_frame();
    shown_unknown_ = overflowed_;
    overflowed_ = false;
    exchange_values(now_, shown_);
    now_.clear();
    return limit;
}
