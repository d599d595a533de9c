#include "shell/commands/startup.h"

#include "drivers/keyboard.h"
#include "kernel/fs/directory.h"
#include "kernel/fs/text_file.h"
#include "shell/commands/dispatch.h"
#include "shell/commands/words.h"
#include "shell/console/code_page.h"
#include "shell/console/console.h"
#include "shell/console/line_editor.h"
#include "shell/console/typing.h"
#include "shell/storage/home_disk.h"

namespace startup {
namespace {

constexpr StringView file_name = "STARTUP.TXT";
constexpr size_t file_bytes_max = 4096;  // A larger file is refused unread.
// Longer than a keyboard's usual half second before it repeats: only a repeat shows a key that was already down.
constexpr uint32_t escape_window_ticks = 60;
// After the first mistake, before a game can cover the message.
constexpr uint32_t reading_ticks = 200;

constinit FixedString<file_bytes_max + 1> script;  // Every line ends in '\n'.

bool is_blank(char character) { return character == '\t' || character == from_unicode(U'\u00A0'); }

DiskProblem read_script(const Fat12& volume) {
    FileEntry file;
    TRY(open_path(volume, file_name, file));
    if (file.size > file_bytes_max) {
        console::complain("{} was not run: it is over {} bytes long", file_name, file_bytes_max);
        return DiskProblem::none;
    }
    TextFile text(volume, file);
    while (const auto piece = text.next()) {
        for (const char character : decode_text(piece->text)) script.push_back(is_blank(character) ? ' ' : character);
        if (piece->ends_line) script.push_back('\n');
    }
    return text.problem();
}

StringView trimmed(StringView line) {
    while (line.starts_with(" ")) line = line.substr(1);
    while (!line.empty() && line[line.size() - 1] == ' ') line = line.substr(0, line.size() - 1);
    return line;
}

bool is_comment(StringView line) {
    const StringView first_word = line.substr(0, line.find(' ').value_or(line.size()));
    return line.starts_with("#") || line.starts_with(";") || equal_ignoring_case(first_word, "rem");
}

bool run_numbered_line(int number, StringView line) {
    const bool too_long = line.size() > line_length_max;
    console::write(format("{} line {}: ", file_name, number), Colour::dark_green);
    console::write_line(too_long ? shortened(line).view() : line, Colour::white);
    console::flush();
    return too_long ? complain_of_long_line() : run_line(line);
}

}  // namespace

void load(const HomeDisk& disk) {
    script.clear();
    bool mounted = false;
    const DiskProblem problem = disk.with_volume([&](const Fat12& volume) {
        mounted = true;
        return read_script(volume);
    });
    if (!mounted || problem == DiskProblem::none || problem == DiskProblem::not_found) return;
    script.clear();
    console::complain("{} was not run: {}", file_name, explain(problem));
}

void run() {
    if (script.empty()) return;
    console::print("Running {}; hold Esc to skip it.", file_name);
    if (typing::interrupted_within(escape_window_ticks)) return console::print("{} was skipped.", file_name);
    StringView rest = script;
    bool flawless = true;
    for (int number = 1; !rest.empty() && !keyboard::restart_asked(); ++number) {
        const size_t length = *rest.find('\n');
        const StringView line = trimmed(rest.substr(0, length));
        rest = rest.substr(length + 1);
        if (line.empty() || is_comment(line) || run_numbered_line(number, line)) continue;
        if (flawless && !rest.empty() && typing::interrupted_within(reading_ticks))
            return console::print("The rest of {} was skipped.", file_name);
        flawless = false;
    }
}

}  // namespace startup
