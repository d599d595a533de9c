#include "tests/unit/uefi_disk/fake_firmware.h"

#include <cstring>

#include "drivers/uefi/disk.h"
#include "tests/unit/support/test.h"

namespace {

FakeFirmware* firmware;

Path with_node(Path path, uint8_t type, uint8_t subtype, const Path& body) {
    path.insert(path.end(), {type, subtype, static_cast<uint8_t>(sizeof(EFI_DEVICE_PATH) + body.size()), 0});
    path.insert(path.end(), body.begin(), body.end());
    return path;
}

void* interface_of(FakeDevice& device, const EFI_GUID& wanted) {
    const auto is = [&](EFI_GUID guid) { return std::memcmp(&guid, &wanted, sizeof guid) == 0; };
    if (is(EFI_DEVICE_PATH_PROTOCOL_GUID)) return device.path.data();
    if (is(EFI_BLOCK_IO_PROTOCOL_GUID) && !device.contents.empty()) return &device.io;
    return is(EFI_SIMPLE_FILE_SYSTEM_PROTOCOL_GUID) && device.is_mounted ? &device : nullptr;
}

EFI_STATUS EFIAPI handle_protocol(EFI_HANDLE handle, EFI_GUID* guid, void** found) {
    *found = handle == &firmware->program ? handle : interface_of(*static_cast<FakeDevice*>(handle), *guid);
    return *found != nullptr ? EFI_SUCCESS : EFI_UNSUPPORTED;
}

EFI_STATUS EFIAPI locate_handles(EFI_LOCATE_SEARCH_TYPE, EFI_GUID* guid, void*, UINTN* count, EFI_HANDLE** found) {
    *found = new EFI_HANDLE[firmware->devices.size()];
    *count = 0;
    for (FakeDevice& device : firmware->devices)
        if (interface_of(device, *guid) != nullptr) (*found)[(*count)++] = &device;
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI free_pool(void* handles) {
    delete[] static_cast<EFI_HANDLE*>(handles);
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI disconnect(EFI_HANDLE handle, EFI_HANDLE, EFI_HANDLE) {
    static_cast<FakeDevice*>(handle)->is_mounted = false;
    return EFI_SUCCESS;
}

EFI_TPL EFIAPI raise_priority(EFI_TPL priority) {
    const EFI_TPL before = firmware->priority;
    CHECK(priority >= before);
    firmware->priority = priority;
    return before;
}

void EFIAPI restore_priority(EFI_TPL priority) { firmware->priority = priority; }
EFI_STATUS EFIAPI set_watchdog(UINTN, UINT64, UINTN, CHAR16*) { return EFI_SUCCESS; }

template <bool Writes>
EFI_STATUS EFIAPI transfer(EFI_BLOCK_IO* io, UINT32 media_id, EFI_LBA block, UINTN bytes, void* buffer) {
    auto& disk = *reinterpret_cast<FakeDevice*>(io);
    const size_t start = block * disk.media.BlockSize;
    CHECK(firmware->priority == TPL_CALLBACK);
    if (!disk.media.MediaPresent) return EFI_NO_MEDIA;
    if (media_id != disk.media.MediaId) return EFI_MEDIA_CHANGED;
    if (bytes % disk.media.BlockSize != 0) return EFI_BAD_BUFFER_SIZE;
    if (start + bytes > disk.cached.size()) return EFI_INVALID_PARAMETER;
    if (disk.media.IoAlign > 1 && reinterpret_cast<uintptr_t>(buffer) % disk.media.IoAlign != 0)
        return EFI_INVALID_PARAMETER;
    if (disk.transfer_status != EFI_SUCCESS) return disk.transfer_status;
    if (Writes) std::memcpy(&disk.cached[start], buffer, bytes);
    else std::memcpy(buffer, &disk.cached[start], bytes);
    return EFI_SUCCESS;
}

EFI_STATUS EFIAPI flush(EFI_BLOCK_IO* io) {
    auto& disk = *reinterpret_cast<FakeDevice*>(io);
    if (disk.flush_status == EFI_SUCCESS) disk.contents = disk.cached;
    return disk.flush_status;
}

}  // namespace

Path sata_port(uint8_t number) { return with_node({}, MESSAGING_DEVICE_PATH, MSG_SATA_DP, {number, 0, 0, 0, 0, 0}); }
Path el_torito_image_of(Path disk) { return with_node(disk, MEDIA_DEVICE_PATH, MEDIA_CDROM_DP, Path(20)); }

Path partition_of(Path disk, uint64_t first_sector) {
    Path body(38);
    std::memcpy(&body[4], &first_sector, sizeof first_sector);
    return with_node(disk, MEDIA_DEVICE_PATH, MEDIA_HARDDRIVE_DP, body);
}

FakeFirmware::FakeFirmware() {
    firmware = this;
    services_.HandleProtocol = handle_protocol;
    services_.LocateHandleBuffer = locate_handles;
    services_.FreePool = free_pool;
    services_.DisconnectController = disconnect;
    services_.RaiseTPL = raise_priority;
    services_.RestoreTPL = restore_priority;
    services_.SetWatchdogTimer = set_watchdog;
    system_.BootServices = &services_;
}

FakeDevice& FakeFirmware::add_volume(const Path& path) {
    FakeDevice& volume = devices.emplace_back();
    volume.path = with_node(path, END_DEVICE_PATH_TYPE, END_ENTIRE_DEVICE_PATH_SUBTYPE, {});
    volume.is_mounted = true;
    return volume;
}

FakeDevice& FakeFirmware::add_disk(const Path& path, const std::string& contents) {
    FakeDevice& disk = add_volume(path);
    disk.is_mounted = false;
    disk.contents = disk.cached = contents;
    disk.io = {EFI_BLOCK_IO_PROTOCOL_REVISION, &disk.media, nullptr, transfer<false>, transfer<true>, flush};
    disk.media.MediaId = 7;
    disk.media.MediaPresent = disk.media.WriteCaching = TRUE;
    disk.media.BlockSize = sector_bytes;
    return disk;
}

void FakeFirmware::unplug(const FakeDevice& device) {
    devices.remove_if([&](const FakeDevice& other) { return &other == &device; });
}

void FakeFirmware::boot_from(FakeDevice* device) {
    program.DeviceHandle = device;
    uefi::init(&program, &system_);
    uefi::disk::init();
}
