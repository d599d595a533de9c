// The ways into the cabinet. In each, Setup::has_network allows the network, and a network game then starts it.
#pragma once

#include "cabinet/edition.h"
#include "cabinet/records/recording.h"
#include "cabinet/stage.h"

namespace cabinet {

constexpr uint32_t attract_delay_frames = CabinetScreen::idle_frames_max;

// Where a player came from. From the menu, a title card that is left alone gives up; and once attract mode has been
// on, so does a game. Attract mode and a game's shortcut skip the first title card, and a shortcut plays only once.
enum class Origin : uint8_t { prompt, menu, attract, shortcut };

// The title card, then game after game, with the score table. It prints one line that tells the last score.
void play(Stage& stage, const GameSpec& game, const Setup& setup, Origin origin);

// The bot plays game after game, until any key but M.
void demo(Stage& stage, const GameSpec& game, Setup setup);

// Title card, best replay or bot, and score table for each game in turn, from Edition::at(on_show), which it keeps up
// to date. Fire plays the game on show, and attract mode goes on afterwards. Gives any other tap but M, which ends it.
Tap attract(Stage& stage, size_t& on_show);

// It gives way to attract mode after a minute without a key.
void menu(Stage& stage, size_t selected = 0);

// Attract mode and the menu, with no way out and no key editor. It returns only on Ctrl-Alt-Del.
void kiosk(Stage& stage);

// Goes on with the party that is saved, or sets one up, starting from these names.
void party(Stage& stage, Span<const PlayerName> names = {});

// Lets the player change the game's keys by pressing others, until they leave it alone for so long, and saves them.
Error edit_keys(Stage& stage, const GameSpec& game, uint32_t patience_frames = UINT32_MAX);

struct ChosenReplay {
    const GameSpec* game = nullptr;
    Recording recording{};
    FixedString<100> title{};  // Such as "the best game, 1240 by ADA".
    Optional<PlayerNames> names{};
};
ErrorOr<ChosenReplay> choose_replay(const GameSpec& game, Bytes bytes, StringView title);
ErrorOr<ChosenReplay> last_replay();
ErrorOr<ChosenReplay> best_replay(Edition edition);
// It tells the console what was shown, and how it ended.
Error watch(Stage& stage, const ChosenReplay& replay);
Error watch_quietly(Stage& stage, const ErrorOr<ChosenReplay>& replay);

// Plays a fixed recording of each game flat out, and prints what a frame took. Esc or Q stops it.
void bench(Stage& stage, Span<const GameSpec* const> games);

}  // namespace cabinet
