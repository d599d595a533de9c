#include "kernel/x86/cpu_name.h"

#include "kernel/base/array.h"
#include "kernel/base/format.h"

namespace machine {
namespace {

constexpr size_t brand_length = 48;
constexpr uint32_t first_extended_leaf = 0x80000000;
constexpr uint32_t first_brand_leaf = 0x80000002;
constexpr uint32_t last_brand_leaf = 0x80000004;

constinit FixedString<brand_length> cpu;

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

StringView cpu_name() {
    if (cpu.empty()) name_cpu();
    return cpu;
}

}  // namespace machine
