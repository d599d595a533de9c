#include "drivers/uefi/keyboard.h"

namespace uefi::keyboard {

void init() {}
FixedString<80> description() { return "none"; }
StringView warning() { return {}; }
Optional<KeyPress> next_press() { return {}; }

const KeySet& held() {
    static constexpr KeySet none;
    return none;
}

bool restart_asked() { return false; }
void forget_restart() {}

}  // namespace uefi::keyboard
