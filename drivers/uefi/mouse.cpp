#include "drivers/uefi/mouse.h"

namespace uefi::mouse {

void init() {}
FixedString<80> description() { return "none"; }
platform::MouseReport take_report() { return {}; }
void forget() {}

}  // namespace uefi::mouse
