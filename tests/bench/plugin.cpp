// A QEMU plugin that prices what the guest does as a 486SX-25 with an ISA video card would pay for it.
//
// It logs one line for each burst of work, from one hlt to the next:
//   TICKS NANOSECONDS VIDEO_BYTES NEWER_INSTRUCTIONS FUNCTION:NANOSECONDS...
// For a faster PC it only counts: every instruction takes a nanosecond, and memory is free. Under UEFI it does not even
// watch memory: it knows a tick and a picture by the function that is called for each, and VIDEO_BYTES counts pictures.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

// Debian ships no qemu-plugin.h. These are the calls used from version 1 of the plugin interface.
extern "C" {
struct qemu_plugin_tb;
struct qemu_plugin_insn;
using AccessCallback = void (*)(unsigned, uint32_t, uint64_t, void*);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t, void (*)(uint64_t, qemu_plugin_tb*));
void qemu_plugin_register_vcpu_tb_exec_cb(qemu_plugin_tb*, void (*)(unsigned, void*), int, void*);
void qemu_plugin_register_vcpu_mem_cb(qemu_plugin_insn*, AccessCallback, int, int, void*);
size_t qemu_plugin_tb_n_insns(const qemu_plugin_tb*);
uint64_t qemu_plugin_tb_vaddr(const qemu_plugin_tb*);
qemu_plugin_insn* qemu_plugin_tb_get_insn(const qemu_plugin_tb*, size_t);
const void* qemu_plugin_insn_data(const qemu_plugin_insn*);
size_t qemu_plugin_insn_size(const qemu_plugin_insn*);
unsigned qemu_plugin_mem_size_shift(uint32_t);
bool qemu_plugin_mem_is_store(uint32_t);
int qemu_plugin_version = 1;
}

