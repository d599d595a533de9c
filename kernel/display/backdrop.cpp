#include "kernel/display/backdrop.h"

bool Backdrop::reuse(Name name, Pool<Item>& now, const Pool<Item>& shown) {
    if (name != name_ || use_ != Use::none) return false;
    if (!in_both_lists_) {
        for (int index = 0; index < count_; ++index) {
            now.first[index] = shown.first[index];
            extents_[index] = TileMap::extent_of(shown.first[index]);
        }
    }
    in_both_lists_ = true;
    now.end += count_;
    use_ = Use::reused;
    return true;
}

void Backdrop::remember(Name name, Span<const Item> items) {
    name_ = items.size() <= items_max ? name : Name{};
    count_ = static_cast<int>(items.size());
    use_ = Use::remembered;
    in_both_lists_ = false;
}

void Backdrop::end_frame() {
    if (use_ == Use::none) forget();
    use_ = Use::none;
}
