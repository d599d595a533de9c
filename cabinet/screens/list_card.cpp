#include "cabinet/screens/list_card.h"

#include "cabinet/screens/widgets.h"

namespace {

constexpr int row_pitch = 40;
constexpr int row_width = 600;
constexpr int padding = 16;

}  // namespace

CabinetScreen::Status ListCard::on_tap(const Tap& tap) {
    if (tap.intent() == Intent::back) return Status::quit;
    sideways = rows[selected].value.empty() ? 0 : tap.horizontal();
    if (tap.intent() == Intent::accept || sideways != 0) return Status::finished;
    selected = wrapped(selected, tap.vertical(), rows.size());
    return tap.vertical() != 0 ? Status::changed : Status::unchanged;
}

void ListCard::draw(Canvas& canvas) const {
    widgets::marquee(canvas, title_, colour);
    widgets::centred(canvas, subtitle_, widgets::subtitle_y + 10, Colour::grey);
    widgets::centred(canvas, status, widgets::status_y, Colour::orange);
    widgets::hints(canvas, hints);

    const size_t room = (widgets::status_y - top_) / row_pitch;
    const size_t first = selected - selected % room;
    Rect box{Canvas::centre.x - row_width / 2, top_, row_width, row_pitch - 2};
    if (first > 0) canvas.text("\x1E", {box.right() + padding, top_}, widgets::highlight);
    for (size_t at = first; at < min(first + room, rows.size()); ++at, box.y += row_pitch) {
        const Row& row = rows[at];
        const Colour ink = at == selected ? widgets::highlight : row.colour;
        const int y = box.centre().y - widgets::cell_height() + 1;
        if (row.value.empty()) widgets::centred(canvas, row.label, y, ink, widgets::large_scale());
        else canvas.text(row.label, {box.x + padding, y}, ink, widgets::large_scale());
        canvas.text(row.value, {box.right() - padding, y}, ink, widgets::large_scale(), Align::right);
        if (at == selected) canvas.outline(box, ink);
    }
    if (first + room < rows.size())
        canvas.text("\x1F", {box.right() + padding, box.y - row_pitch / 2}, widgets::highlight);
}
