// Takes the network cards from the firmware's own network stack, and picks one.
#include "drivers/uefi/network.h"

#include "drivers/uefi/device_path.h"
#include "drivers/uefi/network_card.h"
#include "drivers/uefi/pci.h"

namespace uefi::network {
namespace {

constinit EFI_GUID simple_network = EFI_SIMPLE_NETWORK_PROTOCOL_GUID;
constexpr size_t ethernet_header_bytes = 14;

constinit NetworkCard card;
constinit FixedVector<EFI_SIMPLE_NETWORK*, 8> drivers;  // Any more are left out.
bool in_use;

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

// Opening it exclusively stops the firmware's stack, which would take our frames and send its own.
void take(EFI_HANDLE handle) {
    auto* driver = protocol_on<EFI_SIMPLE_NETWORK>(handle, simple_network);
    if (drivers.full() || count_if(drivers, [&](const auto* taken) { return taken == driver; }) != 0) return;
    void* opened = nullptr;
    if (failed(boot().OpenProtocol(handle, &simple_network, &opened, image(), nullptr, EFI_OPEN_PROTOCOL_EXCLUSIVE)))
        return;
    drivers.push_back(static_cast<EFI_SIMPLE_NETWORK*>(opened));
    NetworkCard::stop(*drivers.back());
}

}  // namespace

bool find(uint16_t port) {
    if (port != 0) return false;  // There is no ISA bus.
    connect_drivers();
    for (EFI_HANDLE handle : handles_with(simple_network))
        if (is_ethernet_port(handle)) take(handle);
    stop();
    return present();
}

bool present() { return !drivers.empty(); }

// The first that has a link, or else the first. Only a card that has been started can tell.
net::Device& start() {
    in_use = true;
    for (EFI_SIMPLE_NETWORK* driver : drivers) {
        card.start(*driver);
        if (drivers.size() == 1 || card.may_be_linked()) return card;
        NetworkCard::stop(*driver);
    }
    card.start(*drivers[0]);
    return card;
}

void stop() {
    for (EFI_SIMPLE_NETWORK* driver : drivers) NetworkCard::stop(*driver);
    in_use = false;
}

FixedString<80> description() {
    if (!in_use || card.may_be_linked()) return "Ethernet (UEFI)";
    return card.running() ? "Ethernet (UEFI, no link)" : "Ethernet (UEFI, will not start)";
}

}  // namespace uefi::network
