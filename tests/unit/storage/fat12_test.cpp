#include "games/lib/random.h"
#include "kernel/fs/cluster_map.h"
#include "kernel/fs/directory.h"
#include "kernel/fs/text_file.h"
#include "tests/unit/storage/test_disk.h"
#include "tests/unit/support/test.h"

using namespace std::string_literals;

namespace {

// The file's lines, each ended by a bar, or else the error.
std::string lines_of(TestDisk& disk, StringView path) {
    std::string lines;
    const Error error = [&] {
        Fat12 volume;
        FileEntry file;
        TRY(volume.mount(disk));
        TRY(open_path(volume, path, file));
        TextFile text(volume, file);
        while (const auto piece = text.next())
            lines.append(piece->text.data(), piece->text.size()).append(piece->ends_line ? "|" : "");
        return text.error();
    }();
    return !error ? lines : error.message().data();
}

std::string lines_of(const std::string& contents) {
    TestDisk disk;
    disk.add("A       TXT", contents);
    return lines_of(disk, "a.txt");
}

std::string error(Error wanted) { return wanted.message().data(); }

// Opens and reads everything that can be reached. Returns the number of files read.
int read_everything(const Fat12& volume, const FileEntry& opened, int depth) {
    int files = 0;
    Directory directory(volume, opened);
    while (auto entry = directory.next()) {
        CHECK(!entry->name.view().find('\n'));
        if (volume.open(*entry) != no_error) continue;
        if (entry->is(FileEntry::directory)) {
            files += depth > 0 ? read_everything(volume, *entry, depth - 1) : 0;
            continue;
        }
        TextFile text(volume, *entry);
        size_t size = 0;
        while (const auto piece = text.next()) size += piece->text.size();
        CHECK(size <= entry->size);
        static_cast<void>(ClusterMap().build(volume, &*entry));
        ++files;
    }
    return files;
}

}  // namespace

TEST_CASE("files read back whatever their cluster size and order") {
    Random random(1);
    for (const int cluster_sectors : {1, 2, 8}) {
        for (const size_t size : {1, 511, 512, 513, 1024, 1025, 9216, 9217, 40000}) {
            std::string text;
            while (text.size() < size) text += static_cast<char>(random.between('a', 'z'));
            TestDisk disk(cluster_sectors);
            disk.add("PLAIN      ", text);
            disk.add("SHUFFLEDTXT", text, 0, true);
            CHECK(lines_of(disk, "plain") == text + "|");
            CHECK(lines_of(disk, "Shuffled.txt") == text + "|");
        }
    }
}

TEST_CASE("paths pass through directories, and skip labels, long names and deleted files") {
    TestDisk disk;
    disk.add("NOTES      ", "", TestDisk::label);
    disk.add("NOTES      ", "", 0x0F);
    disk.add("\xE5ONE    TXT", "gone");
    const auto notes = disk.add("NOTES      ", std::string(512, 0), TestDisk::directory);
    disk.add("TODO    TXT", "milk", 0, false, &notes);
    CHECK(lines_of(disk, "notes/todo.txt") == "milk|");
    CHECK(lines_of(disk, "A:\\NOTES\\.\\TODO.TXT") == "milk|");
    CHECK(lines_of(disk, "notes") == error(file_error::is_directory));
    CHECK(lines_of(disk, "todo.txt") == error(file_error::not_found));
    CHECK(lines_of(disk, "notes/todo.txt/x") == error(file_error::not_found));
    CHECK(lines_of(disk, "\xE5one.txt") == error(file_error::not_found));
}

TEST_CASE("a chain that loops, stops short, runs on or leaves the disk is refused") {
    for (const int link : {2, 0xFFF, 0, 1, 0xFF7, 0xF00, 9}) {
        TestDisk disk;
        disk.add("A       TXT", std::string(1500, 'a'));
        disk.set_fat(9, 10);
        disk.set_fat(10, 0xFFF);
        disk.set_fat(3, link);
        CHECK(lines_of(disk, "a.txt") == error(file_error::damaged_disk));
    }
}

TEST_CASE("a blank disk, or a FAT16 one, is not FAT12") {
    TestDisk disk;
    disk.put(19, 40000, 2);
    CHECK(lines_of(disk, "a") == error(file_error::not_fat12));
    disk.image.replace(0, sector_bytes, sector_bytes, 0);
    CHECK(lines_of(disk, "a") == error(file_error::not_fat12));
}

TEST_CASE("text reads the same however an editor saved it") {
    for (const std::string& saved :
         {"a\n\nb\n"s, "a\r\n\r\nb\r\n"s, "a\r\rb\r"s, "a\n\r\nb"s, "a\n\nb\n\x1Ajunk\0x"s, "a\n\nb\x1A"s,
          "\xEF\xBB\xBF"
          "a\r\n\r\nb"s,
          "a\n\nb\n\0\0\0"s})
        CHECK(lines_of(saved) == "a||b|");
    CHECK(lines_of("").empty());
    CHECK(lines_of("\xEF\xBB\xBF").empty());
    for (const size_t length : {1023, 1024, 1025, 9215, 9216})
        CHECK(lines_of(std::string(length, 'x') + "\r\ny") == std::string(length, 'x') + "|y|");
}

TEST_CASE("UTF-16 and binary files are named as such") {
    for (const std::string& saved : {"\xFF\xFEh\0i\0"s, "\xFE\xFF\0h\0i"s, "h\0i\0"s, "\0h\0i"s})
        CHECK(lines_of(saved) == error(file_error::utf16));
    CHECK(lines_of("MZ\x90\0\3"s) == error(file_error::not_text));
    CHECK(lines_of(std::string(600, 0)) == error(file_error::not_text));
}

SOAK_CASE("the reader survives any damage to the boot sector, FAT and directories, and never writes") {
    TestDisk disk;
    const auto folder = disk.add("FOLDER     ", std::string(1024, 0), TestDisk::directory);
    disk.add("INNER   TXT", std::string(3000, 'i'), 0, true, &folder);
    disk.add("OUTER   TXT", std::string(5000, '\n'), 0, true);
    const std::string whole = disk.image.substr(0, 64 * sector_bytes);
    const size_t regions[] = {11, TestDisk::fat_start * sector_bytes, TestDisk::root_start * sector_bytes,
                              TestDisk::root_start * sector_bytes + 32, disk.offset_in(folder, 0)};
    const int rounds = quick_or_soak(1500, 50000);
    int files = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        Random random(seed);
        disk.image.replace(0, whole.size(), whole);
        for (int count = random.between(1, 5); count > 0; --count) {
            const size_t region = regions[random.below(5)];
            const size_t offset = region + random.below(32);
            disk.put(offset, random.chance(1, 2) ? random.next() : random.below(20), 1);
        }
        Fat12 volume;
        if (volume.mount(disk) != no_error) continue;
        CHECK(volume.free_bytes() % sector_bytes == 0);
        files += read_everything(volume, volume.root(), 2);
    }
    CHECK(files > rounds / 2);
    CHECK(files < rounds * 2);
    CHECK(disk.sectors_written.empty());
}
