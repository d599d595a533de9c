// The cabinet's end of a canvas, which games never see.
#pragma once

#include "games/lib/canvas.h"
#include "kernel/display/change_tracker.h"

class Renderer {
public:
    // The screen must be black.
    void attach(Screen& screen, const Font& font) { canvas_.list_.attach(screen, tracker_, font); }
    Canvas& canvas() { return canvas_; }
    // Ends the frame. An empty one blanks the screen, which must come between one game's sprites and another's.
    void present() { canvas_.list_.present(); }
    // After present(): the first limit of drawing that the frame passed, and what came of it. Empty if there was none.
    StringView limit_passed() const { return canvas_.list_.limit_passed(); }

private:
    Canvas canvas_;
    ChangeTracker tracker_;
};
