#include "tests/unit/devices/test_shell.h"

#include "cabinet/devices/idle.h"
#include "cabinet/records/saves.h"
#include "kernel/x86/interrupts.h"
#include "shell/commands/command.h"
#include "shell/console/console.h"
#include "shell/console/typing.h"

namespace {

TestShell* shell;

std::string string_of(StringView text) { return {text.data(), text.size()}; }

}  // namespace

TestShell::TestShell() { shell = this; }

TestShell::~TestShell() { shell = nullptr; }

std::string TestShell::run(StringView command, StringView argument) {
    const Command* found = find_if(device_commands, [&](const Command& other) { return other.name == command; });
    found->run({&argument, argument.empty() ? 0U : 1U});
    return lines.back();
}

void console::write_formatted(Colour /*colour*/, StringView pattern, Span<const FormatArgument> arguments) {
    char line[200];
    shell->lines.push_back(string_of(format_to(line, pattern, arguments)));
}

void console::flush() {}

Optional<Typed> typing::next() { return shell->user(); }

void idle() { interrupts::wait(); }

Bytes saves::record(StringView name) { return shell->records[string_of(name)]; }

bool saves::set_record(StringView name, Bytes value) {
    if (!shell->records_full) shell->records[string_of(name)].assign(value.begin(), value.end());
    return !shell->records_full;
}

bool saves::write_or_explain() { return true; }
