#include "drivers/uefi/font.h"

namespace uefi {

const Font& font() {
    static constexpr Font blank{};
    return blank;
}

}  // namespace uefi
