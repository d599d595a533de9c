// Finds an HD Audio controller on the PCI bus.
#pragma once

#include "drivers/sound/hda_controller.h"

namespace hda {

// The first that has an analogue output, or null. A graphics card's, which has only HDMI, often comes before it.
SoundCard* find(Controller::Memory& memory);

}  // namespace hda
