#pragma once

#include "cabinet/edition.h"
#include "cabinet/screens/key_chart.h"
#include "cabinet/stage.h"

// Whether its title card asks for a name.
inline bool takes_names(const GameSpec& game) { return game.has_network_play() || game.duel != never; }

// A game's name, art, best score, keys and options. At first it shows only what a newcomer needs, and Tab shows all.
// Finishes when the player starts, or wants to enter a name.
class TitleCard final : public CabinetScreen {
public:
    enum Use : uint8_t {
        from_prompt,
        from_menu,  // Left alone it quits, so that an unattended machine gets back to attract mode.
        on_show,    // It offers nothing to press.
        for_turn,   // At a party: it has the keys, and no options.
    };

    TitleCard(const GameSpec& game, const Setup& setup, Use use, const PlayerNames& names = {});

    Status on_tap(const Tap& tap) override;
    Status step(const InputState& input) override;
    void draw(Canvas& canvas) const override;
    bool uses_key(const Tap& tap) const override { return bindings_.uses(tap.key, choices_); }

    const Choices& choices() const { return choices_; }
    // Whose, if that is why it finished.
    Optional<size_t> name_wanted() const { return name_wanted_; }
    void set_names(const PlayerNames& names);

    StringView announcement;  // In the status line.

private:
    // An option, or else a player's name.
    struct Row {
        const AnyOption* option = nullptr;
        size_t player = 0;

        bool operator==(const Row&) const = default;
    };

    Status steer(const Tap& tap);
    void keep_off_the_network();
    bool has_more() const;
    StringView label_of(Row row) const;
    StringView value_of(Row row) const;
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
    PlayerNames names_;
    Choices choices_;
    KeyChart chart_;
    FixedVector<Row, options_max + players_max> shown_;  // Those that apply.
    Optional<size_t> name_wanted_;
    bool showing_all_ = false;
    bool choosing_ = false;
    size_t selected_ = 0;  // In `shown_`.
    int blocks_ = 1;       // Of options, side by side.
    int name_columns_ = 0;
    int value_columns_ = 0;
};
