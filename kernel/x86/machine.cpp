#include "kernel/x86/machine.h"

#include "kernel/base/array.h"
#include "kernel/base/bytes.h"
#include "kernel/x86/bios.h"
#include "kernel/x86/memory_map.h"

namespace machine {
namespace {

uint32_t memory;
StringView origin;

}  // namespace

void init(uint32_t memory_kilobytes, StringView booted_from) {
    memory = memory_kilobytes;
    origin = booted_from;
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

uint32_t memory_kilobytes() { return memory; }

uint32_t kernel_kilobytes() {
    const auto bytes = [](const void* start, const void* end) { return address_of(end) - address_of(start); };
    return (bytes(kernel_start, kernel_end) + bytes(low_bss, low_bss_end) + bytes(stack_bottom, stack_top)) / 1024;
}

StringView booted_from() { return origin; }

}  // namespace machine
