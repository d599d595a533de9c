#include "cabinet/cabinet.h"

#include "cabinet/records/records.h"
#include "cabinet/screens/score_card.h"
#include "cabinet/screens/widgets.h"
#include "games/catalogue.h"
#include "kernel/base/format.h"
#include "kernel/platform.h"

namespace {

// The selection moves first and the big picture follows, so a slow machine answers a key sooner.
constexpr uint32_t art_delay_frames = 2;

constexpr size_t tiles_max = 5;  // On one page.
constexpr int tile_pitch = 155;
constexpr int tile_width = 145;
constexpr int tile_top = 375;
constexpr int tile_height = 175;
constexpr int emblem_y = tile_top + 10 + GameSpec::emblem_size.y / 2;
constexpr int name_y = tile_top + 120;
constexpr int name_padding = 3;
constexpr int best_y = tile_top + 145;
constexpr int summary_y = 340;
constexpr int more_y = tile_top + tile_height + 5;

enum class Choice : uint8_t { play, scores, keys, attract };

class MenuScreen final : public CabinetScreen {
public:
    explicit MenuScreen(size_t selected) : selected_(selected) { turn_to_page(); }

    Status on_tap(const Tap& tap) override {
        if (tap.intent() == Intent::accept) return finish(Choice::play);
        if (tap.presses(Key::s) || tap.presses(Key::stick1_b)) return finish(Choice::scores);
        if (tap.presses(Key::k)) return finish(Choice::keys);
        const int move = tap.horizontal() + tap.vertical();
        if (move == 0) return Status::unchanged;
        selected_ = wrapped(selected_, move, all_games().size());
        art_start_ = age + art_delay_frames;
        if (selected_ - first_ >= tiles_max) turn_to_page();
        return Status::changed;
    }

    Status step(const InputState& input) override {
        return input.idle_frames >= cabinet::attract_delay_frames ? finish(Choice::attract) : at_half_rate();
    }

    void draw(Canvas& canvas) const override {
        canvas.backdrop(version, [&] { draw_backdrop(canvas); });
        draw_emblem(canvas, selected_ - first_, age);
        if (age >= art_start_) game().draw_title(canvas, {}, age - art_start_);
        canvas.clip(Canvas::area);
    }

    const GameSpec& game() const { return *all_games()[selected_]; }
    size_t selected() const { return selected_; }
    Choice choice() const { return choice_; }

private:
    Status finish(Choice choice) {
        choice_ = choice;
        return Status::finished;
    }

    void turn_to_page() {
        first_ = selected_ - selected_ % tiles_max;
        bests_.clear();
        for (size_t index = first_; index < all_games().size() && !bests_.full(); ++index) {
            const ScoreTable table = records::scores(*all_games()[index]);
            const Span<const ScoreEntry> entries = table.entries();
            bests_.push_back(entries.empty() ? "no score yet"
                                             : format<16>("{} {}", entries[0].initials.text(), entries[0].score));
        }
    }

    void draw_backdrop(Canvas& canvas) const {
        widgets::marquee(canvas, "Phosphor", Colour::green);
        widgets::hints(canvas, "[Arrows] choose   [Space] play   [S] scores   [K] keys   [Esc] leave");
        widgets::centred(canvas, game().summary, summary_y, game().colour);
        for (size_t tile = 0; tile < bests_.size(); ++tile) draw_tile(canvas, tile);
        draw_other_pages(canvas);
        // Last, so that when one moves here from `draw`, the canvas finds the rest in their old order.
        for (size_t tile = 0; tile < bests_.size(); ++tile)
            if (first_ + tile != selected_) draw_emblem(canvas, tile, 0);
    }

    void draw_other_pages(Canvas& canvas) const {
        const size_t after = all_games().size() - first_ - bests_.size();
        if (first_ > 0) canvas.text(format("< {} more", first_), {widgets::margin, more_y}, widgets::highlight);
        if (after > 0)
            canvas.text(format("{} more >", after), {Canvas::area.width - widgets::margin, more_y}, widgets::highlight,
                        1, Align::right);
    }

    int centre_of(size_t tile) const {
        return Canvas::centre.x + (2 * static_cast<int>(tile) + 1 - static_cast<int>(bests_.size())) * tile_pitch / 2;
    }

    void draw_emblem(Canvas& canvas, size_t tile, uint32_t frame) const {
        widgets::emblem(canvas, *all_games()[first_ + tile], {centre_of(tile), emblem_y}, frame);
    }

    void draw_tile(Canvas& canvas, size_t tile) const {
        const int centre_x = centre_of(tile);
        const GameSpec& game = *all_games()[first_ + tile];
        const bool selected = first_ + tile == selected_;
        const Rect rect{centre_x - tile_width / 2, tile_top, tile_width, tile_height};
        canvas.outline(rect, selected ? game.colour : Colour::dark_grey);
        if (selected) {
            canvas.outline({rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}, game.colour);
            canvas.fill({rect.x, name_y - name_padding, rect.width, Font::height + 2 * name_padding}, game.colour);
        }

        FixedString<16> name = game.name;
        for (char& letter : name) letter = to_upper(letter);
        canvas.text(name, {centre_x, name_y}, selected ? Colour::black : game.colour, 1, Align::centre);
        canvas.text(bests_[tile], {centre_x, best_y}, selected ? Colour::white : Colour::grey, 1, Align::centre);
    }

    size_t selected_;
    size_t first_ = 0;  // The game on the page's first tile.
    FixedVector<FixedString<16>, tiles_max> bests_;
    uint32_t art_start_ = 0;  // The age at which the selected game's picture appears.
    Choice choice_ = Choice::play;
};

}  // namespace

void cabinet::menu(Stage& stage, size_t selected) {
    for (Error error;;) {
        MenuScreen screen(selected);
        if (error) screen.show_toast(error.message());
        error = no_error;
        if (!stage.run(screen)) return;
        selected = screen.selected();
        const GameSpec& game = screen.game();
        switch (screen.choice()) {
            case Choice::play:
                play(stage, game, {.seed = platform::timestamp(), .has_network = true}, Origin::menu);
                break;
            case Choice::keys: error = edit_keys(stage, game, attract_delay_frames); break;
            case Choice::attract: attract(stage, selected); break;
            case Choice::scores: {
                ScoreCard card(game, {.hints = "[Space] back"});
                stage.run(card);
            }
        }
    }
}
