// The text screen, mirrored on COM1.
#pragma once

#include "kernel/base/format.h"
#include "kernel/display/colour.h"

namespace console {

// Call once, when the video mode is set.
void init();

int columns();
int rows();

// '\n' ends a line; every other byte is shown as text, never obeyed. Appears at the next flush.
void write(StringView text, Colour colour = Colour::grey);
void write_line(StringView text = {}, Colour colour = Colour::grey);
// Ends the line, unless nothing is on it.
void end_line();

// One line, cut off at 200 characters.
void write_formatted(Colour colour, StringView pattern, Span<const FormatArgument> arguments);

template <class... Arguments>
void print(StringView pattern, const Arguments&... arguments) {
    FormatArguments<Arguments...> list = {arguments...};
    write_formatted(Colour::grey, pattern, list);
}

// Brings the screen up to date. The shell does this after each command.
void flush();
void clear();

// Leaves the screen black for the canvas. The next flush draws the text again, on a black screen.
void hide();

// For art and hints that would only clutter COM1.
void decorate(StringView text, Colour colour);

// Where the next character goes.
int column();
// Goes up with every line, wrapped ones included; the last `lines_kept` can be scrolled back to.
int line_number();
int lines_kept();
// Negative is towards older lines. The next write returns to the end.
void turn_page(int direction);

// For editing a line. The prompt begins a line, and is on the screen before it is on COM1.
void write_prompt(StringView prompt, Colour colour);
void step_back(size_t count);
// Until the next write.
void show_cursor();

// Replaces whatever is on the screen, without waiting and without COM1.
void take_over(StringView text, Colour colour);

}  // namespace console
