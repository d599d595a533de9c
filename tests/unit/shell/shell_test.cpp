#include "shell/shell.h"

#include <utility>

#include "cabinet/devices/keys.h"
#include "games/lib/random.h"
#include "shell/commands/command.h"
#include "tests/unit/machine/machine.h"
#include "tests/unit/support/test.h"

using namespace std::string_literals;

namespace {

using Lines = std::vector<std::string>;

const std::string up = "\x1B[A", down = "\x1B[B", right = "\x1B[C", left = "\x1B[D", home = "\x1B[H", end = "\x1BOF";
const std::string del = "\x1B[3~", page_up = "\x1B[5~", page_down = "\x1B[6~";
constexpr TestScreen::Card small_card{640, 480, 640, 65536};

Lines echoes;  // The arguments of each `echo`, with commas between them.
uint32_t ticks_at_last_echo;

Error echo(Arguments arguments) {
    ticks_at_last_echo = platform::ticks();
    std::string& joined = echoes.emplace_back();
    for (const StringView word : arguments) joined.append(joined.empty() ? "" : ",").append(word.data(), word.size());
    return no_error;
}

void complete_echo(Arguments /*before*/, Completions& completions) {
    for (const char* word : {"alpha", "alpine", "name="}) completions.offer(word);
}

Error eject(Arguments /*arguments*/) {
    Machine::current().drive = nullptr;
    return no_error;
}

constexpr Command test_commands[] = {{"echo", "[WORD...]", "Echo", "", 31, echo, complete_echo},
                                     {"eject", "", "Eject", "", 0, eject}};

// The echoes since the last call.
Lines take_echoes() { return std::exchange(echoes, {}); }

// The arguments that the last `echo` got.
std::string echoed(const std::string& typed) {
    Machine pc;
    echoes.clear();
    pc.boot_and_type(typed);
    return echoes.empty() ? "nothing ran" : take_echoes().back();
}

std::string reply(const std::string& line) { return Machine().dialogue(line + "\r").substr(line.size() + 1); }

bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

std::string numbered_lines(int count) {
    std::string text;
    for (int number = 1; number <= count; ++number) text += "line " + std::to_string(number) + "\r\n";
    return text;
}

void press(Machine& pc, std::initializer_list<Key> keys) {
    for (const Key key : keys) pc.presses.push_back({key});
}

}  // namespace

// They stand in for one group of commands.
constinit const Span<const Command> network_commands = test_commands;

TEST_CASE("the editing keys") {
    CHECK(echoed("  ECHO  a   b \r") == "a,b");
    CHECK(echoed("echo ac" + left + "b" + right + right + "d\r") == "abcd");
    CHECK(echoed("cho a" + home + left + "e" + end + "b\r") == "ab");
    CHECK(echoed("echo abc\b\x7F"
                 "d" +
                 left + left + del + end + del + "\r") == "d");
    CHECK(echoed("junkecho a\x01\x06\x06\x06\x06\x15\x05"
                 "b\r") == "ab");
    CHECK(echoed("echo a bc  \x17"
                 "de\x02\x0B\r") == "a,d");
    CHECK(echoed("junk\x1B"
                 "echo a\r") == "a");
    CHECK(echoed("echo a\x1B[1;5P\x1B[[A\x1B[200~b\r") == "ab");
    CHECK(echoed("echo a\x03\r") == "nothing ran");
    CHECK(echoed("echo é日\r") == "\xFE\xFE");
}

TEST_CASE("CR, LF and CRLF each end one line") {
    CHECK(Machine().dialogue("echo\recho\necho\r\n\r\n") == "echo|$echo|$echo|$|");
}

TEST_CASE("history goes back, forward and back to the draft") {
    const std::string three = "echo 1\recho 2\recho 2\recho 3\r";
    CHECK(echoed(three + up + up + up + "\r") == "1");
    CHECK(echoed(three + up + up + down + "x\r") == "3x");
    CHECK(echoed(three + "echo draft" + up + down + down + "\r") == "draft");
    std::string many;
    for (int number = 0; number < 40; ++number) many += "echo " + std::to_string(number) + "\r";
    for (int number = 0; number < 50; ++number) many += up;
    CHECK(echoed(many + "\r") == "8");
}

TEST_CASE("Tab completes commands, arguments and files, and lists the choices") {
    CHECK(echoed("EC\talph\tn\tx\r") == "alpha,name=x");
    CHECK(echoed("echo a\t\r") == "alp");
    CHECK(echoed("echo zz\t\r") == "zz");
    CHECK(Machine().dialogue("echo alp\t") == "echo alp|alpha   alpine|");
    CHECK(Machine().dialogue("la\tw\t2\x03") == "lan wave=2^C|");
    CHECK(Machine().dialogue("cat k\t\x03") == "cat k\bKERNEL.BIN ^C|");
    CHECK(Machine().dialogue("keymap us \t\x03") == "keymap us ^C|");
}

