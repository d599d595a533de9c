#include "games/lib/random.h"
#include "kernel/base/crc32.h"
#include "tests/unit/storage/test_store.h"

namespace {

using Tear = TestDisk::Tear;
constexpr size_t slot_starts[] = {0, SaveFile::slot_bytes};

void seal(TestDisk& disk, size_t slot) {
    const auto* start = reinterpret_cast<const uint8_t*>(&disk.save_byte(slot));
    const size_t size = min(size_t(start[14] | start[15] << 8), SaveFile::records_bytes_max);
    disk.put(disk.offset_in(disk.save, slot + 8), crc32({start + 12, size + 8}), 4);
}

void check_refused(TestDisk disk, Error expected) {
    const std::string before = disk.image;
    TestStore arcade;
    play(arcade, 'z');
    CHECK(arcade.save(disk).message() == expected.message());
    CHECK(arcade.store->has_changes());
    CHECK(arcade.erase(disk) == expected);
    const bool may_renew = expected == save_error::damaged_save || expected == save_error::newer_save ||
                           expected == save_error::no_save_file || expected == save_error::short_save;
    if (!may_renew) CHECK(arcade.renew(disk) == expected);
    CHECK((disk.image == before));
    CHECK(arcade.get("one")[0] == 'z');
    if (!may_renew) return;
    CHECK(arcade.renew(disk) == no_error);
    CHECK(letter_on(disk) == 'z');
}

template <class Spoil>
void check_refused(Error expected, Spoil spoil) {
    TestDisk disk = disk_with('a');
    spoil(disk);
    check_refused(disk, expected);
}

}  // namespace

TEST_CASE("a save touches only SAVE.DAT's own sectors, wherever they lie") {
    for (const int cluster_sectors : {1, 4}) {
        TestDisk disk = TestDisk::phosphor(cluster_sectors, true);
        const std::string before = disk.image;
        TestStore arcade(disk);
        play(arcade, 'a');
        CHECK(arcade.save(disk) == no_error);
        CHECK(letter_on(disk) == 'a');
        for (size_t at = 0; at < SaveFile::bytes; at += sector_bytes)
            disk.image.replace(disk.offset_in(disk.save, at), sector_bytes, sector_bytes, 0);
        CHECK((disk.image == before));
    }
}

TEST_CASE("boot reads little, and a save with nothing new writes nothing") {
    TestDisk disk = disk_with('a');
    disk.sectors_read = 0;
    TestStore arcade(disk);
    CHECK(disk.sectors_read <= 17 + 7);
    play(arcade, 'a');
    CHECK(arcade.save(disk) == no_error);
    CHECK(disk.sectors_written.empty());
}

TEST_CASE("a power cut at any sector, torn or not, leaves the old state or the new") {
    const struct {
        Tear tear;
        size_t bytes;
    } tears[] = {{Tear::untouched, 0},        {Tear::start_written, 10},    {Tear::start_written, 300},
                 {Tear::start_then_noise, 0}, {Tear::start_then_noise, 12}, {Tear::unreadable, 0}};
    for (const char old : {'-', 'a'}) {
        const TestDisk original = disk_with(old, true);
        for (const auto [tear, bytes] : tears) {
            std::string outcomes;
            for (bool cut = true; cut;) {
                TestDisk disk = original;
                disk.tear = tear;
                disk.tear_bytes = bytes;
                cut = cut_save(disk, 'b', static_cast<int>(outcomes.size()));
                outcomes += letter_on(disk);
                CHECK(!cut_save(disk, 'c', -1));
                CHECK(letter_on(disk) == 'c');
            }
            const size_t turn = outcomes.find('b');
            REQUIRE(turn > 7);
            CHECK(outcomes == std::string(turn, old) + std::string(outcomes.size() - turn, 'b'));
        }
    }
}

SOAK_CASE("one power cut after another never leaves anything else") {
    for (int seed = 0; seed < quick_or_soak(10, 400); ++seed) {
        Random random(seed);
        TestDisk disk = disk_with('-');
        char kept = '-';
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            disk.tear = static_cast<Tear>(random.below(4));
            disk.tear_bytes = random.below(sector_bytes);
            const bool cut = cut_save(disk, letter, random.between(5, 13));
            const char found = letter_on(disk);
            REQUIRE((found == letter || (cut && found == kept)));
            kept = found;
        }
    }
}

