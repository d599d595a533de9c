#pragma once

namespace cabinet {

// The picker. It gives way to attract mode after a minute without a key, and says whether it ever did.
bool menu();
// Attract mode, from which an arrow or the joystick leads to the picker.
void attract();

}  // namespace cabinet
