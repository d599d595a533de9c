#pragma once

#include "kernel/display/colour.h"
#include "shell/console/line_editor.h"

// A prompt on the console and the line being typed after it.
// Changes are echoed with nothing but text and backspaces, so any terminal can follow.
class LineInput {
public:
    LineInput(StringView prompt, Colour colour);

    LineEditor& editor() { return editor_; }

    // Shows what has changed in the editor.
    void echo();
    // Ends the console's line, after `mark`.
    void finish(StringView mark = {});
    // Shows the prompt and the line again, after other output.
    void resume();

private:
    void move_to(size_t position);

    StringView prompt_;
    Colour colour_;
    LineEditor editor_;
    Line echoed_;
    size_t position_ = 0;
};
