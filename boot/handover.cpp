#include "boot/handover.h"

#include "kernel/x86/memory_map.h"

namespace {

constexpr uint32_t floppy_magic = 'P' | 'H' << 8 | 'O' << 16 | 'S' << 24;
constexpr uint32_t first_megabyte = 1024;

// Written by boot/floppy/loader.asm. A floppy that was upgraded by copying KERNEL.BIN keeps its old loader, so
// fields can only be added, and only such that zero serves.
struct [[gnu::packed]] FloppyReport {
    uint32_t upper_kilobytes;
    disk::Drive drive;
};
static_assert(sizeof(FloppyReport) == 18);

struct MultibootReport {
    uint32_t flags;
    uint32_t lower_kilobytes;
    uint32_t upper_kilobytes;
    uint8_t boot_subpartitions[2];
    uint8_t boot_partition;
    uint8_t boot_drive;
    uint32_t command_line;
};
constexpr uint32_t has_boot_device = 1 << 1;
constexpr uint32_t has_command_line = 1 << 2;
constexpr uint8_t no_partition = 0xFF;

void read_command_line(StringView line, Handover& handover) {
    while (!line.empty()) {
        const StringView word = line.substr(0, line.find(' ').value_or(line.size()));
        line = line.substr(min(word.size() + 1, line.size()));
        if (word == "vga") handover.plain_vga = true;
        if (word == "nohlt") handover.no_hlt = true;
        if (word == "--") return handover.first_command.append(line);
    }
}

}  // namespace

StringView Handover::origin() const {
    if (!drive) return "Multiboot";
    return drive->is_floppy() ? "floppy" : "USB stick or hard disk";
}

Handover read_handover(uint32_t magic, const void* report) {
    if (magic == floppy_magic) {
        const auto& floppy = *static_cast<const FloppyReport*>(report);
        return {.memory_kilobytes = first_megabyte + floppy.upper_kilobytes, .drive = floppy.drive};
    }
    const auto& multiboot = *static_cast<const MultibootReport*>(report);
    Handover handover{.memory_kilobytes = first_megabyte + multiboot.upper_kilobytes, .drive = {}};
    if ((multiboot.flags & has_boot_device) != 0 && multiboot.boot_partition == no_partition)
        handover.whole_disk = multiboot.boot_drive;
    if (multiboot.flags & has_command_line) read_command_line(at_address<const char>(multiboot.command_line), handover);
    return handover;
}
