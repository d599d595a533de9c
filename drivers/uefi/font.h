#pragma once

#include "kernel/display/screen.h"

namespace uefi {

const Font& font();

}  // namespace uefi
