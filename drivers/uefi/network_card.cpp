#include "drivers/uefi/network_card.h"

#include "drivers/uefi/clock.h"
#include "kernel/base/algorithm.h"
#include "kernel/base/bytes.h"

namespace uefi {
namespace {

// The stack drops what is not for it, so a card that cannot pick out the frames that are may pass them all.
void set_filters(EFI_SIMPLE_NETWORK& driver) {
    constexpr uint32_t wanted = EFI_SIMPLE_NETWORK_RECEIVE_UNICAST | EFI_SIMPLE_NETWORK_RECEIVE_BROADCAST;
    const uint32_t possible = driver.Mode->ReceiveFilterMask;
    const auto enable = [&](uint32_t filters) {
        return !failed(driver.ReceiveFilters(&driver, filters & possible, 0, false, 0, nullptr));
    };
    if ((possible & wanted) != wanted || !enable(wanted)) enable(wanted | EFI_SIMPLE_NETWORK_RECEIVE_PROMISCUOUS);
}

size_t pad(Span<uint8_t> buffer, size_t size) {
    for (; size < net::frame_bytes_min; ++size) buffer[size] = 0;
    return size;
}

}  // namespace

void NetworkCard::start(EFI_SIMPLE_NETWORK& driver) {
    stop(driver);
    driver_ = &driver;
    received_bytes_ = 0;
    lent_.clear();
    busy_since_.reset();
    driver.Start(&driver);
    if (!failed(driver.Initialize(&driver, 0, 0))) set_filters(driver);
}

void NetworkCard::stop(EFI_SIMPLE_NETWORK& driver) {
    if (driver.Mode->State == EfiSimpleNetworkInitialized) driver.Shutdown(&driver);
    if (driver.Mode->State == EfiSimpleNetworkStarted) driver.Stop(&driver);
}

bool NetworkCard::may_be_linked() {
    if (!running()) return false;
    uint32_t interrupts = 0;
    driver_->GetStatus(driver_, &interrupts, nullptr);  // This brings MediaPresent up to date.
    return !driver_->Mode->MediaPresentSupported || driver_->Mode->MediaPresent;
}

net::MacAddress NetworkCard::mac() const {
    net::MacAddress address{};
    copy_bytes(address, {driver_->Mode->CurrentAddress.Addr, address.size()});
    return address;
}

bool NetworkCard::recover() {
    take_back_buffers();
    if (!busy_since_ || clock::milliseconds() - *busy_since_ < stuck_milliseconds) return false;
    busy_since_ = clock::milliseconds();
    if (!may_be_linked()) return false;  // Without a cable, a card may keep its frames and be slow to start.
    start(*driver_);
    return true;
}

Optional<size_t> NetworkCard::peek() {
    if (received_bytes_ != 0) return received_bytes_;
    UINTN size = received_.size();
    if (!running() || failed(driver_->Receive(driver_, nullptr, &size, received_.data(), nullptr, nullptr, nullptr)))
        return {};
    received_bytes_ = pad(received_, size);  // A virtual card passes on short frames as they are.
    return received_bytes_;
}

void NetworkCard::read(size_t offset, Span<uint8_t> part) {
    copy_bytes(part, Bytes(received_).subspan(offset, part.size()));
}

void NetworkCard::take_back_buffers() {
    while (!lent_.empty()) {
        uint32_t interrupts = 0;
        void* done = nullptr;
        if (failed(driver_->GetStatus(driver_, &interrupts, &done)) || done == nullptr) return;
        // Some drivers give the address of a copy of their own.
        Frame** known = find_if(lent_, [&](const Frame* buffer) { return buffer == done; });
        lent_.erase(known != nullptr ? known - lent_.begin() : 0);
        busy_since_.reset();
    }
}

bool NetworkCard::try_to_send(Bytes frame) {
    take_back_buffers();
    if (lent_.size() >= (driver_->Mode->MultipleTxSupported ? sending_max : 1)) return false;
    Frame& buffer = *find_if(buffers_, [&](const Frame& candidate) {
        return count_if(lent_, [&](const Frame* lent) { return lent == &candidate; }) == 0;
    });
    copy_bytes(Span<uint8_t>(buffer).first(frame.size()), frame);
    if (failed(driver_->Transmit(driver_, 0, pad(buffer, frame.size()), buffer.data(), nullptr, nullptr, nullptr)))
        return false;
    lent_.push_back(&buffer);
    busy_since_.reset();
    return true;
}

// Only the first frame to find the card busy waits for it.
void NetworkCard::send(Bytes frame) {
    if (!running()) return;
    const uint64_t began = clock::milliseconds();
    while (!try_to_send(frame) && !busy_since_) {
        if (clock::milliseconds() - began < busy_milliseconds_max) continue;
        busy_since_ = began;
        return;
    }
}

}  // namespace uefi
