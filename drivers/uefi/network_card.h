// An Ethernet card, by way of the firmware's Simple Network Protocol.
#pragma once

#include "drivers/uefi/firmware.h"
#include "kernel/net/device.h"

namespace uefi {

class NetworkCard final : public net::Device {
public:
    static constexpr size_t sending_max = 32;  // Frames that the driver has not finished with.
    static constexpr uint32_t busy_milliseconds_max = 5;
    static constexpr uint32_t stuck_milliseconds = 2000;

    // If the driver refuses, nothing is sent or received.
    void start(EFI_SIMPLE_NETWORK& driver);
    static void stop(EFI_SIMPLE_NETWORK& driver);
    bool running() const { return driver_->Mode->State == EfiSimpleNetworkInitialized; }
    // False only if the card is known to have no cable, or would not start.
    bool may_be_linked();

    net::MacAddress mac() const override;
    bool recover() override;
    Optional<size_t> peek() override;
    void read(size_t offset, Span<uint8_t> part) override;
    void pop() override { received_bytes_ = 0; }
    void send(Bytes frame) override;

private:
    using Frame = Array<uint8_t, net::frame_bytes_max>;

    void take_back_buffers();
    bool try_to_send(Bytes frame);

    EFI_SIMPLE_NETWORK* driver_ = nullptr;

    Array<uint8_t, 16 * 1024> received_{};  // A frame that did not fit would block the others, so a jumbo one does.
    size_t received_bytes_ = 0;

    Array<Frame, sending_max> buffers_{};
    FixedVector<Frame*, sending_max> lent_;  // Oldest first. The card may still be reading them.
    Optional<uint64_t> busy_since_;
};

}  // namespace uefi
