// The shell, the cabinet and the saves on a simulated PC, whose clock moves only when the CPU halts or a test says so.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "cabinet/records/recording.h"
#include "games/lib/game_spec.h"
#include "games/lib/random.h"
#include "tests/unit/storage/test_disk.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_screen.h"

// Two toy games. Each press of fire (Space) scores 10, and X ends the game. The second is one that other players
// drop in on. It takes Q, and has an autopilot on F1.
enum class Toy { fire, die, dodge, autopilot };
namespace toy {
inline constexpr Option<int> mode{"mode", {{"alone", 0}, {"host", 1}, {"join", 2}}, 0, "", {.personal = true}};
inline constexpr Option<int> wave{"wave", {1, 2, 3, 4}, 1, "", {.applies = mode.is(0)}};
inline constexpr Option<bool> sound{"sound", on_or_off, true, ""};
inline constexpr Option<bool> stars{"stars", on_or_off, true, "", {.unless = {sound.is(false)}, .affects_rank = false}};
}  // namespace toy
extern const GameSpec toy_spec;
extern const GameSpec lan_spec;

struct TestArcade {
    TestArcade();
    ~TestArcade();
    static TestArcade& current();

    // Each adds to a script that runs while a command does, with a few frames after every entry.
    TestArcade& then(std::function<void()> action);
    TestArcade& tap(Key key, int times = 1);
    TestArcade& down(Key key);
    TestArcade& up(Key key);
    TestArcade& type(const std::string& text);  // On COM1.
    TestArcade& wait(double seconds);
    // From the start of a game to the screen after "game over".
    TestArcade& lose_with(int score);

    void press(Key key);
    // Runs a command, which must use up the script, and gives what it printed.
    std::string run(const std::string& line);
    // Runs the whole shell until the script ends or the PC restarts, and gives what it printed.
    std::string boot();
    void tick();

    // Such as "ADA30 ---10 ": the table in memory, and the one that a fresh boot would find on a disk.
    static std::string table(const GameSpec& game = toy_spec);
    static std::string table_on(TestDisk& disk, const GameSpec& game = toy_spec);
    // Valid until the next of these calls. Its score is zero if there is none.
    static Recording recording_on(TestDisk& disk, const GameSpec& game);
    static uint32_t replay_on(TestDisk& disk, const GameSpec& game = toy_spec) {
        return recording_on(disk, game).score;
    }

    uint32_t ticks = 0;
    uint32_t step_ticks = 0;  // What a toy's step and picture cost.
    uint32_t draw_ticks = 0;
    int steps = 0;
    int bot_steps = 0;
    int draws = 0;
    int leaves = 0;
    Setup setup;            // That the last toy started with.
    Choices on_title;       // That the last title card showed.
    Input input;            // Of its last step.
    uint32_t all_held = 0;  // In any step.
    uint32_t all_pressed = 0;

    TestScreen screen;
    std::deque<KeyPress> presses;
    std::deque<char> terminal;
    KeySet keys_held;
    KeySet sticks_held;
    bool mouse_shaken = false;  // It is somewhere else in every frame, which no recording can pack.
    Random shaking{1};
    bool ctrl_alt_del = false;
    bool restarted = false;
    bool sounding = false;
    bool muted = false;
    bool has_card = true;
    bool has_company = false;
    int network_starts = 0;
    int open_port = 0;
    std::vector<int> sent_from_ports;
    std::string printed;  // On COM1, without carriage returns.
    bool succeeded = false;

    TestDisk disk = TestDisk::phosphor();
    BlockDevice* drive = &disk;  // Null if the PC has none.

private:
    struct Entry {
        std::function<void()> action;
        int ticks_after;
    };

    std::deque<Entry> script_;
    int ticks_to_wait_ = 0;
    bool booted_ = false;
};
