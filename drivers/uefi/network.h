#pragma once

#include "kernel/platform.h"

namespace uefi::network {

// As in kernel/platform.h.
[[nodiscard]] bool find(uint16_t port);
bool present();
net::Device& start();
void stop();
FixedString<80> description();

}  // namespace uefi::network
