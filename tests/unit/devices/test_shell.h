// The console, keyboard and saves, as far as the device commands use them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "kernel/input/typed.h"

// Takes the shell's place for as long as it exists.
struct TestShell {
    TestShell();
    ~TestShell();

    // Returns the last line that it printed.
    std::string run(StringView command, StringView argument = {});

    std::map<std::string, std::vector<uint8_t>> records;
    bool records_full = false;
    std::vector<std::string> lines;
    std::function<Optional<Typed>()> user;  // Asked for a key on every tick.
};
