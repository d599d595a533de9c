#pragma once

#include <memory>

#include "cabinet/records/save_store.h"
#include "kernel/base/string_view.h"
#include "tests/unit/storage/test_disk.h"
#include "tests/unit/support/test.h"

inline Bytes bytes_of(const std::string& text) { return as_bytes({text.data(), text.size()}); }
inline std::string text_of(Bytes bytes) { return {bytes.begin(), bytes.end()}; }

// A score table here is a set of letters.
inline size_t merge_letters(Bytes /*before*/, Bytes in_memory, Bytes on_disk, Span<uint8_t> merged) {
    size_t size = 0;
    for (char letter = 'a'; letter <= 'z'; ++letter)
        if (as_text(in_memory).find(letter) || as_text(on_disk).find(letter)) merged[size++] = letter;
    return size;
}

// One run of Phosphor, from boot to power-off.
class TestStore {
public:
    static constexpr SaveStore::Merger merger{"scores", merge_letters};

    TestStore() = default;
    explicit TestStore(TestDisk& disk) {
        loading = on(disk, [&](Fat12& volume) { return store->load(volume, twin_damaged); });
    }

    void set(StringView name, const std::string& value) { REQUIRE(store->set_record(name, bytes_of(value))); }
    std::string get(StringView name) const { return text_of(store->record(name)); }
    void set_replay(StringView game, uint32_t score, const std::string& text) {
        REQUIRE(store->offer_replay(game, {score, {}, bytes_of(text)}));
    }
    std::string replay(StringView game) const { return text_of(store->replay(game).recording); }
    Error save(TestDisk& disk, SaveStore::Disks allowed = SaveStore::Disks::same_only) {
        return on(disk, [&](Fat12& volume) { return store->synchronise(volume, allowed, merger); });
    }
    Error erase(TestDisk& disk) {
        return on(disk, [&](Fat12& volume) { return store->erase(volume); });
    }
    Error renew(TestDisk& disk) {
        return on(disk, [&](Fat12& volume) { return store->renew(volume, merger); });
    }

    std::unique_ptr<SaveStore> store = std::make_unique<SaveStore>();
    Error loading = no_error;
    bool twin_damaged = false;

private:
    template <class Job>
    static Error on(TestDisk& disk, Job job) {
        Fat12 volume;
        TRY(volume.mount(disk));
        return job(volume);
    }
};

constexpr size_t replays_start = 2 * SaveFile::slot_bytes;

// Fills several sectors of records, and two replays, with one letter.
inline void play(TestStore& arcade, char letter) {
    for (const char* name : {"one", "two", "three", "four", "five"}) arcade.set(name, std::string(250, letter));
    arcade.set_replay("long", letter, std::string(3000, letter));
    arcade.set_replay("short", letter, std::string(10, letter));
}

// The letter that `play` left on the disk: '-' for none, and '?' for anything else.
inline char letter_on(TestDisk& disk) {
    TestStore arcade(disk);
    std::string all = arcade.replay("long") + arcade.replay("short");
    for (const char* name : {"one", "two", "three", "four", "five"}) all += arcade.get(name);
    if (arcade.loading != no_error) return '?';
    return all.empty() ? '-' : all == std::string(4260, all[0]) ? all[0] : '?';
}

inline TestDisk disk_with(char letter, bool fragmented = false) {
    TestDisk disk = TestDisk::phosphor(1, fragmented);
    if (letter == '-') return disk;
    TestStore arcade(disk);
    play(arcade, letter);
    REQUIRE(arcade.save(disk) == no_error);
    disk.sectors_written.clear();
    return disk;
}

// Saves `letter` with the power failing at that sector. False if the save finished first.
inline bool cut_save(TestDisk& disk, char letter, int sector) {
    TestStore arcade(disk);
    play(arcade, letter);
    disk.sectors_written.clear();
    disk.cut_at_write = sector;
    const bool cut = arcade.save(disk) != no_error;
    disk.cut_at_write = -1;
    CHECK(arcade.store->has_changes() == cut);
    return cut;
}
