// Makes keys of the firmware's text input, which tells of keystrokes but not of releases. A keystroke holds its key
// for a moment, so a key that repeats stays held.
#pragma once

#include "drivers/uefi/firmware.h"
#include "kernel/base/key.h"

namespace uefi {

class TextKeys {
public:
    static constexpr uint32_t hold_milliseconds = 130;  // A PS/2 keyboard repeats every 92 unless told otherwise.

    Optional<KeyPress> feed(const EFI_KEY_DATA& stroke, uint64_t now_milliseconds);
    KeySet held(uint64_t now_milliseconds) const;

private:
    struct Hold {
        Key key;
        uint64_t until;
    };

    void hold(Key key, uint64_t now_milliseconds);

    FixedVector<Hold, 8> holds_;  // When full, the oldest ends.
};

}  // namespace uefi
