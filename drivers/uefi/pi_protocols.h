// Two protocols of the PI specification. UEFI does not promise them, but nearly all firmware has them.
#pragma once

#include "drivers/uefi/firmware.h"

namespace uefi {

struct CpuProtocol {
    static constexpr EFI_GUID guid{0x26BACCB1, 0x6F42, 0x11D4, {0xBC, 0xE7, 0x00, 0x80, 0xC7, 0x3C, 0x88, 0x81}};

    void* flush_data_cache;
    EFI_STATUS(EFIAPI* enable_interrupts)(CpuProtocol*);
    void* others[5];
    EFI_STATUS(EFIAPI* set_memory_attributes)
    (CpuProtocol*, EFI_PHYSICAL_ADDRESS start, UINT64 bytes, UINT64 attributes);
};

struct TimerProtocol {
    static constexpr EFI_GUID guid{0x26BACCB3, 0x6F42, 0x11D4, {0xBC, 0xE7, 0x00, 0x80, 0xC7, 0x3C, 0x88, 0x81}};

    void* register_handler;
    EFI_STATUS(EFIAPI* set_period)(TimerProtocol*, UINT64 period);
    EFI_STATUS(EFIAPI* get_period)(TimerProtocol*, UINT64* period);
};

}  // namespace uefi
