#include "cabinet/options.h"

#include "cabinet/records/records.h"
#include "cabinet/remote.h"
#include "kernel/base/format.h"

namespace cabinet {
namespace {

bool offers_turns(const GameSpec& game) {
    const auto has_that_name = [](const AnyOption* option) { return option->name == players.name; };
    const auto second_players = [](const Action& action) { return action.player > 0; };
    return !game.has_network_play() && game.options.size() < options_max &&
           find_if(game.options, has_that_name) == nullptr && find_if(game.actions, second_players) == nullptr;
}

FixedString<40> record_name(Edition edition) { return format<40>("options.{}", edition.name()); }

// As words, so that they outlast changes to the game's list.
FixedString<40> saved_word(const AnyOption& option, size_t index) {
    return format<40>("{}={} ", option.name, option.values[index].word);
}

bool is_remembered(const GameSpec& game, const AnyOption& option, const Choices& choices) {
    const bool joins_network = &option == game.networked.option && game.networked.holds(choices) && !game.drop_in;
    return option.on_title_card && &option != game.second_edition.when.option && !joins_network &&
           choices.index(option) != 0;
}

}  // namespace

FixedVector<const AnyOption*, options_max> options_of(const GameSpec& game) {
    FixedVector<const AnyOption*, options_max> options;
    for (const AnyOption* option : game.options) options.push_back(option);
    if (offers_turns(game)) options.push_back(&players);
    return options;
}

int players_taking_turns(const GameSpec& game, const Choices& choices) {
    return offers_turns(game) ? choices[players] : 1;
}

Choices remembered_choices(Edition edition) {
    Choices choices = edition.choices();
    for (StringView rest = as_text(saves::record(record_name(edition))); const auto space = rest.find(' ');) {
        for (const AnyOption* option : edition.game().options)
            for (size_t index = 0; index < option->values.size(); ++index)
                if (rest.starts_with(saved_word(*option, index))) choices.set_index(*option, index);
        rest = rest.substr(*space + 1);
    }
    return Edition::of(edition.game(), choices) == edition ? choices : edition.choices();
}

Choices usual_choices(Edition edition) {
    const Choices choices = remembered_choices(edition);
    return is_ranked(edition.game(), choices) ? choices : edition.choices();
}

bool remember_choices(const GameSpec& game, const Choices& before_card, const Choices& chosen) {
    const Edition edition = Edition::of(game, chosen);
    Choices choices = remembered_choices(edition);
    for (const AnyOption* option : game.options) {
        const size_t index = chosen.index(*option);
        // A remote command may come from a stranger's link.
        const bool typed_taste = index != 0 && !option->affects_rank && !remote::gave_command();
        if (index != before_card.index(*option) || typed_taste) choices.set_index(*option, index);
    }
    FixedString<saves::record_bytes_max> text;
    for (const AnyOption* option : game.options)
        if (is_remembered(game, *option, choices) && game.applies(*option, choices))
            text.append(saved_word(*option, choices.index(*option)));
    const auto name = record_name(edition);
    // With no room, they are simply not remembered.
    return text != as_text(saves::record(name)) && !saves::set_record(name, as_bytes(text));
}

}  // namespace cabinet