TEST_CASE("either slot can be damaged without losing the newest scores, and the next save mends it") {
    for (const size_t slot : slot_starts) {
        for (const size_t position : {0, 9, 12, 15, 17, 700}) {
            TestDisk disk = disk_with('a');
            cut_save(disk, 'b', -1);
            disk.save_byte(slot + position) ^= 0x40;
            CHECK(letter_on(disk) == 'b');
            TestStore arcade(disk);
            CHECK(arcade.twin_damaged);
            CHECK(arcade.save(disk) == no_error);
            CHECK(!TestStore(disk).twin_damaged);
        }
    }
}

TEST_CASE("a foreign or unsound disk is never written") {
    constexpr size_t label_entry = TestDisk::root_start * sector_bytes;
    check_refused(TestDisk(), save_error::foreign);
    check_refused(save_error::foreign, [](TestDisk& disk) { disk.image[label_entry] = 'X'; });
    check_refused(save_error::foreign, [](TestDisk& disk) { disk.image[TestDisk::boot_label_offset] = 'X'; });
    check_refused(save_error::no_save_file, [](TestDisk& disk) { disk.image[disk.save.entry] = '\xE5'; });
    check_refused(save_error::read_only,
                  [](TestDisk& disk) { disk.image[disk.save.entry + 11] = TestDisk::read_only; });
    check_refused(disk_error::write_protected, [](TestDisk& disk) { disk.write_status = disk_error::write_protected; });
    check_refused(disk_error::changed, [](TestDisk& disk) { disk.write_status = disk_error::changed; });
    check_refused(save_error::short_save, [](TestDisk& disk) {
        disk.set_fat(disk.save.clusters[0], 0xFFF);
        disk.put(disk.save.entry + 28, 512, 4);
    });
    constexpr Error damaged = file_error::damaged_disk;
    check_refused(damaged, [](TestDisk& disk) { disk.set_fat(disk.save.clusters[500], 0); });
    check_refused(damaged, [](TestDisk& disk) { disk.set_fat(2, disk.save.clusters[500]); });
    check_refused(damaged, [](TestDisk& disk) { disk.image[(TestDisk::root_start - 2) * sector_bytes] ^= 1; });
    check_refused(damaged, [](TestDisk& disk) {
        const auto folder = disk.add("FOLDER     ", std::string(512, 0), TestDisk::directory);
        disk.put(disk.add("THESIS  TXT", "", 0, false, &folder).entry + 26, disk.save.clusters.back(), 2);
    });
}

TEST_CASE("a damaged or newer save is left alone until it is renewed") {
    check_refused(save_error::damaged_save, [](TestDisk& disk) {
        for (const size_t slot : slot_starts) disk.save_byte(slot + 30) ^= 1;
    });
    check_refused(save_error::damaged_save, [](TestDisk& disk) {
        for (const size_t slot : slot_starts)
            disk.image.replace(disk.offset_in(disk.save, slot), sector_bytes, sector_bytes, 0);
    });
    for (const size_t slot : slot_starts) {
        check_refused(save_error::newer_save, [&](TestDisk& disk) {
            disk.save_byte(slot + 12) = 2;
            seal(disk, slot);
        });
    }
}

TEST_CASE("a disk that is changed while it is being checked is not written") {
    int refusals = 0;
    for (int call = 0;; ++call) {
        TestDisk disk = disk_with('a');
        TestStore arcade(disk);
        arcade.set("one", "new");
        disk.change_at_read = call;
        const Error error = arcade.save(disk);
        CHECK(error == (call == 0 ? no_error : disk_error::changed));
        if (call > 0 && !disk.sectors_written.empty()) break;
        ++refusals;
    }
    CHECK(refusals > 6);
}

