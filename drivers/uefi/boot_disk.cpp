#include "drivers/uefi/boot_disk.h"

#include "drivers/uefi/device_path.h"
#include "drivers/uefi/input/usb_io.h"
#include "kernel/base/array.h"
#include "kernel/base/bytes.h"

namespace uefi {
namespace {

// Every transfer goes through here, since a driver may ask for any alignment.
constexpr size_t transfer_bytes_max = 32 * 1024;
constexpr size_t alignment_max = 64 * 1024;
constinit Array<uint8_t, transfer_bytes_max + alignment_max> transfer_area{};

Span<uint8_t> aligned_buffer(const EFI_BLOCK_IO& io, size_t bytes) {
    const size_t alignment = max(io.Media->IoAlign, 1U);
    return Span<uint8_t>(transfer_area).subspan(-reinterpret_cast<uintptr_t>(transfer_area.data()) % alignment, bytes);
}

EFI_BLOCK_IO* block_io_on(EFI_HANDLE handle) {
    return handle != nullptr ? protocol_on<EFI_BLOCK_IO>(handle, EFI_BLOCK_IO_PROTOCOL_GUID) : nullptr;
}

EFI_HANDLE handle_at(Bytes path, EFI_GUID protocol) {
    for (EFI_HANDLE handle : handles_with(protocol))
        if (!path.empty() && same_bytes(path_of(handle).whole, path)) return handle;
    return nullptr;
}

// As far as the last USB port on the way, if there is one.
Bytes usb_part_of(Bytes path) {
    Bytes part;
    for (size_t at = 0; at < path.size();) {
        const auto* node = reinterpret_cast<const EFI_DEVICE_PATH*>(&path[at]);
        at += DevicePathNodeLength(node);
        if (node->Type == MESSAGING_DEVICE_PATH && node->SubType == MSG_USB_DP) part = path.first(at);
    }
    return part;
}

}  // namespace

Optional<uint32_t> BootDisk::find() {
    const RaisedPriority guard(no_unplugging);
    const auto* program = protocol_on<EFI_LOADED_IMAGE>(image(), EFI_LOADED_IMAGE_PROTOCOL_GUID);
    const DevicePath volume = path_of(program != nullptr ? program->DeviceHandle : nullptr);
    const bool is_part =
        volume.ends_in(MEDIA_DEVICE_PATH, MEDIA_HARDDRIVE_DP) || volume.ends_in(MEDIA_DEVICE_PATH, MEDIA_CDROM_DP);
    const Bytes disk = is_part ? volume.parent : volume.whole;
    path_.clear();
    if (disk.size() > path_bytes_max) return {};
    for (const uint8_t byte : disk) path_.push_back(byte);
    identity_ = usb::identity_of(usb_device());
    const EFI_BLOCK_IO* io = block_io_on(locate());
    if (io == nullptr) return {};
    return io->Media->BlockSize;
}

bool BootDisk::is_on_usb() const { return !usb_part_of(path_).empty(); }
EFI_HANDLE BootDisk::locate() const { return handle_at(path_, EFI_BLOCK_IO_PROTOCOL_GUID); }
EFI_HANDLE BootDisk::usb_device() const { return handle_at(usb_part_of(path_), usb::io_protocol); }

Error BootDisk::attach() {
    const RaisedPriority guard(no_unplugging);
    attached_ = nullptr;
    if (EFI_HANDLE stick = usb_device()) {
        if (usb::identity_of(stick).contradicts(identity_)) return disk_error::another_stick;
        // Firmware need not start a driver for what is plugged in after boot.
        if (locate() == nullptr) boot().ConnectController(stick, nullptr, nullptr, FALSE);
    }
    attached_ = locate();
    const EFI_BLOCK_IO* io = block_io_on(attached_);
    if (io == nullptr) return disk_error::unplugged;
    media_id_ = io->Media->MediaId;
    return no_error;
}

void BootDisk::dismount(uint32_t first_sector) const {
    const RaisedPriority guard(no_unplugging);
    for (EFI_HANDLE handle : handles_with(EFI_SIMPLE_FILE_SYSTEM_PROTOCOL_GUID)) {
        const DevicePath path = path_of(handle);
        if (!path.ends_in(MEDIA_DEVICE_PATH, MEDIA_HARDDRIVE_DP) || !same_bytes(path.parent, path_)) continue;
        uint64_t start = 0;  // A node need not be aligned.
        __builtin_memcpy(&start, path.parent.end() + offsetof(HARDDRIVE_DEVICE_PATH, PartitionStart), sizeof start);
        if (start == first_sector) boot().DisconnectController(handle, nullptr, nullptr);
    }
}

// MediaPresent tells only how the last call went, so the call is made whatever it says.
template <class Call>
Error BootDisk::with_block_io(Error failure, Call call) const {
    const RaisedPriority guard(no_unplugging);
    EFI_HANDLE handle = locate();
    EFI_BLOCK_IO* io = block_io_on(handle);
    if (io == nullptr) return disk_error::unplugged;
    if (handle != attached_ || io->Media->MediaId != media_id_) return disk_error::changed;
    if ((io->Media->MediaPresent && io->Media->BlockSize != sector_bytes) || io->Media->IoAlign > alignment_max)
        return failure;

    const EFI_STATUS status = call(*io);
    if (!failed(status)) return no_error;
    if (status == EFI_MEDIA_CHANGED) return disk_error::changed;
    if (status == EFI_NO_MEDIA) return disk_error::no_disk;
    return status == EFI_WRITE_PROTECTED ? disk_error::write_protected : failure;
}

Error BootDisk::read(uint32_t first_sector, Span<uint8_t> buffer) {
    for (size_t done = 0; done < buffer.size(); done += transfer_bytes_max)
        TRY(with_block_io(disk_error::unreadable, [&](EFI_BLOCK_IO& io) {
            const Span<uint8_t> piece = aligned_buffer(io, min(buffer.size() - done, transfer_bytes_max));
            const EFI_STATUS status =
                io.ReadBlocks(&io, media_id_, first_sector + done / sector_bytes, piece.size(), piece.data());
            copy_bytes(buffer.subspan(done), piece);
            return status;
        }));
    return no_error;
}

// Each write is flushed, since a save survives a power cut only if its writes reach the disk in order.
Error BootDisk::write(uint32_t first_sector, Bytes buffer) {
    for (size_t done = 0; done < buffer.size(); done += transfer_bytes_max)
        TRY(with_block_io(disk_error::unwritable, [&](EFI_BLOCK_IO& io) -> EFI_STATUS {
            const Span<uint8_t> piece = aligned_buffer(io, min(buffer.size() - done, transfer_bytes_max));
            // Not worth trying: OVMF answers a failed write with a reset, after which it cannot even read the stick.
            if (io.Media->ReadOnly) return EFI_WRITE_PROTECTED;
            copy_bytes(piece, buffer.subspan(done, piece.size()));
            const EFI_STATUS status =
                io.WriteBlocks(&io, media_id_, first_sector + done / sector_bytes, piece.size(), piece.data());
            if (failed(status)) return status;
            const EFI_STATUS flushing = io.FlushBlocks(&io);
            return flushing == EFI_UNSUPPORTED && !io.Media->WriteCaching ? EFI_SUCCESS : flushing;
        }));
    return no_error;
}

}  // namespace uefi
