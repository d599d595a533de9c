#include "cabinet/screens/initials_entry.h"

void InitialsEntry::take(const Tap& tap) {
    if (done_) return;
    const char letter = to_upper(tap.character);
    if (letter != ' ' && Initials::alphabet.find(letter)) {
        if (!tap.repeat) type(letter);
    } else if (tap.intent() == Intent::accept) {
        // Fire moves on a letter, as on an arcade machine; Enter takes all three.
        done_ = tap.key == Key::enter || tap.key == Key::pad_enter || ++cursor_ >= Initials::length;
    } else if (tap.intent() == Intent::back && cursor_ > 0) {
        --cursor_;
        if (tap.key == Key::backspace) initials_.letters[cursor_] = ' ';
    } else if (tap.horizontal() != 0 || tap.vertical() != 0) {
        cursor_ = clamp(static_cast<int>(cursor_) + tap.horizontal(), 0, static_cast<int>(Initials::length) - 1);
        turn(-tap.vertical());
    }
}

void InitialsEntry::type(char letter) {
    if (cursor_ == Initials::length) return;
    if (untouched_ && cursor_ == 0) initials_.letters.fill(' ');
    initials_.letters[cursor_++] = letter;
    untouched_ = false;
}

void InitialsEntry::turn(int steps) {
    if (steps == 0) return;
    constexpr StringView alphabet = Initials::alphabet;
    char& letter = initials_.letters[cursor_];
    letter = alphabet[wrapped(*alphabet.find(letter), steps, alphabet.size())];
    untouched_ = false;
}
