// A simulated PC behind kernel/platform.h, on which the real shell and cabinet run. Its clock moves only when the CPU
// halts or a test says so. There is one at a time.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "cabinet/edition.h"
#include "cabinet/records/recording.h"
#include "games/lib/game_spec.h"
#include "games/lib/random.h"
#include "kernel/platform.h"
#include "tests/unit/storage/test_disk.h"
#include "tests/unit/support/test.h"
#include "tests/unit/support/test_glow.h"
#include "tests/unit/support/test_screen.h"

// Two toy games. Each press of fire (Space) scores 10, and X ends the game. The second is one that other players
// drop in on. It takes Q, and has an autopilot on F1.
enum class Toy { fire, die, dodge, autopilot };
namespace toy {
inline constexpr Option<int> mode{"mode", {{"alone", 0}, {"host", 1}, {"join", 2}}, 0, "", {.personal = true}};
inline constexpr Option<int> wave{"wave", {1, 2, 3, 4}, 1, "", {.applies = mode.is(0)}};
inline constexpr Option<bool> sound{"sound", on_or_off, true, ""};
inline constexpr Option<bool> stars{"stars", on_or_off, true, "", {.unless = {sound.is(false)}, .affects_rank = false}};
inline constexpr Option<bool> modern{"rules", {{"old", false}, {"2000", true}}, false, "", {.affects_rank = false}};
inline constexpr Option<bool> duel{"foe", {{"none", false}, {"duel", true}}, false, ""};
inline constexpr Option<int> wave_of_joust{"wave", {1, 2, 3}, 1, "", {.advanced = true}};
inline constexpr Option<bool> colour{"colour", on_or_off, true, "", {.affects_rank = false, .advanced = true}};
}  // namespace toy
constexpr uint16_t toy_port = 4860;
extern const GameSpec toy_spec;
extern const GameSpec lan_spec;
// Three more, for tests that list them: two for taking turns, and one with duels and a second edition.
extern const GameSpec solo_spec;
extern const GameSpec huge_spec;
extern const GameSpec duel_spec;

struct Machine {
    explicit Machine(TestScreen::Card card = {});
    virtual ~Machine();
    static Machine& current();

    // Each adds to a script that runs while a command does, with a few frames after every entry.
    Machine& then(std::function<void()> action);
    Machine& tap(Key key, int times = 1);
    Machine& down(Key key);
    Machine& up(Key key);
    Machine& type(const std::string& text);  // On COM1.
    Machine& wait(double seconds);
    // From the start of a game to the screen after "game over".
    Machine& lose_with(int score);

    void press(Key key);
    // Runs a command, which must use up the script, and gives what it printed.
    std::string run(const std::string& line);
    // Runs the whole shell until the script ends or the PC restarts, and gives what it printed.
    std::string boot();
    // Boots, types on COM1 after any `presses`, and gives COM1's bytes once the shell has been idle for a while.
    std::string boot_and_type(const std::string& typed);
    // The same, from the first prompt to the last, with a bar for each line end and a dollar for each prompt.
    std::string dialogue(const std::string& typed);
    // Reads the screen back, less trailing spaces.
    std::string row(int index);
    // Another machine broadcasts to the toys' port.
    void receive_datagram();

    // Parts that a test may replace.
    virtual void tick();
    virtual platform::StickSample sample_sticks(uint8_t wanted_axes);
    virtual platform::MouseReport take_mouse_report();
    virtual void forget_mouse() {}
    virtual void sound_speaker(uint32_t hertz) { sounding = hertz != 0; }
    virtual bool has_synthesiser() { return false; }
    virtual void sound_voice(int /*voice*/, const Tone& /*tone*/) {}
    virtual void silence_synthesiser() {}
    virtual bool has_sound_card() { return false; }
    virtual void play_samples(SampleSource /*source*/) {}

    // Such as "ADA30 ---10 ": the table in memory, and the one that a fresh boot would find on a disk.
    static std::string table(Edition game = toy_spec);
    static std::string table_on(TestDisk& disk, Edition game = toy_spec);
    // Valid until the next of these calls. Its score is zero if there is none.
    static Recording recording_on(TestDisk& disk, const GameSpec& game);
    static uint32_t replay_on(TestDisk& disk, const GameSpec& game = toy_spec) {
        return recording_on(disk, game).score;
    }

    std::vector<const GameSpec*> games{&toy_spec, &lan_spec};
    uint32_t ticks = 0;
    uint32_t step_ticks = 0;  // What a toy's step and picture cost.
    uint32_t draw_ticks = 0;
    int radius = -1;  // Of a circle in its picture.
    int lives = 1;
    int age_drawn = 0;  // In steps, of the toy that was last drawn.
    uint32_t score_drawn = 0;
    PlayerNames names_given;
    int datagrams_received = 0;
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
    bool can_glow = false;
    std::unique_ptr<TestGlowScreen> glow_screen;  // Null while the display is plain.
    std::deque<KeyPress> presses;
    std::deque<char> terminal;
    KeySet keys_held;
    KeySet sticks_held;
    bool mouse_shaken = false;  // It is somewhere else in every frame, which no recording can pack.
    Random shaking{1};
    Point mouse;
    bool ctrl_alt_del = false;
    bool restarted = false;
    bool sounding = false;
    bool has_card = true;
    bool has_company = false;
    int network_starts = 0;
    bool card_found = false;
    std::deque<std::vector<uint8_t>> frames_received;
    int datagrams_sent = 0;  // From the toys' port.
    std::string sent;        // On COM1.
    std::string printed;     // The same, without carriage returns.
    bool com1_stuck = false;
    int quiet_ticks = 0;  // Since a key or byte was last taken.
    bool succeeded = false;

    TestDisk disk = TestDisk::phosphor();
    BlockDevice* drive = &disk;  // Null if the PC has none.
    bool motor_on = false;

private:
    struct Entry {
        std::function<void()> action;
        int ticks_after;
    };

    std::deque<Entry> script_;
    int ticks_to_wait_ = 0;
    bool booted_ = false;
    int lingering_ticks_ = 0;
};
