#pragma once

namespace exceptions {

// From here on, every CPU exception and failed assertion is a panic.
void init();

}  // namespace exceptions
