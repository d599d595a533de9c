// Making SAVE.DAT again: the one thing that changes the FAT or a directory.
#include "kernel/fs/directory.h"
#include "tests/unit/storage/test_store.h"

namespace {

const std::string thesis(70'000, 't');
const std::string notes(3000, 'n');

// With a hole where a file was deleted, so that a new SAVE.DAT lies on both sides of the others.
TestDisk disk_with_files(int total_sectors = 2880) {
    TestDisk disk(1, total_sectors);
    disk.add("PHOSPHOR   ", "", TestDisk::label);
    const TestDisk::File gone = disk.add("GONE       ", std::string(5000, 'g'));
    disk.add("THESIS  TXT", thesis, 0, true);
    const TestDisk::File folder = disk.add("FOLDER     ", std::string(sector_bytes, 0), TestDisk::directory);
    disk.add("NOTES   TXT", notes, 0, false, &folder);
    disk.image[gone.entry] = '\xE5';
    for (const int cluster : gone.clusters) disk.set_fat(cluster, 0);
    return disk;
}

// Its first sectors hold a save.
void add_short_save(TestDisk& disk, size_t size) {
    TestDisk whole = TestDisk::phosphor();
    TestStore arcade(whole);
    arcade.set("scores", "a");
    REQUIRE(arcade.save(whole) == no_error);
    disk.save = disk.add("SAVE    DAT", whole.image.substr(whole.offset_in(whole.save, 0), size));
}

std::string contents(TestDisk& disk, StringView path) {
    Fat12 volume;
    FileEntry file;
    if (volume.mount(disk) != no_error || open_path(volume, path, file) != no_error) return "lost";
    std::vector<uint8_t> bytes(sectors_for(file.size) * sector_bytes);
    REQUIRE(volume.read(file, 0, bytes) == no_error);
    return {bytes.begin(), bytes.begin() + file.size};
}

// As DOS would: every cluster that the entry leads to is freed, whoever else has it.
void delete_save(TestDisk& disk) {
    Fat12 volume;
    REQUIRE(volume.mount(disk) == no_error);
    Directory root(volume, volume.root());
    while (const auto entry = root.next()) {
        if (entry->name != "SAVE.DAT") continue;
        for (uint32_t at = entry->first_cluster; volume.is_cluster(at); at = volume.next_cluster(at))
            disk.set_fat(at, 0);
    }
}

bool others_whole(TestDisk& disk) {
    return contents(disk, "thesis.txt") == thesis && contents(disk, "folder/notes.txt") == notes;
}

uint32_t free_bytes(TestDisk& disk) {
    Fat12 volume;
    REQUIRE(volume.mount(disk) == no_error);
    return volume.free_bytes();
}

Error renew_with_a_score(TestDisk& disk) {
    TestStore arcade;
    arcade.set("scores", "b");
    arcade.set_replay("game", 1, "moves");
    return arcade.renew(disk);
}

}  // namespace

TEST_CASE("a power cut at any sector of making SAVE.DAT harms no other file, and the next try finishes it") {
    TestDisk original = disk_with_files();
    const uint32_t room = free_bytes(original);
    std::string expected = "ab";
    SUBCASE("missing") { expected = "b"; }
    SUBCASE("empty") {
        expected = "b";
        add_short_save(original, 0);
    }
    SUBCASE("cut within its records") { add_short_save(original, 700); }
    SUBCASE("cut where its last entry spans two sectors of the FAT") { add_short_save(original, 185 * sector_bytes); }
    for (const size_t tear_bytes : {0, 1, 47, 300}) {
        int sector = 0;
        for (bool cut = true; cut; ++sector) {
            CAPTURE(sector);
            TestDisk disk = original;
            disk.tear = TestDisk::Tear::start_written;
            disk.tear_bytes = tear_bytes;
            disk.cut_at_write = sector;
            cut = renew_with_a_score(disk) != no_error;
            disk.cut_at_write = -1;
            TestDisk tidied = disk;
            delete_save(tidied);
            REQUIRE(others_whole(tidied));

            REQUIRE(renew_with_a_score(disk) == no_error);
            CHECK(others_whole(disk));
            CHECK(free_bytes(disk) == room - SaveFile::bytes);
            const TestStore later(disk);
            CHECK(later.get("scores") == expected);
            CHECK(later.replay("game") == "moves");
        }
        CHECK(sector > 10);
    }
}

TEST_CASE("SAVE.DAT is not made on a disk that is full or unsound, or over a bad cluster") {
    TestDisk disk = disk_with_files();
    Error expected = file_error::damaged_disk;
    SUBCASE("full") {
        disk.add("FILLER     ", std::string(900'000, 'f'));
        expected = file_error::disk_full;
    }
    SUBCASE("all bad") {
        for (int cluster = 200; cluster < 2400; ++cluster) disk.set_fat(cluster, Fat12::bad_cluster);
        expected = file_error::disk_full;
    }
    SUBCASE("a broken chain") { disk.set_fat(50, 0); }
    SUBCASE("FATs that disagree on a file") {
        disk.image[(TestDisk::fat_start + TestDisk::fat_sectors) * sector_bytes + 90] ^= 1;
    }
    CHECK(renew_with_a_score(disk) == expected);
    CHECK(disk.sectors_written.empty());
}

TEST_CASE("a small disk gets a small SAVE.DAT") {
    TestDisk disk = disk_with_files(720);
    REQUIRE(renew_with_a_score(disk) == no_error);
    CHECK(contents(disk, "save.dat").size() == SaveFile::bytes_on_small_disks);
    CHECK(TestStore(disk).replay("game") == "moves");
}
