// What `sysinfo` says of the PC itself.
#pragma once

#include "kernel/base/fixed_string.h"

namespace uefi::machine {

FixedString<80> describe_cpu();
FixedString<80> describe_memory();

}  // namespace uefi::machine
