#include "shell/commands/game_arguments.h"

#include "cabinet/describe.h"
#include "cabinet/devices/network.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"

namespace {

using console::complain;

constexpr StringView seed_flag = "--seed";
constexpr StringView network_flag = "--lan";

bool is_flag(StringView word, StringView flag) { return equal_ignoring_case(word, without_dashes(flag)); }

Optional<size_t> find_value(const AnyOption& option, StringView word) {
    const auto* value =
        find_if(option.values, [&](const auto& other) { return equal_ignoring_case(other.word, word); });
    if (value == nullptr) return {};
    return value - option.values.begin();
}

int options_with_value(const GameSpec& game, StringView word) {
    return count_if(game.options, [&](const AnyOption* option) { return find_value(*option, word).has_value(); });
}

// Words such as "on" and "3" say too little to be worth offering alone.
bool is_offered_alone(const GameSpec& game, StringView value) {
    return !is_digit(value[0]) && value != "on" && value != "off" && options_with_value(game, value) == 1;
}

class Parser {
public:
    Parser(const GameSpec& game, uint32_t seed) : game_(game) { setup_.seed = seed; }

    Optional<GameArguments> parse(Arguments words) {
        for (rest_ = words; !rest_.empty();)
            if (!take(next_word())) return {};
        if (!check_options_apply() || !check_network_applies()) return {};
        const bool chose_network_play = was_given(game_.networked.option) && game_.networked.holds(setup_.choices);
        const GameArguments arguments{setup_, chose_network_play || network_flag_given_ || bool(setup_.peer),
                                      network_option()};
        if ((arguments.asks_for_network || !arguments.network_option.empty()) && !network::find_card()) {
            complain("{}: no NE2000 card found; {} cannot work with no network card", game_.name,
                     arguments.asks_for_network ? "network play" : arguments.network_option);
            return {};
        }
        return arguments;
    }

private:
    // Empty at the end.
    StringView next_word() {
        if (rest_.empty()) return {};
        const StringView word = rest_[0];
        rest_ = rest_.subspan(1);
        return word;
    }

    // Dashes are optional, and a name's value may follow either an equals sign or a space.
    bool take(StringView typed) {
        const StringView word = without_dashes(typed);
        if (const auto equals = word.find('=')) return take_pair(word.substr(0, *equals), word.substr(*equals + 1));
        if (const int count = options_with_value(game_, word); count > 0 && (word == typed || !is_digit(word[0]))) {
            const auto& first = **find_if(game_.options, [&](auto* option) { return bool(find_value(*option, word)); });
            // A lone digit could as well be a number of players.
            if (word.size() == 1 && is_digit(word[0]))
                return complain("say what '{}' is for, as in {}={}", word, first.name, word);
            if (count == 1) return choose(first, word);
            return complain("'{}' could be for several options; say which, as in {}={}", word, first.name, word);
        }
        if (find_option(word) != nullptr || is_flag(word, seed_flag) || is_player_name_option(word))
            return take_pair(word, next_word());
        if (game_.has_network_play() && is_flag(word, network_flag)) return network_flag_given_ = true;
        if (game_.has_network_play() && word.find('.')) return take_address(typed);
        return refuse_unknown(typed);
    }

    bool take_pair(StringView name, StringView value) {
        if (const AnyOption* option = find_option(name)) return choose(*option, value);
        if (is_flag(name, seed_flag)) return take_seed(value);
        return is_player_name_option(name) ? take_player_name(value) : refuse_unknown(name);
    }

    bool is_player_name_option(StringView word) const {
        return game_.has_network_play() && equal_ignoring_case(word, "name");
    }

    const AnyOption* find_option(StringView name) const {
        const auto* found =
            find_if(game_.options, [&](auto* option) { return equal_ignoring_case(option->name, name); });
        return found != nullptr ? *found : nullptr;
    }

    bool was_given(const AnyOption* option) const {
        return count_if(given_, [&](const AnyOption* other) { return other == option; }) > 0;
    }

