// The way to the firmware. Phosphor never leaves boot services, so all of them can be called at any time.
#pragma once

#define GNU_EFI_USE_MS_ABI  // Then the firmware's functions are called like any others.
#include <efi/efi.h>

#include "kernel/base/fixed_vector.h"
#include "kernel/base/span.h"

namespace uefi {

void init(EFI_HANDLE image, EFI_SYSTEM_TABLE* system);

EFI_HANDLE image();
EFI_SYSTEM_TABLE& system();
inline EFI_BOOT_SERVICES& boot() { return *system().BootServices; }

// A warning is not a failure.
inline bool failed(EFI_STATUS status) { return EFI_ERROR(status); }

// Null if the handle has no such protocol: protocol_on<EFI_BLOCK_IO>(handle, EFI_BLOCK_IO_PROTOCOL_GUID).
template <class Protocol>
Protocol* protocol_on(EFI_HANDLE handle, EFI_GUID guid) {
    void* found = nullptr;
    return failed(boot().HandleProtocol(handle, &guid, &found)) ? nullptr : static_cast<Protocol*>(found);
}

// For a protocol that may be only a tag, with no interface.
bool has_protocol(EFI_HANDLE handle, EFI_GUID guid);

// The first on any handle, or null.
template <class Protocol>
Protocol* find_protocol(EFI_GUID guid) {
    void* found = nullptr;
    return failed(boot().LocateProtocol(&guid, nullptr, &found)) ? nullptr : static_cast<Protocol*>(found);
}

constexpr size_t handles_max = 1024;  // Any more are left out.
using Handles = FixedVector<EFI_HANDLE, handles_max>;
Handles handles_with(EFI_GUID protocol);

// Zeroed, aligned to a page, and never given back. Null if there is not enough.
void* allocate(size_t bytes);
size_t bytes_allocated();

// The firmware deals with plugging and unplugging at this priority, which is also the highest that Block I/O allows.
constexpr EFI_TPL no_unplugging = TPL_CALLBACK;

// For code that the firmware calls from an interrupt. Nothing obliges it to have saved the SSE registers.
class SseSaved {
public:
    SseSaved() { __builtin_ia32_fxsave64(state_); }
    ~SseSaved() { __builtin_ia32_fxrstor64(state_); }
    SseSaved(const SseSaved&) = delete;
    SseSaved& operator=(const SseSaved&) = delete;

private:
    alignas(16) uint8_t state_[512];
};

// Holds off the firmware's events of that priority and below, for a scope.
class RaisedPriority {
public:
    explicit RaisedPriority(EFI_TPL priority) : before_(boot().RaiseTPL(priority)) {}
    ~RaisedPriority() { boot().RestoreTPL(before_); }
    RaisedPriority(const RaisedPriority&) = delete;
    RaisedPriority& operator=(const RaisedPriority&) = delete;

private:
    EFI_TPL before_;
};

}  // namespace uefi
