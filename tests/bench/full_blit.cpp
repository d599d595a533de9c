// The usual way to draw, for comparison: clear a back buffer, draw everything, copy all of it to the card.
// `make bench` links this into a second kernel, in front of ChangeTracker::present (ld --wrap).
#include "kernel/display/change_tracker.h"

StringView real_present(ChangeTracker* tracker) asm("__real__ZN13ChangeTracker7presentEv");
StringView wrap_present(ChangeTracker* tracker) asm("__wrap__ZN13ChangeTracker7presentEv");

StringView wrap_present(ChangeTracker* tracker) {
    tracker->forget_screen();
    return real_present(tracker);
}
