#include "kernel/x86/machine.h"

#include "kernel/base/array.h"
#include "kernel/base/bytes.h"
#include "kernel/base/format.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/memory_map.h"

namespace machine {
namespace {

constexpr size_t brand_length = 48;
constexpr uint32_t first_extended_leaf = 0x80000000;
constexpr uint32_t first_brand_leaf = 0x80000002;
constexpr uint32_t last_brand_leaf = 0x80000004;

constinit FixedString<brand_length> cpu;
uint32_t memory;
StringView origin;

struct Leaf {
    uint32_t eax, ebx, ecx, edx;
};

// Early 486s lack the instruction, and show it by a flag that will not change.
bool has_cpuid() {
    constexpr uintptr_t id_flag = 1 << 21;
    uintptr_t before = 0;
    uintptr_t after = 0;
    asm volatile("pushf; pop %0; mov %0, %1; xor %2, %1; push %1; popf; pushf; pop %1; push %0; popf"
                 : "=&r"(before), "=&r"(after)
                 : "i"(id_flag)
                 : "cc");
    return before != after;
}

[[gnu::noinline]] Leaf cpuid(uint32_t number) {
    Leaf leaf{};
    asm volatile("cpuid" : "=a"(leaf.eax), "=b"(leaf.ebx), "=c"(leaf.ecx), "=d"(leaf.edx) : "0"(number));
    return leaf;
}

// Four letters a register, padded with spaces in front and zeros behind.
void append_letters(uint32_t letters) {
    for (; letters != 0; letters >>= 8) {
        const char letter = static_cast<char>(letters);
        if (is_printable(letter) && (letter != ' ' || !cpu.empty())) cpu.try_push_back(letter);
    }
}

void name_by_brand() {
    for (uint32_t number = first_brand_leaf; number <= last_brand_leaf; ++number) {
        const Leaf leaf = cpuid(number);
        for (const uint32_t letters : Array<uint32_t, 4>{leaf.eax, leaf.ebx, leaf.ecx, leaf.edx})
            append_letters(letters);
    }
}

void name_by_family() {
    const Leaf vendor = cpuid(0);
    for (const uint32_t letters : Array<uint32_t, 3>{vendor.ebx, vendor.edx, vendor.ecx}) append_letters(letters);
    const uint32_t signature = cpuid(1).eax;
    cpu.append(format(" {}86, model {}", min(signature >> 8 & 0xF, 6U), signature >> 4 & 0xF));
}

void name_cpu() {
    if (!has_cpuid()) {
        cpu.append("486 without CPUID");
        return;
    }
    const uint32_t last_leaf = cpuid(first_extended_leaf).eax;  // Anything at all, where there are none.
    if (last_leaf >= last_brand_leaf && last_leaf - first_extended_leaf <= 0xFF) name_by_brand();
    if (cpu.empty()) name_by_family();
}

}  // namespace

void init(uint32_t memory_kilobytes, StringView booted_from) {
    memory = memory_kilobytes;
    origin = booted_from;
    name_cpu();
}

// UEFI firmware may leave a stub at the video interrupt, and a loader may hook any one service, so this looks for a
// plausible size of memory and for any of several other services in the system ROM.
bool has_bios() {
    constexpr uintptr_t base_kilobytes_address = 0x413;
    constexpr Array<uint8_t, 4> services{0x11, 0x12, 0x16, 0x1A};
    constexpr uint32_t rom_start = 0xE0000;
    constexpr uint32_t rom_end = 0x100000;
    const uint16_t base_kilobytes = ByteReader({at_address(base_kilobytes_address), 2}).u16();
    if (base_kilobytes == 0 || base_kilobytes > 1024) return false;
    for (const uint8_t service : services) {
        const uint16_t* vector = at_address<uint16_t>(service * 4);
        const uint32_t handler = vector[1] * 16 + vector[0];
        if (handler >= rom_start && handler < rom_end) return true;
    }
    return false;
}

bool has_micro_channel() {
    constexpr uint8_t get_configuration = 0xC0;
    constexpr size_t first_features = 5;
    constexpr uint8_t micro_channel = 1 << 1;
    const bios::Registers found = bios::call(bios::Service::system, {.eax = bios::high_low(get_configuration, 0)});
    const uint8_t* table = bios::from_far_pointer(found.es, found.ebx);
    return !found.carry() && table != nullptr && (table[first_features] & micro_channel) != 0;
}

StringView cpu_name() { return cpu; }

uint32_t memory_kilobytes() { return memory; }

uint32_t kernel_kilobytes() {
    const auto bytes = [](const void* start, const void* end) { return address_of(end) - address_of(start); };
    return (bytes(kernel_start, kernel_end) + bytes(low_bss, low_bss_end) + bytes(stack_bottom, stack_top)) / 1024;
}

StringView booted_from() { return origin; }

}  // namespace machine
