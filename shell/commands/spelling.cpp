#include "shell/commands/spelling.h"

#include "kernel/base/array.h"
#include "shell/commands/words.h"

namespace {

constexpr size_t word_length_max = 32;  // Longer words are close to nothing.

// Insertions, deletions, substitutions and swaps of neighbours, in any letter case.
size_t edit_distance(StringView a, StringView b) {
    Array<uint8_t, word_length_max + 1> two_back{}, previous{}, current{};
    for (size_t i = 0; i <= a.size(); ++i) {
        for (size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                current[j] = i + j;
                continue;
            }
            const auto same = [&](size_t in_a, size_t in_b) { return to_lower(a[in_a - 1]) == to_lower(b[in_b - 1]); };
            current[j] = min(min(previous[j], current[j - 1]) + 1, previous[j - 1] + (same(i, j) ? 0 : 1));
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) current[j] = min(current[j], two_back[j - 2] + 1);
        }
        two_back = previous;
        previous = current;
    }
    return previous[b.size()];
}

}  // namespace

void Spelling::offer(StringView word) {
    constexpr size_t abbreviation_min = 3;
    const size_t longer = max(word.size(), typed_.size());
    if (longer > word_length_max) return;
    const size_t tolerance = longer <= 4 ? 1 : 2;
    const bool abbreviates = typed_.size() >= abbreviation_min && begins_with(word, typed_);
    if (!abbreviates && longer - min(word.size(), typed_.size()) > tolerance) return;
    const size_t distance = min(edit_distance(typed_, word), abbreviates ? tolerance : SIZE_MAX);
    if (distance > tolerance || distance >= longer || distance >= closest_distance_) return;
    closest_ = word;
    closest_distance_ = distance;
}

Error Spelling::unknown(StringView kind, StringView otherwise) const {
    if (closest_.empty()) return fail("unknown {} '{}'; {}", kind, shortened(typed_), otherwise);
    return fail("unknown {} '{}'; did you mean '{}'?", kind, shortened(typed_), closest_);
}
