// 800×600×256 on Tseng's ET4000, whose ROM often has no VESA BIOS.
#pragma once

#include "kernel/base/optional.h"
#include "kernel/display/screen.h"

namespace et4000 {

// Takes the VGA's ROM and its 64K of addresses. Any other card is left as it was. An ET4000 that fails a check may be
// left in any mode.
Optional<ScreenMode> start(Bytes rom, uint8_t* window);

void select_bank(int bank);

}  // namespace et4000
