#include "cabinet/screens/name_card.h"

#include "cabinet/screens/letter_entry.h"
#include "cabinet/screens/widgets.h"

namespace {

constexpr int letter_pitch = 50;
constexpr int letters_y = 250;
constexpr int letter_scale = 4;

class NameCard final : public CabinetScreen {
public:
    NameCard(StringView heading, StringView offered, StringView advice)
        : entry(offered, PlayerName::capacity()), heading_(heading), advice_(advice) {}

    Status on_tap(const Tap& tap) override {
        if (tap.presses(Key::stick1_b) && entry.cursor() == 0) return Status::quit;
        entry.take(tap);
        return entry.done() ? Status::finished : Status::changed;
    }
    bool uses_key(const Tap& tap) const override { return tap.key != Key::escape; }
    remote::Activity activity() const override { return remote::Activity::letters; }

    void draw(Canvas& canvas) const override {
        widgets::marquee(canvas, heading_, Colour::green);
        const StringView letters = entry.letters();
        int x = Canvas::centre.x - static_cast<int>(letters.size() - 1) * letter_pitch / 2;
        for (size_t at = 0; at < letters.size(); ++at, x += letter_pitch) {
            const bool here = at == entry.cursor();
            canvas.text(letters.substr(at, 1), {x, letters_y}, here ? widgets::highlight : Colour::white, letter_scale,
                        Align::centre);
            canvas.fill({x - 20, letters_y + 68, 40, here ? 6 : 2}, here ? widgets::highlight : Colour::dark_grey);
        }
        widgets::centred(canvas, advice_, letters_y + 130, Colour::grey);
        widgets::hints(canvas, "Type, or pick with [Arrows] and [fire]   [Enter] done   [Esc] back");
    }

    LetterEntry entry;

private:
    StringView heading_;
    StringView advice_;
};

}  // namespace

Optional<PlayerName> ask_for_name(Stage& stage, StringView heading, StringView offered, StringView advice) {
    NameCard card(heading, offered, advice);
    if (!stage.run(card)) return {};
    return PlayerName(trimmed(card.entry.letters()));
}
