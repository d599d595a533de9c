#pragma once

#include <string>
#include <vector>

#include "kernel/base/block_device.h"

// A FAT12 disk in memory, laid out here rather than by the code under test, on which things can go wrong.
class TestDisk final : public BlockDevice {
public:
    static constexpr int fat_start = 1;
    static constexpr int fat_sectors = 9;
    static constexpr int root_start = fat_start + 2 * fat_sectors;
    static constexpr int data_start = root_start + 14;
    static constexpr size_t boot_label_offset = 43;
    static constexpr uint8_t read_only = 0x01;
    static constexpr uint8_t label = 0x08;
    static constexpr uint8_t directory = 0x10;

    // What is left of the sector that is being written when the power goes.
    enum class Tear : uint8_t { untouched, start_written, start_then_noise, unreadable };

    struct File {
        size_t entry;  // The offset of its directory entry.
        std::vector<int> clusters;
    };

    explicit TestDisk(int cluster_sectors = 1, int total_sectors = 2880);
    // With the label and a blank SAVE.DAT.
    static TestDisk phosphor(int cluster_sectors = 1, bool fragmented = false);

    // `name` is padded as in a directory. A fragmented file has its clusters in shuffled order.
    File add(const char* name, const std::string& contents, uint8_t attributes = 0, bool fragmented = false,
             const File* parent = nullptr);
    void set_fat(int cluster, int value);
    void put(size_t offset, uint32_t value, size_t size);
    size_t offset_in(const File& file, size_t position) const;
    char& save_byte(size_t position) { return image[offset_in(save, position)]; }

    Error read(uint32_t first_sector, Span<uint8_t> buffer) override;
    Error write(uint32_t first_sector, Bytes buffer) override;

    std::string image;
    File save{};
    bool ejected = false;
    Error write_status = no_error;
    int sectors_read = 0;
    std::vector<uint32_t> sectors_written;
    int cut_at_write = -1;    // Counts sectors. Nothing works from then on, until it is -1 again.
    int change_at_read = -1;  // Counts calls.
    Tear tear = Tear::untouched;
    size_t tear_bytes = 0;
    std::vector<uint32_t> bad_sectors;   // Can never be written or read.
    std::vector<uint32_t> torn_sectors;  // Cannot be read until they are written.

private:
    bool holds(uint32_t first_sector, size_t bytes) const;
    void tear_sector(uint32_t sector, const uint8_t* wanted);

    int cluster_sectors_;
    int next_cluster_ = 2;
    bool cut_ = false;
};
