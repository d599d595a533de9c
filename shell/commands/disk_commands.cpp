#include "cabinet/devices/idle.h"
#include "cabinet/records/mounted_disk.h"
#include "cabinet/records/saves.h"
#include "kernel/base/code_page.h"
#include "kernel/fs/directory.h"
#include "kernel/fs/text_file.h"
#include "shell/commands/spelling.h"
#include "shell/commands/words.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"

namespace {

constexpr int tab_columns = 8;

// Lets long output be stopped, and holds it up before its start could no longer be scrolled back to.
class Pager {
public:
    bool may_go_on() {
        if (keys::interrupted()) return false;
        if (++lines_ % console::rows() == 0) idle();  // The network and the sound must not wait for a whole file.
        const int lines_max = console::lines_kept() - console::rows();
        if (keys::on_terminal() || console::line_number() - first_line_ < lines_max) return true;
        platform::release_disk();
        console::write_prompt("-- Page Up and Page Down scroll; Space reads on; Esc stops --", Colour::dark_cyan);
        const Typed typed = typing::wait();
        console::write_line();
        first_line_ = console::line_number();
        return !typed.cancels() && to_lower(typed.character) != 'q';
    }

private:
    int lines_ = 0;
    int first_line_ = console::line_number();
};

void offer_file_names(const Fat12& volume, Completions& completions) {
    Directory root(volume, volume.root());
    while (const auto entry = root.next())
        if (!entry->is(FileEntry::volume_label)) completions.offer(entry->name);
}

void complete_file(Arguments /*before*/, Completions& completions) {
    // Tab is silent about a missing disk; the command itself will say.
    static_cast<void>(MountedDisk().with_volume([&](const Fat12& volume) {
        offer_file_names(volume, completions);
        return no_error;
    }));
}

Error run_on_path(StringView command, StringView path, Error (*job)(const Fat12&, const FileEntry&)) {
    Spelling spelling(path);
    const Error error = MountedDisk().with_volume([&](const Fat12& volume) {
        FileEntry file;
        const Error opening = open_path(volume, path, file);
        if (opening == file_error::not_found) offer_file_names(volume, spelling);
        return !opening ? job(volume, file) : opening;
    });
    if (!error) return no_error;
    if (error == file_error::not_found) return spelling.unknown("file", "'ls' lists them");
    return fail("{}{}{}: {}", command, path.empty() ? "" : " ", shortened(path), error.message());
}

void print_entry(const FileEntry& entry) {
    const bool is_directory = entry.is(FileEntry::directory);
    const auto [year, month, day, hour, minute] = entry.modified();
    console::write(format("{:<12} ", entry.name), is_directory ? Colour::cyan : Colour::white);
    console::write(is_directory ? format("{:9}", "<DIR>") : format("{:9}", entry.size));
    console::write_line(day == 0 ? "" : format("  {}-{:02}-{:02} {:02}:{:02}", year, month, day, hour, minute));
}

Error list(const Fat12& volume, const FileEntry& opened) {
    if (!opened.is(FileEntry::directory)) {
        print_entry(opened);
        return no_error;
    }
    Directory directory(volume, opened);
    FileEntry::Name label;
    Pager pager;
    int files = 0;
    while (const auto entry = directory.next()) {
        if (entry->is(FileEntry::volume_label)) {
            label = entry->name;
            continue;
        }
        if (!pager.may_go_on()) return no_error;
        print_entry(*entry);
        ++files;
    }
    TRY(directory.error());
    console::print("{} file{}, {} KB free{}{}", files, files == 1 ? "" : "s", volume.free_bytes() / 1024,
                   label.empty() ? "" : " on ", label);
    return no_error;
}

void write_with_tabs(StringView text) {
    for (;;) {
        const size_t length = text.find('\t').value_or(text.size());
        console::write(text.substr(0, length));
        if (length == text.size()) return;
        do console::write(" ");
        while (console::column() % tab_columns != 0);
        text = text.substr(length + 1);
    }
}

Error print_text(const Fat12& volume, const FileEntry& file) {
    TextFile text(volume, file);
    Pager pager;
    while (const auto piece = text.next()) {
        if (!pager.may_go_on()) break;
        if (piece->plain) console::write({piece->text.data(), piece->text.size()});
        else write_with_tabs(decode_text(piece->text));
        if (piece->ends_line) console::write_line();
    }
    console::end_line();
    return text.error();
}

Error ls(Arguments arguments) { return run_on_path("ls", arguments.empty() ? "" : arguments[0], list); }

Error cat(Arguments arguments) {
    if (!arguments.empty()) return run_on_path("cat", arguments[0], print_text);
    return fail("cat needs a file, as in 'cat readme.txt'; 'ls' lists them");
}

void complete_save(Arguments /*before*/, Completions& completions) {
    completions.offer("merge");
    completions.offer("reset");
}

Error tell_if_saved(Error error) {
    if (!error) console::write_line("Scores and settings are saved.");
    return error;
}

Error reset_after_asking() {
    const bool renews = saves::file_needs_renewing();
    if (!typing::confirm(renews ? "Make SAVE.DAT again? Whatever cannot be read from it is erased."
                                : "Erase every score, setting and replay?")) {
        console::write_line("Nothing was erased.");
        return no_error;
    }
    if (renews) return tell_if_saved(saves::renew_file());
    const ErrorOr<bool> had_disk = saves::erase();
    if (had_disk)
        console::print("Scores, settings and replays were erased{}.",
                       *had_disk ? "" : " from memory; there is no disk");
    return had_disk.error();
}

Error save(Arguments arguments) {
    const StringView word = arguments.empty() ? "" : arguments[0];
    if (equal_ignoring_case(word, "reset")) return reset_after_asking();
    if (!word.empty() && !equal_ignoring_case(word, "merge")) {
        Spelling spelling(word);
        complete_save({}, spelling);
        return spelling.unknown("argument", "usage: save [merge|reset]");
    }
    return tell_if_saved(saves::write_now(word.empty() ? SaveStore::Disks::same_or_unused : SaveStore::Disks::any));
}

constexpr Command commands[] = {
    {"ls", "[DIRECTORY]", "List the files on the disk", "", 1, ls, complete_file},
    {"cat", "FILE", "Show a text file", "Page Up and Page Down scroll through it. Esc or Ctrl-C stops a long one.", 1,
     cat, complete_file},
    {"save", "[merge|reset]", "Write scores and settings to the disk now",
     "They are written whenever they change; this tries again after an error.\n"
     "'save merge' joins them with those on another Phosphor disk.\n"
     "'save reset' erases every score, setting and replay, after asking.\n"
     "If SAVE.DAT is missing or damaged, it makes the file again and saves to it.",
     1, save, complete_save},
};

}  // namespace

constinit const Span<const Command> disk_commands = commands;
