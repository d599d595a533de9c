#include "shell/commands/dispatch.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"
#include "shell/console/line_input.h"

namespace {

constexpr size_t list_width = 80;
constexpr size_t list_gap = 2;

class Matches final : public Completions {
public:
    static constexpr size_t matches_max = 240;  // Further ones narrow the common start, but are not listed.
    using Word = FixedString<40>;

    explicit Matches(StringView start) : start_(start) {}

    void offer(StringView word) override {
        if (!begins_with(word, start_) || word.size() > Word::capacity()) return;
        if (find_if(words_, [&](const Word& other) { return other == word; }) != nullptr) return;
        if (words_.empty()) common_ = word;
        while (!begins_with(word, common_)) common_.pop_back();
        words_.try_push_back(word);
    }

    size_t count() const { return words_.size(); }
    StringView common_start() const { return common_; }

    void list() const {
        size_t width = 0;
        for (const Word& word : words_) width = max(width, word.size() + list_gap);
        FixedString<list_width> line;
        for (const Word& word : words_) {
            while (line.size() % width != 0 && line.try_push_back(' ')) {
            }
            line.append(word);
            if (&word != &words_.back() && (line.size() / width + 2) * width <= list_width) continue;
            console::write_line(line);
            line.clear();
        }
    }

private:
    StringView start_;
    Word common_;
    FixedVector<Word, matches_max> words_;
};

}  // namespace

void complete_word(LineInput& input) {
    LineEditor& editor = input.editor();
    const StringView typed = editor.text().substr(0, editor.cursor());
    size_t start = typed.size();
    while (start > 0 && typed[start - 1] != ' ') --start;
    const Optional<Words> before = split_words(typed.substr(0, start));
    if (!before) return;

    const size_t length = typed.size() - start;
    Matches matches(typed.substr(start));
    offer_next_words(*before, matches);
    const StringView common = matches.common_start();
    if (matches.count() == 0) return;
    if (matches.count() > 1 && common.size() == length) {
        input.finish();
        matches.list();
        input.resume();
        return;
    }
    editor.rub_out(length);
    for (const char character : common) editor.insert(character);
    const bool goes_on = common.empty() || common[common.size() - 1] == '=' || common[common.size() - 1] == '/';
    if (matches.count() == 1 && !goes_on && editor.cursor() == editor.text().size()) editor.insert(' ');
}
