#include "cabinet/screens/letter_entry.h"

LetterEntry::LetterEntry(StringView offered, size_t length) : letters_(offered.substr(0, length)) {
    while (letters_.size() < length) letters_.push_back(' ');
}

void LetterEntry::take(const Tap& tap) {
    if (done_) return;
    const char letter = to_upper(tap.character);
    if (letter != ' ' && Initials::alphabet.find(letter)) {
        if (!tap.repeat) type(letter);
    } else if (tap.intent() == Intent::accept) {
        // Fire moves on a letter, as on an arcade machine; Enter takes them all.
        done_ =
            tap.key == Key::enter || tap.key == Key::pad_enter || ends_name(tap.key) || ++cursor_ >= letters_.size();
    } else if (tap.intent() == Intent::back && cursor_ > 0) {
        --cursor_;
        if (tap.key == Key::backspace) letters_[cursor_] = ' ';
    } else if (tap.horizontal() != 0 || tap.vertical() != 0) {
        cursor_ = clamp(static_cast<int>(cursor_) + tap.horizontal(), 0, static_cast<int>(letters_.size()) - 1);
        turn(-tap.vertical());
    }
}

// A name need not fill its room: a stick's button ends it once there is nothing more.
bool LetterEntry::ends_name(Key key) const {
    return letters_.size() > Initials::length && is_stick_key(key) && trimmed(letters_.view().substr(cursor_)).empty();
}

void LetterEntry::type(char letter) {
    if (cursor_ == letters_.size()) return;
    if (untouched_ && cursor_ == 0)
        for (char& each : letters_) each = ' ';
    letters_[cursor_++] = letter;
    untouched_ = false;
}

void LetterEntry::turn(int steps) {
    if (steps == 0) return;
    constexpr StringView alphabet = Initials::alphabet;
    char& letter = letters_[cursor_];
    letter = alphabet[wrapped(alphabet.find(to_upper(letter)).value_or(0), steps, alphabet.size())];
    untouched_ = false;
}
