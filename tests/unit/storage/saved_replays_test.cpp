// The replay slots of SAVE.DAT, when they are damaged or full.
#include "tests/unit/storage/test_store.h"

TEST_CASE("a damaged replay is refused, and gives way to a lower score") {
    TestDisk disk = disk_with('m');
    disk.save_byte(replays_start + 100) ^= 1;
    TestStore arcade(disk);
    CHECK(arcade.replay("long").empty());
    CHECK(arcade.store->lists_replay("long"));
    play(arcade, 'a');
    CHECK(arcade.save(disk) == no_error);
    CHECK(TestStore(disk).replay("long") == std::string(3000, 'a'));
    CHECK(arcade.replay("short") == std::string(10, 'm'));
}

TEST_CASE("the scores are saved even if no replay slot can be written") {
    TestDisk disk = disk_with('-');
    for (size_t at = replays_start; at < SaveFile::bytes; at += SaveFile::replay_slot_bytes)
        disk.bad_sectors.insert(disk.bad_sectors.end(), uint32_t(disk.offset_in(disk.save, at) / sector_bytes));
    TestStore arcade(disk);
    play(arcade, 'a');
    CHECK(arcade.save(disk) == save_error::replay_left_out);
    CHECK(TestStore(disk).get("one")[0] == 'a');
    disk.bad_sectors.clear();
    CHECK(arcade.save(disk) == no_error);
    CHECK(letter_on(disk) == 'a');
}

TEST_CASE("a replay goes round a bad sector") {
    TestDisk disk = disk_with('-');
    disk.bad_sectors = {uint32_t(disk.offset_in(disk.save, replays_start + 1024) / sector_bytes)};
    CHECK(!cut_save(disk, 'a', -1));
    CHECK(letter_on(disk) == 'a');
}

TEST_CASE("fourteen games can each keep and replace a replay that fills a slot") {
    TestDisk disk = TestDisk::phosphor();
    TestStore arcade(disk);
    for (const char letter : {'a', 'b'}) {
        for (char game = 'A'; game < 'A' + 14; ++game) {
            arcade.set_replay({&game, 1}, letter, std::string(SaveFile::replay_slot_bytes - 1, letter) + game);
            REQUIRE(arcade.save(disk) == no_error);
        }
    }
    for (char game = 'A'; game < 'A' + 14; ++game)
        CHECK((TestStore(disk).replay({&game, 1}) == std::string(SaveFile::replay_slot_bytes - 1, 'b') + game));
}

TEST_CASE("five games can each keep and replace a replay of the greatest length, and take it to another disk") {
    const auto recording = [](char letter, char game) {
        return std::string(ReplayCache::recording_bytes_max - 1, letter) + game;
    };
    TestDisk disk = TestDisk::phosphor();
    TestStore arcade(disk);
    for (const char letter : {'a', 'b'}) {
        for (char game = 'A'; game < 'A' + 5; ++game) {
            arcade.set_replay({&game, 1}, letter, recording(letter, game));
            // With every slot in use, the beaten one must first give up its own.
            if (letter == 'b') REQUIRE(arcade.save(disk) == save_error::replay_left_out);
            REQUIRE(arcade.save(disk) == no_error);
        }
    }
    CHECK_FALSE(arcade.store->offer_replay("F", {1, {}, bytes_of("x")}));
    TestDisk other = TestDisk::phosphor();
    REQUIRE(TestStore(disk).save(other, SaveStore::Disks::same_or_unused) == no_error);
    const TestStore later(other);
    for (char game = 'A'; game < 'A' + 5; ++game) CHECK((later.replay({&game, 1}) == recording('b', game)));
}