TEST_CASE("a disk that arrives late, or is swapped, loses nothing and nor does memory") {
    TestDisk first = TestDisk::phosphor();
    TestDisk second = TestDisk::phosphor();
    TestStore friends(second);
    friends.set("scores.one", "x");
    friends.set("scores.two", "y");
    friends.set("keymap", "fr");
    friends.set("from the future", "?");
    friends.set_replay("one", 50, "theirs");
    friends.set_replay("two", 5, "theirs");
    REQUIRE(friends.save(second) == no_error);

    TestStore arcade;
    arcade.set("scores.one", "a");
    arcade.set("scores.two", "b");
    REQUIRE(arcade.save(first) == no_error);
    arcade.set("scores.one", "ac");
    arcade.set("keymap", "de");
    arcade.set_replay("one", 20, "ours");
    arcade.set_replay("two", 20, "ours");
    second.sectors_written.clear();
    CHECK(arcade.save(second) == save_error::swapped);
    CHECK(arcade.save(second, SaveStore::Disks::same_or_unused) == save_error::swapped);
    CHECK(arcade.erase(second) == save_error::swapped);
    CHECK(second.sectors_written.empty());
    REQUIRE(arcade.save(second, SaveStore::Disks::any) == no_error);

    TestStore later(second);
    CHECK(later.get("scores.one") == "acx");
    CHECK(later.get("scores.two") == "by");
    CHECK(later.get("keymap") == "de");
    CHECK(later.get("from the future") == "?");
    CHECK(later.replay("one") == "theirs");
    CHECK(later.replay("two") == "ours");
    CHECK(arcade.replay("one") == "theirs");

    CHECK(arcade.save(first) == save_error::swapped);
    REQUIRE(arcade.save(first, SaveStore::Disks::any) == no_error);
    CHECK(TestStore(first).get("scores.one") == "acx");
    CHECK(TestStore(first).replay("one") == "theirs");

    TestDisk unused = TestDisk::phosphor();
    CHECK(arcade.save(unused) == save_error::swapped);
    CHECK(arcade.save(unused, SaveStore::Disks::same_or_unused) == no_error);
}

TEST_CASE("a save that failed part way can be tried again, and is not taken for a swap") {
    for (int sector = 0; sector < 6; ++sector) {
        TestDisk disk = disk_with('a');
        TestStore arcade(disk);
        for (const char* value : {"first", "second"}) {
            arcade.set("scores", value);
            disk.sectors_written.clear();
            disk.cut_at_write = sector;
            CHECK(arcade.save(disk) == disk_error::unwritable);
            disk.cut_at_write = -1;
            CHECK(TestStore(disk).loading == no_error);
        }
        CHECK(arcade.save(disk) == no_error);
        CHECK(TestStore(disk).get("scores") == arcade.get("scores"));
    }
}

TEST_CASE("a removed record stays removed") {
    TestDisk disk = disk_with('a');
    TestStore arcade(disk);
    arcade.set("one", "");
    CHECK(arcade.save(disk) == no_error);
    CHECK(TestStore(disk).get("one").empty());
}

TEST_CASE("records that do not fit beside the disk's are kept in memory") {
    TestDisk disk = disk_with('a');
    TestStore arcade;
    arcade.set("big", std::string(3000, 'x'));
    CHECK(arcade.save(disk) == save_error::save_full);
    CHECK(arcade.get("big").size() == 3000);
    CHECK(disk.sectors_written.empty());
}

SOAK_CASE("the loader survives any contents, with a right checksum or a wrong one") {
    TestDisk disk = TestDisk::phosphor();
    TestStore first(disk);
    first.set("scores", "abc");
    first.set_replay("game", 1, "moves");
    REQUIRE(first.save(disk) == no_error);
    const size_t start = disk.offset_in(disk.save, 0);
    const std::string slots = disk.image.substr(start, replays_start);
    const int rounds = quick_or_soak(1000, 25000);
    int loaded = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        Random random(seed);
        disk.image.replace(start, slots.size(), slots);
        for (const size_t slot : slot_starts) {
            for (int count = random.between(1, 3); count > 0; --count) {
                const size_t position = slot + random.below(60);
                disk.save_byte(position) = static_cast<char>(random.chance(1, 2) ? random.next() : random.below(16));
            }
            if (random.chance(3, 4)) seal(disk, slot);
        }
        disk.sectors_written.clear();
        TestStore arcade(disk);
        arcade.set("scores", "z");
        arcade.set_replay("game", 2, "better");
        const bool saved = arcade.save(disk) == no_error;
        REQUIRE(saved == (arcade.loading == no_error));
        CHECK(saved != disk.sectors_written.empty());
        if (saved) CHECK(TestStore(disk).get("scores") == "z");
        loaded += saved ? 1 : 0;
    }
    CHECK(loaded > rounds / 10);
    CHECK(loaded < rounds * 9 / 10);
}
