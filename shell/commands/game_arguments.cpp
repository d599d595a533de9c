#include "shell/commands/game_arguments.h"

#include "cabinet/describe.h"
#include "cabinet/devices/network.h"
#include "cabinet/options.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"

namespace {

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
    return count_if(cabinet::options_of(game),
                    [&](const AnyOption* option) { return find_value(*option, word).has_value(); });
}

// Words such as "on" and "3" say too little to be worth offering alone.
bool is_offered_alone(const GameSpec& game, StringView value) {
    return !is_digit(value[0]) && value != "on" && value != "off" && options_with_value(game, value) == 1;
}

class Parser {
public:
    Parser(const GameSpec& game, const Setup& defaults) : game_(game), setup_(defaults) {}

    ErrorOr<GameArguments> parse(Arguments words) {
        for (rest_ = words; !rest_.empty();) TRY(take(next_word()));
        TRY(check_options_apply());
        TRY(check_network_applies());
        const bool chose_network_play = was_given(game_.networked.option) && game_.networked.holds(setup_.choices);
        const GameArguments arguments{setup_, chose_network_play || network_flag_given_ || bool(setup_.peer),
                                      network_option()};
        if ((arguments.asks_for_network || !arguments.network_option.empty()) && !network::find_card())
            return fail("{}: no network card found; {} needs one", game_.name,
                        arguments.asks_for_network ? "network play" : arguments.network_option);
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
    Error take(StringView typed) {
        const StringView word = without_dashes(typed);
        if (const auto equals = word.find('=')) return take_pair(word.substr(0, *equals), word.substr(*equals + 1));
        if (const int count = options_with_value(game_, word); count > 0 && (word == typed || !is_digit(word[0]))) {
            const auto& first = **find_if(options_, [&](auto* option) { return bool(find_value(*option, word)); });
            // A lone digit could as well be a number of players.
            if (word.size() == 1 && is_digit(word[0]))
                return fail("say what '{}' is for, as in {}={}", word, first.name, word);
            if (count == 1) return choose(first, word);
            return fail("'{}' could be for several options; say which, as in {}={}", word, first.name, word);
        }
        if (find_option(word) != nullptr || is_flag(word, seed_flag) || is_player_name_option(word))
            return take_pair(word, next_word());
        if (game_.has_network_play() && is_flag(word, network_flag)) {
            network_flag_given_ = true;
            return no_error;
        }
        if (game_.has_network_play() && word.find('.')) return take_address(typed);
        return refuse_unknown(typed);
    }

    Error take_pair(StringView name, StringView value) {
        if (const AnyOption* option = find_option(name)) return choose(*option, value);
        if (is_flag(name, seed_flag)) return take_seed(value);
        return is_player_name_option(name) ? take_player_name(value) : refuse_unknown(name);
    }

    bool is_player_name_option(StringView word) const {
        return game_.has_network_play() && equal_ignoring_case(word, "name");
    }

    const AnyOption* find_option(StringView name) const {
        const auto* found = find_if(options_, [&](auto* option) { return equal_ignoring_case(option->name, name); });
        return found != nullptr ? *found : nullptr;
    }

    bool was_given(const AnyOption* option) const {
        return count_if(given_, [&](const AnyOption* other) { return other == option; }) > 0;
    }

    Error choose(const AnyOption& option, StringView word) {
        if (word.empty()) return fail("{} needs a value: {}={}", option.name, option.name, describe_values(option));
        const auto value = find_value(option, word);
        if (!value)
            return fail("{} cannot be '{}'; it takes {}", option.name, shortened(word), describe_values(option));
        if (was_given(&option) && setup_.choices.index(option) != *value)
            return fail("{} cannot be both {} and {}", option.name, setup_.choices.word(option), word);
        setup_.choices.set_index(option, *value);
        if (!was_given(&option)) given_.push_back(&option);
        return no_error;
    }

    Error take_seed(StringView word) {
        const auto seed = parse_number(word);
        if (word.empty()) return fail("{} needs a number after it", seed_flag);
        if (!seed) return fail("{} takes a number from 0 to 4294967295, not '{}'", seed_flag, shortened(word));
        setup_.seed = *seed;
        seed_given_ = true;
        return no_error;
    }

    Error take_address(StringView word) {
        const auto address = parse_ip_address(word);
        if (!address || !*address) return fail("'{}' is not an address such as 192.168.1.20", shortened(word));
        if (setup_.peer) return fail("'{}' is a second address; {} takes one", word, game_.name);
        setup_.peer = *address;
        return no_error;
    }

    Error take_player_name(StringView name) {
        TRY(check_player_name(name));
        setup_.player_name = name;
        return no_error;
    }

    Error refuse_unknown(StringView word) const {
        if (equal_ignoring_case(word, cabinet::players.name) && game_.duel != never)
            return fail("two players of {} play at once: use {}", game_.name, describe_condition(game_.duel));
        Spelling spelling(word);
        spelling.offer(seed_flag);
        for (const AnyOption* option : options_) {
            spelling.offer(option->name);
            for (const auto& value : option->values)
                if (is_offered_alone(game_, value.word)) spelling.offer(value.word);
        }
        return spelling.unknown("option", format("'help {}' lists them", game_.name));
    }

    // The game would ignore `what`, and the player would not know.
    Error check_applies(StringView what, When condition) const {
        if (condition.holds(setup_.choices)) return no_error;
        return fail("{} needs {}", what, describe_condition(condition));
    }

    FixedString<50> chosen(When condition) const {
        return format<50>("{}={}", condition.option->name, setup_.choices.word(*condition.option));
    }

    Error refuse_as_guest(StringView what) const {
        return fail("{} is for the host to choose, not with {}", what, chosen(game_.guest));
    }

    Error check_option_applies(const AnyOption& option) const {
        if (game_.applies(option, setup_.choices)) return no_error;
        if (!option.personal && game_.guest.holds(setup_.choices)) return refuse_as_guest(option.name);
        TRY(check_applies(option.name, option.applies));
        const auto [first, second] = option.unless;
        if (second == always) return fail("{} does nothing with {}", option.name, chosen(first));
        return fail("{} does nothing with {} and {}", option.name, chosen(first), chosen(second));
    }

    Error check_options_apply() const {
        for (const AnyOption* option : given_) TRY(check_option_applies(*option));
        return seed_given_ && game_.guest.holds(setup_.choices) ? refuse_as_guest(seed_flag) : no_error;
    }

    Error check_network_applies() const {
        if (setup_.peer) TRY(check_applies("an address", game_.takes_address()));
        return network_flag_given_ ? check_applies(network_flag, game_.networked) : no_error;
    }

    StringView network_option() const {
        if (!game_.networked.holds(setup_.choices)) return {};
        Choices offline = setup_.choices;
        When{game_.networked.option, ~game_.networked.values}.choose_in(offline);
        for (const AnyOption* option : given_)
            if (!game_.applies(*option, offline)) return option->name;
        return {};
    }

    const GameSpec& game_;
    const FixedVector<const AnyOption*, options_max> options_ = cabinet::options_of(game_);
    Arguments rest_;
    Setup setup_;
    FixedVector<const AnyOption*, options_max> given_;
    bool network_flag_given_ = false;
    bool seed_given_ = false;
};

}  // namespace

Error check_player_name(StringView name) {
    const size_t length_max = PlayerName::capacity();
    if (name.empty() || name.size() > length_max || count_if(name, is_printable) != static_cast<int>(name.size()))
        return fail("name takes 1 to {} ASCII characters, not '{}'", length_max, shortened(name));
    return no_error;
}

ErrorOr<GameArguments> parse_game_arguments(const GameSpec& game, Arguments words, const Setup& defaults) {
    return Parser(game, defaults).parse(words);
}

void offer_game_arguments(const GameSpec& game, Completions& completions) {
    for (const AnyOption* option : cabinet::options_of(game)) {
        for (const auto& value : option->values) {
            completions.offer(format("{}={}", option->name, value.word));
            if (is_offered_alone(game, value.word)) completions.offer(value.word);
        }
    }
    completions.offer(seed_flag);
}
