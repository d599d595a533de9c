#include "drivers/uefi/usb_identity.h"

#include "drivers/uefi/input/usb_io.h"
#include "kernel/base/crc32.h"

namespace uefi::usb {
namespace {

constexpr uint8_t no_string = 0;
constexpr size_t string_characters_max = 126;

bool differ(Optional<uint32_t> one, Optional<uint32_t> other) { return one && other && *one != *other; }

Optional<uint32_t> checksum_of_string(Io& io, uint8_t index) {
    uint16_t* languages = nullptr;
    uint16_t language_bytes = 0;
    if (index == no_string || failed(io.get_supported_languages(&io, &languages, &language_bytes))) return {};
    CHAR16* text = nullptr;
    if (language_bytes == 0 || failed(io.get_string_descriptor(&io, languages[0], index, &text))) return {};
    size_t length = 0;
    while (length < string_characters_max && text[length] != 0) ++length;
    const uint32_t checksum = crc32({reinterpret_cast<const uint8_t*>(text), length * sizeof *text});
    boot().FreePool(text);
    return checksum;
}

}  // namespace

bool Identity::contradicts(const Identity& other) const {
    return differ(vendor_and_product, other.vendor_and_product) || differ(serial_checksum, other.serial_checksum);
}

Identity identity_of(EFI_HANDLE device) {
    Io* io = device != nullptr ? protocol_on<Io>(device, io_protocol) : nullptr;
    DeviceDescriptor descriptor{};
    if (io == nullptr || failed(io->get_device_descriptor(io, &descriptor))) return {};
    return {uint32_t{descriptor.vendor} << 16 | descriptor.product, checksum_of_string(*io, descriptor.serial_name)};
}

}  // namespace uefi::usb
