#include "drivers/uefi/network.h"

namespace uefi::network {

bool find(uint16_t /*port*/) { return false; }
bool present() { return false; }
net::Device& start() { assertion_failed(__FILE__, __LINE__); }
void stop() {}
FixedString<80> description() { return "none"; }

}  // namespace uefi::network
