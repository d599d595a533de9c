#include "cabinet/edition.h"

#include "games/catalogue.h"

namespace {

size_t editions_of(const GameSpec& game) { return game.second_edition.when != never ? 2 : 1; }

}  // namespace

size_t Edition::count() {
    size_t total = 0;
    for (const GameSpec* game : all_games()) total += editions_of(*game);
    return total;
}

Edition Edition::at(size_t index) {
    size_t game = 0;
    while (index >= editions_of(*all_games()[game])) index -= editions_of(*all_games()[game++]);
    return {*all_games()[game], index == 1};
}

size_t Edition::index() const {
    size_t found = 0;
    while (at(found) != *this) ++found;
    return found;
}

Optional<Edition> Edition::find(StringView name) {
    for (size_t index = 0; index < count(); ++index)
        if (equal_ignoring_case(at(index).name(), name)) return at(index);
    return {};
}

Edition::Name Edition::joined(StringView separator) const {
    Name text = game_->name;
    if (!second_) return text;
    text.append(separator);
    text.append(choices().word(*game_->second_edition.when.option));
    return text;
}

Choices Edition::choices() const {
    Choices defaults;
    if (second_) game_->second_edition.when.choose_in(defaults);
    return defaults;
}

void Edition::draw_emblem(Canvas& canvas, Point centre, uint32_t frame) const {
    (second_ ? game_->second_edition.draw_emblem : game_->draw_emblem)(canvas, centre, frame);
    canvas.clip(Canvas::area);
}
