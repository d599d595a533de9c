#pragma once

#include "cabinet/records/score_table.h"
#include "cabinet/screens/key_chart.h"
#include "cabinet/stage.h"

// A game's name, art, best score, keys and options. Finishes when the player starts.
class TitleCard final : public CabinetScreen {
public:
    enum Use : uint8_t {
        from_prompt,
        from_menu,  // Left alone it quits, so that an unattended machine gets back to attract mode.
        on_show,    // It offers nothing to press.
    };

    TitleCard(const GameSpec& game, const Setup& setup, Use use);

    Status on_tap(const Tap& tap) override;
    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;
    bool uses_key(const Tap& tap) const override { return bindings_.uses(tap.key, choices_); }

    const Choices& choices() const { return choices_; }

private:
    void steer(const Tap& tap);
    void change(const AnyOption& option, int step);
    bool is_shown(const AnyOption& option) const;
    void lay_out();
    int block_columns() const;
    int option_columns() const;
    int option_rows() const { return (static_cast<int>(shown_.size()) + blocks_ - 1) / blocks_; }
    void draw_backdrop(Canvas& canvas) const;
    void draw_best(Canvas& canvas) const;
    void draw_options(Canvas& canvas, const ListFrame& frame) const;
    void draw_status(Canvas& canvas) const;
    void draw_hints(Canvas& canvas) const;

    const GameSpec& game_;
    const Setup typed_;
    Use use_;
    bool lacks_card_;
    Bindings bindings_;
    ScoreTable scores_;
    Choices choices_;
    KeyChart chart_;
    FixedVector<const AnyOption*, options_max> shown_;  // Those that apply.
    bool choosing_ = false;
    size_t selected_ = 0;  // In `shown_`.
    int blocks_ = 1;       // Of options, side by side.
    int name_columns_ = 0;
    int value_columns_ = 0;
};
