#include "kernel/x86/paging.h"

#include "kernel/base/algorithm.h"
#include "kernel/base/array.h"
#include "kernel/x86/memory_map.h"

namespace paging {
namespace {

constexpr uint32_t page_bytes = 4096;
constexpr uint32_t entry_count = 1024;
constexpr uint32_t block_bytes = page_bytes * entry_count;

enum Access : uint32_t { unmapped = 0, read_only = 1, read_write = 3 };

constexpr uintptr_t cr0_write_protect = 1U << 16;
constexpr uintptr_t cr0_paging = 1U << 31;

using Table = Array<uint32_t, entry_count>;
alignas(page_bytes) Table directory;
alignas(page_bytes) Table kernel_table;
size_t device_tables_used;

// One for each 4 MB block. Null when all are used.
Table* new_device_table() {
    const uintptr_t address = address_of(device_tables) + device_tables_used * sizeof(Table);
    if (address == address_of(bios_buffer)) return nullptr;
    ++device_tables_used;
    at_address<Table>(address)->fill(unmapped);
    return at_address<Table>(address);
}

uintptr_t page_of(const void* pointer) { return address_of(pointer) & ~(page_bytes - 1); }

void map(Table& table, uintptr_t start, uint32_t bytes, Access access) {
    directory[start / block_bytes] = address_of(&table) | read_write;
    for (uintptr_t page = start / page_bytes; page <= (start + bytes - 1) / page_bytes; ++page)
        table[page % entry_count] = page * page_bytes | access;
}

}  // namespace

void enable() {
    map(kernel_table, 0, address_of(kernel_end), read_write);
    map(kernel_table, 0, page_bytes, unmapped);
    map(kernel_table, page_of(stack_guard), page_of(stack_bottom) - page_of(stack_guard), unmapped);
    map(kernel_table, page_of(kernel_start), page_of(data_start) - page_of(kernel_start), read_only);
    kernel_table[address_of(bios_data_alias) / page_bytes] = read_write;  // Page 0.

    uintptr_t cr0 = 0;
    asm volatile("mov %0, %%cr3" : : "r"(&directory) : "memory");
    asm volatile("mov %%cr0, %0" : "=r"(cr0));
    asm volatile("mov %0, %%cr0; jmp 1f; 1:" : : "r"(cr0 | cr0_paging | cr0_write_protect) : "memory");
}

uintptr_t directory_address() { return address_of(&directory); }

bool map_device(uintptr_t address, uint32_t bytes) {
    if (address < block_bytes || bytes > 0 - address) return false;
    while (bytes > 0) {
        const uint32_t entry = directory[address / block_bytes];
        Table* table = entry == unmapped ? new_device_table() : at_address<Table>(entry & -page_bytes);
        if (table == nullptr) return false;
        const uint32_t part = min<uint32_t>(bytes, block_bytes - address % block_bytes);
        map(*table, address, part, read_write);
        address += part;
        bytes -= part;
    }
    return true;
}

}  // namespace paging
