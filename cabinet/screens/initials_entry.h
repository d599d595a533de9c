// Three letters, typed or picked with the arrows or a joystick.
#pragma once

#include "cabinet/input.h"
#include "cabinet/records/score_table.h"

class InitialsEntry {
public:
    explicit InitialsEntry(Initials last_used) : initials_(last_used) {}

    void take(const Tap& tap);

    Initials initials() const { return initials_; }
    size_t cursor() const { return cursor_; }  // Initials::length once all three are typed.
    bool untouched() const { return untouched_; }
    bool done() const { return done_; }

private:
    void type(char letter);
    void turn(int steps);

    Initials initials_;
    size_t cursor_ = 0;
    bool untouched_ = true;
    bool done_ = false;
};