TEST_CASE("a mistake gets one line that names it") {
    CHECK(reply("toys") == "unknown command 'toys'; did you mean 'toy'?|");
    CHECK(reply("HLEP") == "unknown command 'HLEP'; did you mean 'help'?|");
    CHECK(reply("sys") == "unknown command 'sys'; did you mean 'sysinfo'?|");
    CHECK(reply("dir") == "unknown command 'dir'; did you mean 'ls'?|");
    CHECK(reply("{}x") == "unknown command '{}x'; 'help' lists them all|");
    CHECK(reply("help nothing") == "unknown command 'nothing'; 'help' lists them all|");
    CHECK(reply(std::string(200, 'x')) == "unknown command 'xxxxxxxxxxxxxxxxxxxxx...'; 'help' lists them all|");
    CHECK(reply("clear all") == "unexpected 'all'; clear takes no arguments|");
    CHECK(reply("cat a b") == "unexpected 'b'; usage: cat FILE|");
    CHECK(reply("cat save.da") == "unknown file 'save.da'; did you mean 'SAVE.DAT'?|");
    CHECK(reply("keymap es") == "unknown keymap 'es'; choose us, uk, de or fr|");
    CHECK(reply("save rest") == "unknown argument 'rest'; did you mean 'reset'?|");
    std::string words = "echo";
    for (int count = 0; count < 32; ++count) words += " a";
    CHECK(reply(words) == "too many words: the limit is 32; nothing was run|");
}

TEST_CASE("no part of an over-long line is run") {
    const std::string full = "echo " + std::string(195, 'x');
    CHECK(echoed(full + "\r").size() == 195);
    CHECK(echoed(full + "y\r") == "nothing ran");
    CHECK(echoed(full + "y\b\r").size() == 194);
    CHECK(has(Machine().dialogue(full + "y\r"), "|line too long: the limit is 200 characters; nothing was run|"));
}

TEST_CASE("all that the shell prints fits 80 columns") {
    std::string typed = "help\rsysinfo\rls\rcat\r\t\reject\rkeymap de\rsave\rsysinfo\rpoweroff\r\x03";
    for (const char* name :
         {"help", "clear", "keymap", "version", "sysinfo", "reboot", "poweroff", "ls", "cat", "save"})
        typed += name + " --help\r"s;
    const std::string sent = Machine().boot_and_type(typed);
    CHECK(has(sent, "usage: save [merge|reset]"));
    for (size_t start = 0, stop = 0; (stop = sent.find("\r\n", start)) != std::string::npos; start = stop + 2)
        CHECK_MESSAGE(stop - start <= 80, sent.substr(start, stop - start));
}

TEST_CASE("a line that wraps is edited in place on the screen") {
    Machine pc(small_card);
    pc.boot_and_type("clear\r" + std::string(100, 'a') + home + "b" + end + std::string(29, '\b'));
    CHECK(pc.row(0) == "phosphor> b" + std::string(69, 'a'));
    CHECK(pc.row(1) == "aa");
    pc.boot_and_type("clear\r" + std::string(100, 'a') + "\x15version\r");
    CHECK(pc.row(0) == "phosphor> version");
    CHECK(pc.row(1).starts_with("Phosphor "));
    CHECK(pc.row(2) == "phosphor>");
}

TEST_CASE("a game gets a black screen, and the text comes back after it") {
    Machine pc;
    pc.type("clear\rversion\rToy\r").wait(1).then([&] { CHECK(pc.row(0).empty()); }).tap(Key::escape).boot();
    CHECK(pc.row(0) == "phosphor> version");
    CHECK(pc.row(2) == "phosphor> Toy");
    shell::show_panic("PANIC: test\nagain");
    CHECK(pc.row(1) == "again");
    CHECK(pc.row(3).empty());
}

TEST_CASE("a key held since before a command does not type") {
    Machine pc;
    pc.presses = {{Key::q},
                  {.key = Key::q, .repeat = true},
                  {.key = Key::w, .repeat = true},
                  {Key::enter},
                  {.key = Key::enter, .repeat = true}};
    CHECK(pc.dialogue("") == "qq|unknown command 'qq'; 'help' lists them all|");
}

