// The cabinet's end of a canvas, which games never see.
#pragma once

#include "games/lib/canvas.h"
#include "kernel/display/change_tracker.h"
#include "kernel/display/glow/display.h"

class Renderer {
public:
    // For the plain display. The screen must be black.
    void attach(Screen& screen, const Font& font) {
        glow_ = nullptr;
        canvas_.glow_.shapes_ = nullptr;
        canvas_.list_.attach(screen, tracker_, font);
    }
    void attach(GlowScreen& screen, const Font& font) {
        glow_ = &canvas_.list_.attach(screen, font);
        canvas_.glow_.shapes_ = &glow_->shapes();
    }

    Canvas& canvas() { return canvas_; }
    // Ends the frame. An empty one blanks the screen, which must come between one game's sprites and another's.
    void present() { canvas_.list_.present(); }
    // After present(): the first limit of drawing that the frame passed, and what came of it. Empty if there was none.
    StringView limit_passed() const { return canvas_.list_.limit_passed(); }
    // Whether there is an afterglow, which fades only as more frames are drawn.
    bool fading() const { return glow_ != nullptr && glow_->fading(); }

private:
    Canvas canvas_;
    ChangeTracker tracker_;
    glow::Display* glow_ = nullptr;
};
