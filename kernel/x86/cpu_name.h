#pragma once

#include "kernel/base/string_view.h"

namespace machine {

// Its brand, or else its maker and family.
StringView cpu_name();

}  // namespace machine
