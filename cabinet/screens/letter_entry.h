// Initials or a name, typed or picked with the arrows or a joystick.
#pragma once

#include "cabinet/input.h"
#include "cabinet/records/score_table.h"

class LetterEntry {
public:
    // The first letter that is typed replaces all of `offered`.
    LetterEntry(StringView offered, size_t length);

    void take(const Tap& tap);

    StringView letters() const { return letters_; }  // Padded with spaces.
    size_t cursor() const { return cursor_; }        // Its length once all are typed.
    bool untouched() const { return untouched_; }
    bool done() const { return done_; }

private:
    void type(char letter);
    void turn(int steps);
    bool ends_name(Key key) const;

    PlayerName letters_;
    size_t cursor_ = 0;
    bool untouched_ = true;
    bool done_ = false;
};
