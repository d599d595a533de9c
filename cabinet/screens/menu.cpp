#include "cabinet/cabinet.h"

#include "cabinet/options.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/score_card.h"
#include "cabinet/screens/widgets.h"
#include "kernel/base/format.h"
#include "kernel/platform.h"

namespace {

// The selection moves first and the big picture follows, so a slow machine answers a key sooner.
constexpr uint32_t art_delay_frames = 2;

constexpr size_t tiles_max = 6;  // On one page.
constexpr int tile_pitch = 133;
constexpr int tile_width = 129;
constexpr int tile_top = 368;
constexpr int tile_height = 156;
constexpr int emblem_y = tile_top + 6 + GameSpec::emblem_size.y / 2;
constexpr int name_y = tile_top + 108;
constexpr int name_padding = 3;
constexpr int best_y = tile_top + 133;
constexpr int summary_y = 338;
constexpr Rect party_bar{200, tile_top + tile_height + 8, 400, 32};
constexpr Colour party_colour = Colour::magenta;

enum class Choice : uint8_t { play, scores, replay, keys, party, attract };

class MenuScreen final : public CabinetScreen {
public:
    MenuScreen(size_t selected, bool on_party, bool offers_keys)
        : selected_(selected), on_party_(on_party), offers_keys_(offers_keys) {
        turn_to_page();
    }

    Status on_tap(const Tap& tap) override {
        if (tap.intent() == Intent::accept) return finish(on_party_ ? Choice::party : Choice::play);
        if (tap.presses(Key::p)) return finish(Choice::party);
        if (tap.presses(Key::s) || tap.presses(Key::stick1_b)) return finish(Choice::scores);
        if (tap.presses(Key::r)) return finish(Choice::replay);
        if (tap.presses(Key::k) && offers_keys_) return finish(Choice::keys);
        if (tap.horizontal() == 0 && tap.vertical() == 0) return Status::unchanged;
        selected_ = wrapped(selected_, tap.horizontal(), Edition::count());
        on_party_ = tap.vertical() != 0 && !on_party_;
        art_start_ = age + art_delay_frames;
        if (selected_ - first_ >= tiles_max) turn_to_page();
        return Status::changed;
    }

    Status step(const InputState& input) override {
        return input.idle_frames >= cabinet::attract_delay_frames ? finish(Choice::attract) : at_half_rate();
    }

    void draw(Canvas& canvas) const override {
        canvas.backdrop(version, [&] { draw_backdrop(canvas); });
        draw_emblem(canvas, selected_ - first_, on_party_ ? 0 : age);
        if (age < art_start_) return;
        if (on_party_) return widgets::fireworks(canvas, age, GameSpec::title_art);
        edition().game().draw_title(canvas, edition().choices(), age - art_start_);
        canvas.clip(Canvas::area);
    }

    Edition edition() const { return Edition::at(selected_); }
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
        for (size_t index = first_; index < Edition::count() && !bests_.full(); ++index) {
            const ScoreTable table = records::scores(Edition::at(index));
            const Span<const ScoreEntry> entries = table.entries();
            bests_.push_back(entries.empty() ? "no score yet"
                                             : format<16>("{} {}", entries[0].initials.text(), entries[0].score));
        }
    }

    void draw_backdrop(Canvas& canvas) const {
        widgets::marquee(canvas, "Phosphor", Colour::green);
        widgets::hints(canvas, format("[Arrows] choose   [Space] play   [S] scores   [R] replay{}",
                                      offers_keys_ ? "   [K] keys   [Esc] leave" : ""));
        if (on_party_)
            widgets::centred(canvas, "Two to eight players, the same games, and one winner", summary_y, party_colour);
        else widgets::centred(canvas, edition().summary(), summary_y, edition().colour());
        for (size_t tile = 0; tile < bests_.size(); ++tile) draw_tile(canvas, tile);
        draw_party_bar(canvas);
        draw_other_pages(canvas);
        // Last, so that when one moves here from `draw`, the canvas finds the rest in their old order.
        for (size_t tile = 0; tile < bests_.size(); ++tile)
            if (first_ + tile != selected_) draw_emblem(canvas, tile, 0);
    }

