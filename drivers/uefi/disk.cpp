#include "drivers/uefi/disk.h"

namespace uefi::disk {

void init() {}
FixedString<80> booted_from() { return "UEFI"; }
BlockDevice* home() { return nullptr; }
void release() {}

}  // namespace uefi::disk
