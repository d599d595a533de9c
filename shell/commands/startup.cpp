#include "shell/commands/startup.h"

#include "cabinet/records/mounted_disk.h"
#include "kernel/base/code_page.h"
#include "kernel/fs/directory.h"
#include "kernel/fs/text_file.h"
#include "kernel/platform.h"
#include "shell/commands/dispatch.h"
#include "shell/commands/game_commands.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"
#include "shell/console/line_editor.h"
#include "shell/console/typing.h"

namespace startup {
namespace {

constexpr StringView file_name = "STARTUP.TXT";
constexpr size_t file_bytes_max = 4096;  // A larger file is refused unread.
// Longer than a keyboard's usual half second before it repeats: only a repeat shows a key that was already down.
constexpr uint32_t escape_window_ticks = 60;
// After the first mistake, before a game can cover the message.
constexpr uint32_t reading_ticks = 200;

constinit FixedString<file_bytes_max + 1> script;  // Every line ends in '\n'.
bool running;

// Windows hides the second ".txt" of "startup.txt.txt", whose short name is STARTU~1.TXT.
Error check_for_misnamed(const Fat12& volume) {
    Directory root(volume, volume.root());
    while (const auto entry = root.next()) {
        if (entry->is(FileEntry::volume_label) || !begins_with(entry->name, file_name.substr(0, 6))) continue;
        return fail("{} was not run: name it {}, with .TXT only once", entry->name, file_name);
    }
    return no_error;
}

// A no-break space is A0h in Windows' code pages, where code page 437 has a letter.
void add_to_script(Span<char> text) {
    constexpr char windows_no_break_space = '\xA0';
    const StringView decoded = decode_text(text);
    const bool was_utf8 = decoded.size() < text.size();
    for (const char character : decoded) {
        const bool blank = character == '\t' || character == from_unicode(U'\u00A0') ||
                           (character == windows_no_break_space && !was_utf8);
        script.push_back(blank ? ' ' : character);
    }
}

Error read_file(const Fat12& volume, const FileEntry& file) {
    if (file.size > file_bytes_max) return fail("it is over {} bytes long", file_bytes_max);
    TextFile text(volume, file);
    while (const auto piece = text.next()) {
        add_to_script(piece->text);
        if (piece->ends_line) script.push_back('\n');
    }
    return text.error();
}

Error read_script(const Fat12& volume) {
    FileEntry file;
    Error error = open_path(volume, file_name, file);
    if (error == file_error::not_found) return check_for_misnamed(volume);
    if (!error) error = read_file(volume, file);
    if (!error) return no_error;
    script.clear();
    return fail("{} was not run: {}", file_name, error.message());
}

StringView first_word(StringView line) { return line.substr(0, line.find(' ').value_or(line.size())); }

// A comment begins with a word that begins with # or a semicolon.
StringView without_comment(StringView line) {
    if (equal_ignoring_case(first_word(line), "rem")) return {};
    for (size_t at = 0; at < line.size(); ++at)
        if ((line[at] == '#' || line[at] == ';') && (at == 0 || line[at - 1] == ' '))
            return trimmed(line.substr(0, at));
    return line;
}

Error check_and_run(StringView line) {
    const StringView command = first_word(line);
    if (equal_ignoring_case(line, "reboot") && !stage_history.touched)
        return fail("reboot was not run: with no game or menu before it, it would repeat for ever");
    // A word processor's dashes and quotes look like plain ones.
    const char* odd = find_if(line, [](char character) { return !is_printable(character); });
    if (odd != nullptr && !equal_ignoring_case(command, "cat") && !equal_ignoring_case(command, "ls"))
        return fail("character {} is not plain ASCII; retype it in a text editor", odd - line.begin() + 1);
    return run_line(line);
}

Error run_numbered_line(int number, StringView line) {
    const bool too_long = line.size() > line_length_max;
    console::write(format("{} line {}: ", file_name, number), Colour::dark_green);
    console::write_line(too_long ? shortened(line).view() : line, Colour::white);
    console::flush();
    running = true;
    const Error error = too_long ? line_too_long() : check_and_run(line);
    running = false;
    return error;
}

}  // namespace

Error load(MountedDisk& disk) {
    running = false;
    script.clear();
    return disk.error() ? no_error : disk.with_volume(read_script);  // The saves have said what is wrong with the disk.
}

bool is_running() { return running; }

void run() {
    if (script.empty()) return;
    console::print("Running {}; hold Esc to skip it.", file_name);
    if (typing::interrupted_within(escape_window_ticks)) return console::print("{} was skipped.", file_name);
    StringView rest = script;
    bool flawless = true;
    for (int number = 1; !rest.empty() && !platform::restart_asked(); ++number) {
        const size_t length = *rest.find('\n');
        const StringView line = without_comment(trimmed(rest.substr(0, length)));
        rest = rest.substr(length + 1);
        if (line.empty() || !report(run_numbered_line(number, line))) continue;
        if (flawless && !rest.empty() && typing::interrupted_within(reading_ticks))
            return console::print("The rest of {} was skipped.", file_name);
        flawless = false;
    }
}

}  // namespace startup
