// Remote control by a program at the far end of COM1, such as the browser page. Its messages travel beside the
// console's text and never mix with what the player types. Nothing is sent until it asks. docs/formats.md lists the
// messages.
#pragma once

#include "games/lib/game_spec.h"

namespace remote {

// What the machine is doing. From `play` on, the saves must be left alone.
enum class Activity : uint8_t { prompt, card, letters, paused, play, shared, show };

// At boot.
void disconnect();
void take_request(StringView request);
bool connected();

// Call often. It reports a change of activity, and does what has been asked once the activity allows it.
void serve(Activity activity);
// If so, pause and enter the score before calling `serve`, which saves it.
bool wants_pause();

// While one waits, every screen ends as Esc would end it.
bool has_command();
Optional<StringView> take_command();
// Whether the last call of take_command gave one.
bool gave_command();

void report_new_screen();
void report_skipped_picture();
// In the form of widgets::hints.
void report_hints(StringView hints);
void report_keys(const GameSpec& game, const Choices& choices);
// The command that would start this very game again.
void report_game(const GameSpec& game, const Setup& setup);
void report_game_left();

}  // namespace remote
