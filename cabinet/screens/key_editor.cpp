#include "cabinet/cabinet.h"

#include "cabinet/describe.h"
#include "cabinet/records/records.h"
#include "cabinet/records/saves.h"
#include "cabinet/screens/widgets.h"
#include "cabinet/stage.h"
#include "kernel/base/format.h"

namespace {

constexpr size_t rows_max = 20;  // On one page.
constexpr int heading_y = 112;
constexpr int rule_y = 132;
constexpr int rows_top = 142;
constexpr int rows_height = 400;
constexpr int row_pitch_max = 30;
constexpr int name_x = 30;
constexpr int cell_padding = 5;
constexpr int cell_height = 19;
constexpr StringView no_key = "\xfa";  // A middle dot, which no key is called.

struct Column {
    StringView heading;
    StringView request;
    int x;
    int width;
};

constexpr Column columns[Bindings::slot_count] = {{"KEY", "Press a key", 240, 130},
                                                  {"OTHER KEY", "Press a key", 370, 130},
                                                  {"JOYSTICK", "Move the stick or press a button", 500, 145},
                                                  {"MOUSE", "Click a button", 645, 125}};

class KeyEditor final : public CabinetScreen {
public:
    KeyEditor(const GameSpec& game, uint32_t patience_frames)
        : game_(game), patience_frames_(patience_frames), bindings_(records::bindings(game)) {}

    Status on_tap(const Tap& tap) override {
        if (tap.repeat && (listening_ || tap.intent() == Intent::none)) return Status::unchanged;
        if (!listening_ && tap.key == Key::stick1_b) return Status::quit;
        listening_ ? take_new_key(tap.key) : obey(tap);
        return Status::changed;
    }

    Status step(const InputState& input) override {
        return left_alone_for(patience_frames_, input) ? Status::quit : Status::unchanged;
    }

    bool uses_key(const Tap& /*tap*/) const override { return listening_; }

    void draw(Canvas& canvas) const override {
        const size_t count = game_.actions.size();
        const size_t first = place_.action - place_.action % rows_max;
        widgets::marquee(canvas, game_.name, game_.colour);
        const auto subtitle = count > rows_max ? format("Keys, page {} of 2", first / rows_max + 1) : "Keys";
        widgets::centred(canvas, subtitle, widgets::subtitle_y, Colour::white);
        for (const Column& column : columns) canvas.text(column.heading, {column.x, heading_y}, game_.colour);
        widgets::rule(canvas, {name_x, rule_y}, Canvas::width - 2 * name_x, game_.colour);

        const int pitch = min(rows_height / static_cast<int>(min(count, rows_max)), row_pitch_max);
        for (size_t action = first; action < min(count, first + rows_max); ++action)
            draw_row(canvas, action, rows_top + static_cast<int>(action - first) * pitch);

        const auto condition = describe_condition(game_.actions[place_.action].applies);
        if (!message_.empty()) {
            widgets::centred(canvas, message_, widgets::status_y, Colour::orange);
        } else if (!condition.empty()) {
            widgets::centred(canvas, format("Used with {}", condition), widgets::status_y, Colour::grey);
        }
        widgets::hints(canvas, listening_
                                   ? format("{}   [Esc] cancel", columns[place_.slot].request)
                                   : "[Arrows] move   [Enter] change   [Delete] clear   [R] reset all   [Esc] done");
    }

    const Bindings& bindings() const { return bindings_; }

private:
    void obey(const Tap& tap) {
        const bool reset_confirmed = tap.key == Key::r && awaited_ == Key::r;
        awaited_ = Key::none;
        message_.clear();
        place_.action = wrapped(place_.action, tap.vertical(), game_.actions.size());
        place_.slot = wrapped(place_.slot, tap.horizontal(), Bindings::slot_count);
        listening_ = tap.intent() == Intent::accept;
        if (tap.key == Key::del || tap.key == Key::backspace) bindings_[place_] = Key::none;
        if (reset_confirmed) {
            bindings_ = Bindings(game_);
        } else if (tap.key == Key::r) {
            awaited_ = Key::r;
            message_ = "Press R again to put every key back to its default";
        }
    }

    void take_new_key(Key key) {
        if (key == Key::none) return;
        if (key != Key::escape && !try_binding(key)) return;
        listening_ = false;
        awaited_ = Key::none;
        message_.clear();
    }

    bool try_binding(Key key) {
        if (key == bindings_[place_]) return true;
        if (!Bindings::fits(place_.slot, key)) {
            message_ = format("{} cannot be used here", key_name(key).empty() ? "That key" : key_name(key));
            return false;
        }
        const auto clash = bindings_.clash(place_, key);
        if (clash && awaited_ != key) {
            awaited_ = key;
            message_ = format("{} is already '{}': press it again to swap them", key_name(key),
                              describe_action(game_, clash->action));
            return false;
        }
        bindings_.bind(place_, key);
        return true;
    }

    void draw_row(Canvas& canvas, size_t action, int y) const {
        canvas.text(describe_action(game_, action), {name_x, y},
                    action == place_.action ? widgets::highlight : Colour::grey);
        for (size_t slot = 0; slot < Bindings::slot_count; ++slot) {
            const Column& column = columns[slot];
            const Key key = bindings_[action][slot];
            const bool selected = place_ == Bindings::Place{action, slot};
            const StringView name = selected && listening_ ? "?" : key == Key::none ? no_key : key_name(key);
            if (selected) canvas.fill({column.x - cell_padding, y - 1, column.width, cell_height}, widgets::highlight);
            canvas.text(name, {column.x, y}, selected ? Colour::black : Colour::white);
        }
    }

    const GameSpec& game_;
    uint32_t patience_frames_;
    Bindings bindings_;
    Bindings::Place place_{0, 0};
    bool listening_ = false;   // For the new key.
    Key awaited_ = Key::none;  // Pressed a second time, it confirms what `message_` asks.
    FixedString<100> message_;
};

}  // namespace

Error cabinet::edit_keys(Stage& stage, const GameSpec& game, uint32_t patience_frames) {
    KeyEditor editor(game, patience_frames);
    stage.run(editor);
    if (editor.bindings() == records::bindings(game)) return no_error;
    TRY(records::keep(editor.bindings()));
    return stage.save(&editor);
}
