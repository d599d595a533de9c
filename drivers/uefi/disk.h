#pragma once

#include "kernel/platform.h"

namespace uefi::disk {

void init();
// Such as "CD, by UEFI", for `sysinfo`.
FixedString<80> booted_from();

// As platform::disk. If it is null, disk_error::no_drive says why.
BlockDevice* home();

}  // namespace uefi::disk
