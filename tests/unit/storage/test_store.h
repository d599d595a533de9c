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
