#pragma once

#include "kernel/platform.h"

namespace uefi::disk {

void init();
// Such as "a CD, by UEFI", for `sysinfo`.
FixedString<80> booted_from();

// As platform::disk and platform::release_disk.
BlockDevice* home();
void release();

}  // namespace uefi::disk