    bool choose(const AnyOption& option, StringView word) {
        if (word.empty()) return complain("{} needs a value: {}={}", option.name, option.name, describe_values(option));
        const auto value = find_value(option, word);
        if (!value)
            return complain("{} cannot be '{}'; it takes {}", option.name, shortened(word), describe_values(option));
        if (was_given(&option) && setup_.choices.index(option) != *value)
            return complain("{} cannot be both {} and {}", option.name, setup_.choices.word(option), word);
        setup_.choices.set_index(option, *value);
        if (!was_given(&option)) given_.push_back(&option);
        return true;
    }

    bool take_seed(StringView word) {
        const auto seed = parse_number(word);
        if (word.empty()) return complain("{} needs a number after it", seed_flag);
        if (!seed) return complain("{} takes a number from 0 to 4294967295, not '{}'", seed_flag, shortened(word));
        setup_.seed = *seed;
        return seed_given_ = true;
    }

    bool take_address(StringView word) {
        const auto address = parse_ip_address(word);
        if (!address || !*address) return complain("'{}' is not an address such as 192.168.1.20", shortened(word));
        if (setup_.peer) return complain("'{}' is a second address; {} takes one", word, game_.name);
        setup_.peer = *address;
        return true;
    }

    bool take_player_name(StringView name) {
        const size_t length_max = setup_.player_name.capacity();
        if (name.empty() || name.size() > length_max || count_if(name, is_printable) != static_cast<int>(name.size()))
            return complain("name takes 1 to {} ASCII characters, not '{}'", length_max, shortened(name));
        setup_.player_name = name;
        return true;
    }

    bool refuse_unknown(StringView word) const {
        Spelling spelling(word);
        spelling.offer(seed_flag);
        for (const AnyOption* option : game_.options) {
            spelling.offer(option->name);
            for (const auto& value : option->values)
                if (is_offered_alone(game_, value.word)) spelling.offer(value.word);
        }
        return spelling.complain("option", format("'help {}' lists them", game_.name));
    }

    // The game would ignore `what`, and the player would not know.
    bool check_applies(StringView what, When condition) const {
        if (condition.holds(setup_.choices)) return true;
        return complain("{} needs {}", what, describe_condition(condition));
    }

    FixedString<50> chosen(When condition) const {
        return format<50>("{}={}", condition.option->name, setup_.choices.word(*condition.option));
    }

    bool refuse_as_guest(StringView what) const {
        return complain("{} is for the host to choose, not with {}", what, chosen(game_.guest));
    }

    bool check_option_applies(const AnyOption& option) const {
        if (game_.applies(option, setup_.choices)) return true;
        if (!option.personal && game_.guest.holds(setup_.choices)) return refuse_as_guest(option.name);
        if (!check_applies(option.name, option.applies)) return false;
        const auto [first, second] = option.unless;
        if (second == always) return complain("{} does nothing with {}", option.name, chosen(first));
        return complain("{} does nothing with {} and {}", option.name, chosen(first), chosen(second));
    }

    bool check_options_apply() const {
        for (const AnyOption* option : given_)
            if (!check_option_applies(*option)) return false;
        return !seed_given_ || !game_.guest.holds(setup_.choices) || refuse_as_guest(seed_flag);
    }

    bool check_network_applies() const {
        return (!setup_.peer || check_applies("an address", game_.takes_address())) &&
               (!network_flag_given_ || check_applies(network_flag, game_.networked));
    }

    StringView network_option() const {
        for (const AnyOption* option : given_)
            if (option->applies != always && option->applies == game_.networked) return option->name;
        return {};
    }

    const GameSpec& game_;
    Arguments rest_;
    Setup setup_;
    FixedVector<const AnyOption*, options_max> given_;
    bool network_flag_given_ = false;
    bool seed_given_ = false;
};

}  // namespace

Optional<GameArguments> parse_game_arguments(const GameSpec& game, Arguments words, uint32_t default_seed) {
    return Parser(game, default_seed).parse(words);
}

void offer_game_arguments(const GameSpec& game, Completions& completions) {
    for (const AnyOption* option : game.options) {
        for (const auto& value : option->values) {
            completions.offer(format("{}={}", option->name, value.word));
            if (is_offered_alone(game, value.word)) completions.offer(value.word);
        }
    }
    completions.offer(seed_flag);
}
