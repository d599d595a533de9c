#include "drivers/uefi/firmware.h"

namespace uefi {
namespace {

EFI_HANDLE own_image;
EFI_SYSTEM_TABLE* system_table;
size_t allocated;

}  // namespace

void init(EFI_HANDLE image, EFI_SYSTEM_TABLE* system) {
    own_image = image;
    system_table = system;
    boot().SetWatchdogTimer(0, 0, 0, nullptr);  // Or the firmware resets the PC after five minutes.
}

EFI_HANDLE image() { return own_image; }
EFI_SYSTEM_TABLE& system() { return *system_table; }

bool has_protocol(EFI_HANDLE handle, EFI_GUID guid) {
    void* found = nullptr;
    return !failed(boot().HandleProtocol(handle, &guid, &found));
}

Handles handles_with(EFI_GUID protocol) {
    Handles handles;
    UINTN count = 0;
    EFI_HANDLE* found = nullptr;
    if (failed(boot().LocateHandleBuffer(ByProtocol, &protocol, nullptr, &count, &found))) return handles;
    for (UINTN at = 0; at < count; ++at) handles.try_push_back(found[at]);
    boot().FreePool(found);
    return handles;
}

void* allocate(size_t bytes) {
    EFI_PHYSICAL_ADDRESS address = 0;
    if (failed(boot().AllocatePages(AllocateAnyPages, EfiLoaderData, EFI_SIZE_TO_PAGES(bytes), &address)))
        return nullptr;
    allocated += bytes;
    return __builtin_memset(reinterpret_cast<void*>(address), 0, bytes);
}

size_t bytes_allocated() { return allocated; }

}  // namespace uefi