TEST_CASE("long output can be scrolled back through") {
    Machine pc;
    pc.disk.add("A          ", numbered_lines(100));
    pc.boot_and_type("cat a\r");
    CHECK(pc.row(34) == "line 100");
    CHECK(pc.row(35) == "Page Up shows the lines above.");
    pc.boot_and_type("clear\rcat a\r" + page_up + page_up + page_up);
    CHECK(pc.row(1) == "line 1");
    pc.boot_and_type("clear\rcat a\r" + page_up + page_up + page_down);
    CHECK(pc.row(0) == "line 35");
    pc.boot_and_type("cat a\r" + page_up + "x");
    CHECK(pc.row(36) == "phosphor> x");
}

TEST_CASE("cat waits for the keyboard before a file's start is forgotten, but not for a terminal") {
    Machine pc;
    pc.disk.add("A          ", numbered_lines(600));
    CHECK(has(pc.boot_and_type("cat a\r"), numbered_lines(600)));
    CHECK(!has(pc.boot_and_type("cat a\r\x03"), "line 600"));
    press(pc, {Key::c, Key::a, Key::t, Key::space, Key::a, Key::enter});
    for (int page = 0; page < 10; ++page) press(pc, {Key::page_up});
    CHECK(!has(pc.boot_and_type(""), "line 256"));
    CHECK(!pc.motor_on);
    CHECK(pc.row(0).starts_with("\xC9"));  // The banner, and so the whole file, can still be reached.
}

TEST_CASE("Esc still interrupts after more keys than can be kept") {
    Machine pc;
    pc.presses.assign(2000, {Key::a});
    CHECK(!keys::interrupted());
    press(pc, {Key::escape, Key::b});
    CHECK(keys::interrupted());
    CHECK(keys::next()->character == 'b');
}

TEST_CASE("controls in a file or its name reach COM1 as text") {
    Machine pc;
    pc.disk.add("\x1B[2J\nB     ", "");
    pc.disk.add("A          ", "\x1B[2J\a\b\x9B\tx\r\n\xC9\xCD\xBB");
    CHECK(pc.dialogue("cat a\r") == "cat a|<[2J*?c x|+=+|");
    CHECK(has(pc.dialogue("ls\r"), "|?[2J?B "));
}

TEST_CASE("a COM1 that takes nothing holds the shell up only once") {
    Machine pc;
    pc.com1_stuck = true;
    pc.boot_and_type("help\rhelp\recho done\r");
    CHECK(take_echoes() == Lines{"done"});
    CHECK(pc.ticks < 800);
}

TEST_CASE("STARTUP.TXT runs line by line, past comments and mistakes") {
    Machine pc;
    pc.disk.add("STARTUP TXT", "\xEF\xBB\xBF ECHO\ta\r\n\r\n# echo b\r\nREM c\r\necoh d\r\necho " +
                                   std::string(1500, 'x') +
                                   "\r\necho\xC2\xA0"
                                   "e\x1A"
                                   "echo f");
    const std::string sent = pc.boot_and_type("");
    CHECK(take_echoes() == Lines{"a", "e"});
    CHECK(has(sent, "STARTUP.TXT line 5: ecoh d\r\nunknown command 'ecoh'; did you mean 'echo'?\r\n"));
    CHECK(has(sent, "STARTUP.TXT line 6: echo xxxxxxxxxxxxxxxx...\r\nline too long"));
    press(pc, {Key::escape});
    CHECK(has(pc.boot_and_type(""), "STARTUP.TXT was skipped."));
    CHECK(take_echoes().empty());
}

TEST_CASE("STARTUP.TXT takes a comment after a command and Windows' no-break space, and names what it will not run") {
    Machine pc;
    pc.disk.add("STARTUP TXT",
                "echo a#b  # British\necho\xA0"
                "c ; d\necho \xE2\x80\x93"
                "e\nREBOOT\necho f");
    const std::string sent = pc.boot_and_type("");
    CHECK(take_echoes() == Lines{"a#b", "c", "f"});
    CHECK(has(sent, "character 6 is not plain ASCII"));
    CHECK(has(sent, "reboot was not run"));
}

TEST_CASE("a STARTUP.TXT under nearly the right name is pointed out") {
    for (const char* name : {"STARTU~1TXT", "STARTUP    ", "STARTUP RTF"}) {
        Machine pc;
        pc.disk.add(name, "echo");
        CHECK(has(pc.boot_and_type(""), " was not run: name it STARTUP.TXT"));
        CHECK(take_echoes().empty());
    }
}

