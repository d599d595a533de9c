#include "cabinet/describe.h"

#include "kernel/base/format.h"

namespace {

bool is_run_of_numbers(Span<const AnyOption::Value> values) {
    const uint32_t first = parse_number(values[0].word).value_or(0);
    for (size_t at = 0; at < values.size(); ++at)
        if (parse_number(values[at].word) != first + at) return false;
    return values.size() > 3;
}

FixedString<120> join_values(const AnyOption& option, uint32_t wanted) {
    FixedString<120> text;
    for (size_t value = 0; value < option.values.size(); ++value) {
        if ((wanted >> value & 1) == 0) continue;
        if (!text.empty()) text.append("|");
        text.append(option.values[value].word);
    }
    return text;
}

}  // namespace

FixedString<100> describe_result(const Game& game) {
    return format(game.outcome().empty() ? "score {}" : "score {}, {}", game.score(), game.outcome());
}

FixedString<32> describe_action(const GameSpec& game, size_t action) {
    const bool two_players = find_if(game.actions, [](const Action& other) { return other.player > 0; }) != nullptr;
    return format<32>(two_players ? "{} (P{})" : "{}", game.actions[action].name, game.actions[action].player + 1);
}

FixedString<120> describe_values(const AnyOption& option) {
    if (!is_run_of_numbers(option.values)) return join_values(option, always.values);
    return format<120>("{}..{}", option.values[0].word, option.values[option.values.size() - 1].word);
}

FixedString<100> describe_condition(When condition) {
    if (condition.option == nullptr) return {};
    return format("{}={}", condition.option->name, join_values(*condition.option, condition.values));
}