namespace {

// In nanoseconds. docs/performance.md gives the basis of each.
namespace price {
constexpr int cycle = 40;
constexpr int instruction = 2 * cycle;
constexpr int multiply = 16 * cycle;
constexpr int divide = 40 * cycle;
constexpr int cache_miss = 12 * cycle;
constexpr int ram_store = 2 * cycle;
constexpr int video_write = 500;
constexpr int video_read = 1500;
constexpr int port_access = 1500;
}  // namespace price

constexpr int no_registers = 0;
constexpr int reads_and_writes = 3;
constexpr uint32_t cache_line_bytes = 16;

// The 486's own cache: 8 KB, four-way, shared by code and data, and not filled by stores.
class Cache {
public:
    int price_read(uint32_t address) {
        const uint32_t line = address / cache_line_bytes + 1;  // Zero marks an empty way.
        uint32_t* ways = sets_[line % 128];
        uint32_t* found = std::find(ways, ways + 3, line);
        const bool missed = *found != line;
        for (; found != ways; --found) found[0] = found[-1];
        ways[0] = line;
        return missed ? price::cache_miss : 0;
    }

private:
    uint32_t sets_[128][4]{};
};

// A run of instructions that QEMU translated together.
struct Block {
    uint32_t start = 0;
    uint32_t bytes = 0;
    size_t function = 0;
    uint64_t nanoseconds = 0;
    uint64_t newer_instructions = 0;
    bool halts = false;
    bool ticks = false;
    bool shows = false;
};

std::FILE* log_file;
bool only_counting;
bool under_uefi;
uint32_t program_address;  // The firmware chooses it.
uint32_t tick_address;     // Of the counter, or under UEFI of the function.
uint32_t show_address;
std::vector<uint32_t> function_starts;  // Sorted, and beginning with zero.
std::vector<uint64_t> function_nanoseconds;
Cache cache;
size_t running_function;
uint64_t ticks;
uint64_t video_bytes;
uint64_t newer_instructions;

bool is_video(uint32_t address) {
    return (address >= 0xA0000 && address < 0xC0000) || (address >= 0xE0000000 && address < 0xFEC00000);
}

bool is_prefix(uint8_t byte) {
    return byte != 0 && std::strchr("\x26\x2E\x36\x3E\x64\x65\x66\x67\xF0\xF2\xF3", byte) != nullptr;
}

// x87, CR4, and after 0F: SSE, long NOP, RDTSC, MSRs, CMOV, MMX and CMPXCHG8B.
bool is_newer_than_486sx(const uint8_t* code) {
    if (code[0] != 0x0F) return (code[0] & 0xF8) == 0xD8;
    const uint8_t op = code[1];
    const bool touches_cr4 = (op & 0xFD) == 0x20 && (code[2] >> 3 & 7) == 4;
    return touches_cr4 || (op >= 0x10 && op <= 0x1F) || (op >= 0x28 && op <= 0x7F) || op == 0xC7 || op >= 0xD0;
}

int price_instruction(const uint8_t* code) {
    const uint8_t op = code[0];
    const int group3 = op == 0xF6 || op == 0xF7 ? code[1] >> 3 & 7 : 0;
    const bool multiplies = op == 0x69 || op == 0x6B || (op == 0x0F && code[1] == 0xAF) || group3 == 4 || group3 == 5;
    const bool uses_port = (op & 0xF4) == 0xE4 || (op & 0xFC) == 0x6C;
    return price::instruction + (multiplies ? price::multiply : 0) + (group3 >= 6 ? price::divide : 0) +
           (uses_port ? price::port_access : 0);
}

void end_burst() {
    uint64_t total = 0;
    for (const uint64_t nanoseconds : function_nanoseconds) total += nanoseconds;
    std::fprintf(log_file, "%lu %lu %lu %lu", ticks, total, video_bytes, newer_instructions);
    for (size_t function = 0; function < function_starts.size(); ++function) {
        uint64_t& nanoseconds = function_nanoseconds[function];
        if (nanoseconds != 0) std::fprintf(log_file, " %zu:%lu", function, nanoseconds);
        nanoseconds = 0;
    }
    std::fputc('\n', log_file);
    std::fflush(log_file);
    video_bytes = newer_instructions = 0;
}

void on_block(unsigned /*cpu*/, void* data) {
    const Block& block = *static_cast<Block*>(data);
    running_function = block.function;
    uint64_t& nanoseconds = function_nanoseconds[running_function];
    nanoseconds += block.nanoseconds;
    newer_instructions += block.newer_instructions;
    const uint64_t end = uint64_t{block.start} + block.bytes;
    for (uint64_t at = block.start & -cache_line_bytes; at < end && !only_counting; at += cache_line_bytes)
        nanoseconds += cache.price_read(at);
    ticks += block.ticks ? 1 : 0;
    video_bytes += block.shows ? 1 : 0;
    if (block.halts) end_burst();
}

void on_access(unsigned /*cpu*/, uint32_t access, uint64_t address, void* /*data*/) {
    const bool stores = qemu_plugin_mem_is_store(access);
    uint64_t& nanoseconds = function_nanoseconds[running_function];
    if (!is_video(address)) {
        if (!only_counting) nanoseconds += stores ? price::ram_store : cache.price_read(address);
        if (stores && address == tick_address) ++ticks;
        return;
    }
    const unsigned bytes = 1U << qemu_plugin_mem_size_shift(access);
    const unsigned bus_transfers = (address % 2 + bytes + 1) / 2;
    if (!only_counting) nanoseconds += bus_transfers * (stores ? price::video_write : price::video_read);
    if (stores) video_bytes += bytes;
}

// By the first instruction of boot/uefi/entry.asm, which is a page in and loads the program's address.
void look_for_program(qemu_plugin_tb* translated) {
    constexpr uint8_t first[] = {0x4C, 0x8D, 0x05, 0xF9, 0xEF, 0xFF, 0xFF};
    const qemu_plugin_insn* instruction = qemu_plugin_tb_get_insn(translated, 0);
    if (qemu_plugin_insn_size(instruction) == sizeof first &&
        std::memcmp(qemu_plugin_insn_data(instruction), first, sizeof first) == 0)
        program_address = qemu_plugin_tb_vaddr(translated) - 0x1000;
}

void on_translation(uint64_t /*plugin*/, qemu_plugin_tb* translated) {
    auto* block = new Block;  // Lives as long as QEMU.
    block->start = qemu_plugin_tb_vaddr(translated);
    if (under_uefi && program_address == 0) look_for_program(translated);
    const uint32_t offset = block->start - program_address;
    block->ticks = program_address != 0 && offset == tick_address;
    block->shows = program_address != 0 && offset == show_address;
    const auto after = std::upper_bound(function_starts.begin(), function_starts.end(), offset);
    block->function = after - function_starts.begin() - 1;
    for (size_t index = 0; index < qemu_plugin_tb_n_insns(translated); ++index) {
        qemu_plugin_insn* instruction = qemu_plugin_tb_get_insn(translated, index);
        uint8_t bytes[20]{};
        std::memcpy(bytes, qemu_plugin_insn_data(instruction), qemu_plugin_insn_size(instruction));
        const uint8_t* code = std::find_if_not(bytes, bytes + sizeof bytes, is_prefix);
        block->bytes += qemu_plugin_insn_size(instruction);
        block->nanoseconds += only_counting ? 1 : price_instruction(code);
        block->newer_instructions += is_newer_than_486sx(code) ? 1 : 0;
        block->halts = block->halts || code[0] == 0xF4;
        if (!under_uefi)
            qemu_plugin_register_vcpu_mem_cb(instruction, on_access, no_registers, reads_and_writes, nullptr);
    }
    qemu_plugin_register_vcpu_tb_exec_cb(translated, on_block, no_registers, block);
}

}  // namespace

// Takes log=PATH, map=PATH and count=on|off|uefi. The map holds tick_address and show_address, then each function's.
extern "C" int qemu_plugin_install(uint64_t plugin, const void* /*info*/, int argc, char** argv) {
    if (argc != 3) return 1;
    only_counting = std::strcmp(argv[2], "count=off") != 0;
    under_uefi = std::strcmp(argv[2], "count=uefi") == 0;
    log_file = std::fopen(argv[0] + std::strlen("log="), "w");
    std::FILE* map = std::fopen(argv[1] + std::strlen("map="), "r");
    if (log_file == nullptr || map == nullptr || std::fscanf(map, "%u %u", &tick_address, &show_address) != 2) return 1;
    for (uint32_t start = 0; std::fscanf(map, "%u", &start) == 1;) function_starts.push_back(start);
    std::fclose(map);
    function_nanoseconds.resize(function_starts.size());
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
    return 0;
}