TEST_CASE("STARTUP.TXT pauses once on a mistake, so that a game does not cover the message") {
    const auto ticks_to_run = [](const char* contents) {
        Machine pc;
        pc.disk.add("STARTUP TXT", contents);
        pc.boot_and_type("");
        return ticks_at_last_echo;
    };
    const uint32_t flawless = ticks_to_run("echo");
    CHECK(ticks_to_run("oops\necho") == flawless + 200);
    CHECK(ticks_to_run("oops\noops\necho") == flawless + 200);
}

TEST_CASE("a STARTUP.TXT that cannot be run says why") {
    const auto boot_with = [](const std::string& contents) {
        Machine pc;
        pc.disk.add("STARTUP TXT", contents);
        return pc.boot_and_type("");
    };
    CHECK(has(boot_with("\xFF\xFE"
                        "e\0c\0h\0o\0"s),
              "STARTUP.TXT was not run: it is UTF-16"));
    CHECK(has(boot_with(std::string(4097, '\n')), "STARTUP.TXT was not run: it is over 4096 bytes long"));
    CHECK(has(boot_with(std::string(4092, '\n') + "echo"), "line 4093: echo"));
}

TEST_CASE("the keymap is saved, and save reset asks first") {
    Machine pc;
    CHECK(pc.dialogue("keymap DE\r") == "keymap DE|keymap: de|");
    CHECK(!pc.motor_on);
    for (const char* answer : {"\r", "n\r", "yikes\r", "y\x03"})
        CHECK(has(pc.boot_and_type("save reset\r"s + answer), "Nothing was erased"));
    press(pc, {Key::y});
    CHECK(pc.boot_and_type("").ends_with("phosphor> z"));
    CHECK(has(pc.boot_and_type("save reset\rYes\r"), "were erased"));
    CHECK(pc.dialogue("keymap\r") == "keymap|keymap: us|");
}

TEST_CASE("unsaved changes hold up a reboot for long enough to stop it") {
    Machine pc;
    pc.disk.write_status = disk_error::write_protected;
    CHECK(!has(pc.boot_and_type("keymap fr\rreboot\r\x03"), "Restarting"));
    CHECK(has(pc.sent, "not saved: the disk is write-protected; 'save' tries again"));
    CHECK(has(pc.boot_and_type("keymap fr\rreboot\r"), "Restarting"));
}

TEST_CASE("with nowhere to save, boot says so in one line, and poweroff and reboot wait") {
    Machine pc;
    std::string line;
    SUBCASE("no drive") {
        pc.drive = nullptr;
        line = "cannot save: there is no floppy drive; scores last until the PC is switched off";
    }
    SUBCASE("no disk") {
        pc.disk.ejected = true;
        line = "cannot save: there is no disk in the drive; put in a Phosphor disk and 'save'";
    }
    SUBCASE("read-only") {
        pc.disk.image[pc.disk.save.entry + 11] = TestDisk::read_only;
        line = "cannot save: SAVE.DAT is marked read-only; run ATTRIB -R on it, then 'save'";
    }
    CHECK(has(pc.boot_and_type("reboot\r"), "\r\n" + line + "\r\nphosphor> reboot\r\nRestarting"));
    for (const char* command : {"reboot", "poweroff"})
        CHECK(pc.boot_and_type("keymap fr\r"s + command + "\r\x03").ends_with("seconds to stay.\r\nphosphor> "));
}

SOAK_CASE("whatever is typed, COM1 carries only text and the shell keeps working") {
    const Lines pieces{"echo ", "help ", "cat ", "ls ", "save ", "reset", "keymap ", "games",
                       "clear", "a:/",   "\r",   "\r",  "\t",    "\t",    " ",       "\b",
                       up,      down,    left,   home,  del,     page_up, "\x1B[",   std::string(70, 'w'),
                       "y"};
    Machine pc(small_card);
    for (int seed = 0; seed < quick_or_soak(30, 1000); ++seed) {
        Random random(seed);
        std::string typed;
        for (int count = 0; count < 300; ++count)
            typed += random.chance(1, 4) ? std::string(1, static_cast<char>(random.next()))
                                         : pieces[random.below(pieces.size())];
        std::string sent = pc.boot_and_type(typed +
                                            "\x03\x03\x03"
                                            "echo alive\r");
        while (!pc.terminal.empty())
            sent += pc.boot_and_type({pc.terminal.begin(), pc.terminal.end()});  // After a reboot.
        REQUIRE_MESSAGE(sent.ends_with("phosphor> echo alive\r\nphosphor> "), "seed ", seed);
        const auto is_control = [](char c) { return !is_printable(c) && c != '\r' && c != '\n' && c != '\b'; };
        CHECK(count_if(sent, is_control) == 0);
    }
}
