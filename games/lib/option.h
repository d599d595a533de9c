// A game's options. Each is declared once, and that makes it typeable, shows it on the title card and records it:
//
//     constexpr Option<int> lives{"lives", {2, 3, 4, 5}, 3, "ships to start with"};
//     constexpr Option<Pace> pace{"pace", {{"slow", Pace::slow}, {"fast", Pace::fast}}, Pace::slow, "its speed"};
//     const int ships = setup.choices[lives];
#pragma once

#include "kernel/base/array.h"
#include "kernel/base/bytes.h"
#include "kernel/base/fixed_string.h"

constexpr size_t options_max = 24;

struct AnyOption;
class Choices;

// A condition on one option, from Option::is.
struct When {
    const AnyOption* option = nullptr;
    uint32_t values = UINT32_MAX;  // A bit for each index that meets it.

    constexpr bool holds(const Choices& choices) const;
    // Makes it hold, with the first value that meets it.
    constexpr void choose_in(Choices& choices) const;
    constexpr bool operator==(const When&) const = default;
};

constexpr When always{};
constexpr When never{nullptr, 0};

struct OptionTraits {
    When applies = always;             // Otherwise it is left off the title card, and refused at the prompt.
    When unless[2] = {never, always};  // Likewise when both of these hold.
    bool on_title_card = true;         // False for those that are shown only when they were typed.
    bool affects_rank = true;          // Only games with all such options at their defaults are ranked.
    bool personal = false;             // A GameSpec::guest chooses it too.
    bool advanced = false;             // The title card shows it only when asked for more, or when it has been changed.
};

// What the cabinet sees of an option, whatever its type.
struct AnyOption : OptionTraits {
    struct Value {
        FixedString<16> word;
        int number = 0;
    };

    StringView name;
    StringView help;
    // The default and those after it, then those before it. Recordings hold indexes into this.
    Span<const Value> values;
    uint32_t id = 0;  // From its name.
};

// The word that is typed, in lower case, and what the game gets. A number is its own word.
template <class T>
struct OptionValue : AnyOption::Value {
    static constexpr bool is_number = __is_same(T, int);

    consteval OptionValue(StringView typed, T value) : Value{typed, static_cast<int>(value)} {}
    consteval OptionValue(T value) requires is_number : Value{{}, value} {
        do word.insert(0, static_cast<char>('0' + value % 10));
        while ((value /= 10) > 0);
    }
};

inline constexpr OptionValue<bool> on_or_off[] = {{"on", true}, {"off", false}};
inline constexpr OptionValue<int> one_to_nine[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};

template <class T, size_t Capacity = 10>
class Option : public AnyOption {
public:
    using Type = T;

    template <size_t Count>
    constexpr Option(StringView typed, const OptionValue<T> (&list)[Count], T default_value, StringView help_text,
                     const OptionTraits& traits = {})
        : AnyOption{traits, typed, help_text, {}} {
        static_assert(Count <= Capacity && Capacity <= 32, "for more values, up to 32, write Option<T, 32>");
        size_t first = 0;
        while (list[first].number != static_cast<int>(default_value)) ++first;
        for (size_t index = 0; index < Count; ++index) storage_[index] = list[(first + index) % Count];
        values = {storage_.data(), Count};
        for (const char letter : name) id = id * 131 + letter;
    }
    Option(const Option&) = delete;

    constexpr size_t index_of(T value) const {
        size_t index = 0;
        while (values[index].number != static_cast<int>(value)) ++index;
        return index;
    }
    template <class... Wanted>
    constexpr When is(Wanted... wanted) const {
        return {this, ((uint32_t{1} << index_of(wanted)) | ...)};
    }

private:
    Array<Value, Capacity> storage_{};
};

// What has been chosen for each option. At first, its default.
class Choices {
public:
    template <class T, size_t Capacity>
    constexpr T operator[](const Option<T, Capacity>& option) const {
        return static_cast<T>(option.values[index(option)].number);
    }
    template <class T, size_t Capacity>
    constexpr void set(const Option<T, Capacity>& option, typename Option<T, Capacity>::Type value) {
        set_index(option, option.index_of(value));
    }

    constexpr StringView word(const AnyOption& option) const { return option.values[index(option)].word; }
    constexpr size_t index(const AnyOption& option) const {
        const Change* change = find_if(changes_, [&](const Change& other) { return other.id == option.id; });
        return change != nullptr ? change->index : 0;
    }
    constexpr void set_index(const AnyOption& option, size_t index) {
        ASSERT(index < option.values.size());
        changes_.erase_if([&](const Change& other) { return other.id == option.id; });
        if (index != 0) changes_.push_back({option.id, index});
    }

    // A byte for each option: its value's index. False if one is out of range.
    bool read(ByteReader& reader, Span<const AnyOption* const> options) {
        for (const AnyOption* option : options) {
            const size_t chosen = reader.u8();
            if (chosen >= option->values.size()) return false;
            set_index(*option, chosen);
        }
        return true;
    }
    void write(ByteWriter& writer, Span<const AnyOption* const> options) const {
        for (const AnyOption* option : options) writer.u8(index(*option));
    }

private:
    struct Change {
        uint32_t id;
        size_t index;
    };

    FixedVector<Change, options_max> changes_;
};

constexpr bool When::holds(const Choices& choices) const {
    return (values >> (option != nullptr ? choices.index(*option) : 0) & 1) != 0;
}

constexpr void When::choose_in(Choices& choices) const {
    if (option != nullptr) choices.set_index(*option, __builtin_ctz(values));
}
