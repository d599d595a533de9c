// Picks one of the firmware's network cards, and takes it from the firmware's own network stack.
#include "drivers/uefi/network.h"

#include "drivers/uefi/device_path.h"
#include "drivers/uefi/network_card.h"
#include "drivers/uefi/pci.h"

namespace uefi::network {
namespace {

constinit EFI_GUID simple_network = EFI_SIMPLE_NETWORK_PROTOCOL_GUID;
constexpr size_t ethernet_header_bytes = 14;

constinit NetworkCard card;
EFI_HANDLE chosen;
EFI_SIMPLE_NETWORK* driver;
bool refused_to_start;

// A card's driver makes a handle for each port, on which another driver may have to put the protocol.
void connect_drivers() {
    static bool done;
    if (done) return;
    done = true;
    pci::connect_drivers(pci::Kind::ethernet, false);
    for (EFI_HANDLE handle : handles_with(EFI_DEVICE_PATH_PROTOCOL_GUID))
        if (path_of(handle).ends_in(MESSAGING_DEVICE_PATH, MSG_MAC_ADDR_DP) && !has_protocol(handle, simple_network))
            boot().ConnectController(handle, nullptr, nullptr, false);
}

bool is_ethernet_port(EFI_HANDLE handle) {
    // The firmware's network boot shows each card again, once for each version of IP.
    const DevicePath path = path_of(handle);
    if (path.ends_in(MESSAGING_DEVICE_PATH, MSG_IPv4_DP) || path.ends_in(MESSAGING_DEVICE_PATH, MSG_IPv6_DP))
        return false;
    const auto* port = protocol_on<EFI_SIMPLE_NETWORK>(handle, simple_network);
    return port != nullptr && port->Mode->HwAddressSize == sizeof(net::MacAddress) &&
           port->Mode->MediaHeaderSize == ethernet_header_bytes;
}

// Opening it exclusively stops the firmware's stack, which would take our frames.
bool take(EFI_HANDLE handle) {
    void* opened = nullptr;
    if (failed(boot().OpenProtocol(handle, &simple_network, &opened, image(), nullptr, EFI_OPEN_PROTOCOL_EXCLUSIVE)))
        return false;
    chosen = handle;
    driver = static_cast<EFI_SIMPLE_NETWORK*>(opened);
    stop();
    return true;
}

void let_go() {
    stop();
    if (present()) boot().CloseProtocol(chosen, &simple_network, image(), nullptr);
    driver = nullptr;
}

// A card must be started to tell. It sends nothing.
bool take_if_linked(EFI_HANDLE handle) {
    if (!take(handle)) return false;
    card.start(*driver);
    const bool linked = card.may_be_linked();
    if (linked) stop();
    else let_go();
    return linked;
}

}  // namespace

bool find(uint16_t port) {
    if (port != 0) return false;  // There is no ISA bus.
    connect_drivers();
    Handles ports = handles_with(simple_network);
    ports.erase_if([](EFI_HANDLE handle) { return !is_ethernet_port(handle); });
    let_go();
    return (ports.size() > 1 && find_if(ports, take_if_linked) != nullptr) || find_if(ports, take) != nullptr;
}

bool present() { return driver != nullptr; }

net::Device& start() {
    card.start(*driver);
    refused_to_start = driver->Mode->State != EfiSimpleNetworkInitialized;
    return card;
}

void stop() {
    if (present()) NetworkCard::stop(*driver);
    refused_to_start = false;
}

FixedString<80> description() {
    if (refused_to_start) return "Ethernet that will not start";
    const bool started = driver->Mode->State == EfiSimpleNetworkInitialized;
    return started && !card.may_be_linked() ? "Ethernet with no link" : "Ethernet, by UEFI";
}

}  // namespace uefi::network
