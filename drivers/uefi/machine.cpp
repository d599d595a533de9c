#include "drivers/uefi/machine.h"

#include "drivers/uefi/firmware.h"
#include "drivers/uefi/memory_map.h"
#include "drivers/uefi/tick.h"
#include "kernel/base/format.h"
#include "kernel/x86/cpu_name.h"

namespace uefi::machine {
namespace {

bool is_ram(uint32_t type) {
    return (type >= EfiLoaderCode && type <= EfiConventionalMemory) || type == EfiACPIReclaimMemory ||
           type == EfiACPIMemoryNVS;
}

uint64_t ram_bytes() {
    UINTN bytes = 0;
    UINTN key = 0;
    UINTN stride = 0;  // It may be more than a descriptor's size.
    UINT32 version = 0;
    boot().GetMemoryMap(&bytes, nullptr, &key, &stride, &version);
    bytes += EFI_PAGE_SIZE;  // Making room for the map lengthens it.
    void* map = nullptr;
    if (failed(boot().AllocatePool(EfiLoaderData, bytes, &map))) return 0;
    if (failed(boot().GetMemoryMap(&bytes, static_cast<EFI_MEMORY_DESCRIPTOR*>(map), &key, &stride, &version)))
        bytes = 0;
    uint64_t pages = 0;
    for (UINTN at = 0; at < bytes; at += stride) {
        const auto* region = reinterpret_cast<EFI_MEMORY_DESCRIPTOR*>(static_cast<uint8_t*>(map) + at);
        if (is_ram(region->Type)) pages += region->NumberOfPages;
    }
    boot().FreePool(map);
    return pages * EFI_PAGE_SIZE;
}

}  // namespace

FixedString<80> describe_cpu() { return format<80>("{}; {}", ::machine::cpu_name(), tick::description()); }

FixedString<80> describe_memory() {
    const size_t used = address_of(program_end) - address_of(program_start) + bytes_allocated();
    return format<80>("{} MB, of which Phosphor uses {} MB", ram_bytes() >> 20, (used >> 20) + 1);
}

}  // namespace uefi::machine
