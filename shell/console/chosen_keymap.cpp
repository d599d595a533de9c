#include "shell/console/chosen_keymap.h"

#include "cabinet/records/saves.h"
#include "kernel/base/string_view.h"

constexpr StringView record_name = "keymap";

const Keymap& chosen_keymap() {
    const Keymap* saved = find_keymap(as_text(saves::record(record_name)));
    return saved != nullptr ? *saved : all_keymaps()[0];
}

bool choose_keymap(const Keymap& keymap) { return saves::set_record(record_name, as_bytes(keymap.name)); }