    void draw_party_bar(Canvas& canvas) const {
        if (on_party_) canvas.fill(party_bar, party_colour);
        else canvas.outline(party_bar, Colour::dark_grey);
        widgets::centred(canvas, "PARTY: 2 to 8 players", party_bar.centre().y - widgets::cell_height() / 2,
                         on_party_ ? Colour::black : party_colour);
    }

    void draw_other_pages(Canvas& canvas) const {
        constexpr int y = party_bar.y + 8;
        const size_t after = Edition::count() - first_ - bests_.size();
        if (first_ > 0) canvas.text(format("< {} more", first_), {widgets::margin, y}, widgets::highlight);
        if (after > 0)
            canvas.text(format("{} more >", after), {Canvas::area.width - widgets::margin, y}, widgets::highlight, 1,
                        Align::right);
    }

    int centre_of(size_t tile) const {
        return Canvas::centre.x + (2 * static_cast<int>(tile) + 1 - static_cast<int>(bests_.size())) * tile_pitch / 2;
    }

    void draw_emblem(Canvas& canvas, size_t tile, uint32_t frame) const {
        Edition::at(first_ + tile).draw_emblem(canvas, {centre_of(tile), emblem_y}, frame);
    }

    void draw_tile(Canvas& canvas, size_t tile) const {
        const int centre_x = centre_of(tile);
        const Edition shown = Edition::at(first_ + tile);
        const Colour colour = shown.colour();
        const bool selected = first_ + tile == selected_ && !on_party_;
        const Rect rect{centre_x - tile_width / 2, tile_top, tile_width, tile_height};
        canvas.outline(rect, selected ? colour : Colour::dark_grey);
        if (selected) {
            canvas.outline({rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2}, colour);
            canvas.fill({rect.x, name_y - name_padding, rect.width, Font::height + 2 * name_padding}, colour);
        }

        Edition::Name name = shown.title().view().substr(0, tile_pitch / widgets::cell_width());
        for (char& letter : name) letter = to_upper(letter);
        canvas.text(name, {centre_x, name_y}, selected ? Colour::black : colour, 1, Align::centre);
        canvas.text(bests_[tile], {centre_x, best_y}, selected ? Colour::white : Colour::grey, 1, Align::centre);
    }

    size_t selected_;
    bool on_party_;
    bool offers_keys_;
    size_t first_ = 0;  // The game on the page's first tile.
    FixedVector<FixedString<16>, tiles_max> bests_;
    uint32_t art_start_ = 0;  // The age at which the selected game's picture appears.
    Choice choice_ = Choice::play;
};

void show_scores(Stage& stage, Edition edition) {
    for (Error error;;) {
        ScoreCard card(edition, {.hints = "[R] or the stick's up: watch the best game   [Space] back"});
        if (error) card.show_toast(error.message());
        if (!stage.run(card) || card.answer() != Answer::replay) return;
        error = cabinet::watch_quietly(stage, cabinet::best_replay(edition));
    }
}

}  // namespace

void cabinet::menu(Stage& stage, size_t selected) {
    Choice choice = Choice::play;
    for (Error error;;) {
        MenuScreen screen(selected, choice == Choice::party, !stage.is_kiosk);
        if (error) screen.show_toast(error.message());
        error = no_error;
        if (!stage.run(screen)) return;
        selected = screen.selected();
        choice = screen.choice();
        const Edition edition = screen.edition();
        const Setup setup{.seed = platform::timestamp(), .choices = remembered_choices(edition), .has_network = true};
        switch (choice) {
            case Choice::play: play(stage, edition.game(), setup, Origin::menu); break;
            case Choice::scores: show_scores(stage, edition); break;
            case Choice::replay: error = watch_quietly(stage, best_replay(edition)); break;
            case Choice::keys: error = edit_keys(stage, edition.game(), attract_delay_frames); break;
            case Choice::party:
                party(stage);
                remote::report_game_left();
                break;
            case Choice::attract: attract(stage, selected); break;
        }
    }
}
