#include "drivers/uefi/network_card.h"

#include <deque>
#include <memory>
#include <vector>

#include "tests/unit/support/test.h"
#include "tests/unit/uefi_devices/test_clock.h"

using uefi::NetworkCard;

namespace {

using Frame = std::vector<uint8_t>;
using Driver = EFI_SIMPLE_NETWORK;

// As strict as the specification allows: it reads a frame only when the wire is free, and recycles in any order.
struct TestDriver : Driver {
    static TestDriver& of(Driver* driver) { return *static_cast<TestDriver*>(driver); }

    template <int From, int To>
    static EFI_STATUS EFIAPI change(Driver* driver) {
        if (driver->Mode->State != From) return EFI_DEVICE_ERROR;
        driver->Mode->State = To;
        of(driver).queued.clear();
        of(driver).done.clear();
        return EFI_SUCCESS;
    }

    static EFI_STATUS EFIAPI initialise(Driver* driver, UINTN /*extra_in*/, UINTN /*extra_out*/) {
        if (of(driver).broken) return EFI_DEVICE_ERROR;
        ++of(driver).starts;
        return change<EfiSimpleNetworkStarted, EfiSimpleNetworkInitialized>(driver);
    }

    static EFI_STATUS EFIAPI filter(Driver* driver, UINT32 enable, UINT32 /*disable*/, BOOLEAN /*reset*/,
                                    UINTN /*count*/, EFI_MAC_ADDRESS* /*list*/) {
        if ((enable & ~driver->Mode->ReceiveFilterMask) != 0) return EFI_INVALID_PARAMETER;
        driver->Mode->ReceiveFilterSetting = enable;
        return EFI_SUCCESS;
    }

    static EFI_STATUS EFIAPI status(Driver* driver, UINT32* /*interrupts*/, void** buffer) {
        std::vector<void*>& done = of(driver).done;
        if (buffer == nullptr) return EFI_SUCCESS;
        *buffer = done.empty() ? nullptr : of(driver).recycles_a_copy ? driver : done.back();
        if (!done.empty()) done.pop_back();
        return EFI_SUCCESS;
    }

    static EFI_STATUS EFIAPI transmit(Driver* driver, UINTN /*header*/, UINTN size, void* buffer,
                                      EFI_MAC_ADDRESS* /*from*/, EFI_MAC_ADDRESS* /*to*/, UINT16* /*type*/) {
        CHECK((driver->Mode->MultipleTxSupported || of(driver).queued.empty()));
        of(driver).queued.emplace_back(static_cast<uint8_t*>(buffer), size);
        return EFI_SUCCESS;
    }

    static EFI_STATUS EFIAPI receive(Driver* driver, UINTN* /*header*/, UINTN* size, void* buffer,
                                     EFI_MAC_ADDRESS* /*from*/, EFI_MAC_ADDRESS* /*to*/, UINT16* /*type*/) {
        std::deque<Frame>& arrived = of(driver).arrived;
        if (arrived.empty()) return EFI_NOT_READY;
        if (*size < arrived[0].size()) return EFI_BUFFER_TOO_SMALL;
        *size = arrived[0].size();
        std::copy(arrived[0].begin(), arrived[0].end(), static_cast<uint8_t*>(buffer));
        arrived.pop_front();
        return EFI_SUCCESS;
    }

    TestDriver() : Driver{} {
        Start = change<EfiSimpleNetworkStopped, EfiSimpleNetworkStarted>;
        Stop = change<EfiSimpleNetworkStarted, EfiSimpleNetworkStopped>;
        Shutdown = change<EfiSimpleNetworkInitialized, EfiSimpleNetworkStarted>;
        Initialize = initialise;
        ReceiveFilters = filter;
        GetStatus = status;
        Transmit = transmit;
        Receive = receive;
        Mode = &mode;
        mode.ReceiveFilterMask = 0x1F;
        mode.MultipleTxSupported = mode.MediaPresentSupported = mode.MediaPresent = true;
    }

    void send_queued(size_t count = SIZE_MAX) {
        for (; count > 0 && !queued.empty(); --count, queued.pop_front()) {
            wire.emplace_back(queued[0].begin(), queued[0].end());
            done.push_back(queued[0].data());
        }
    }

    EFI_SIMPLE_NETWORK_MODE mode{};
    std::deque<Span<uint8_t>> queued;
    std::vector<void*> done;
    std::vector<Frame> wire;
    std::deque<Frame> arrived;
    int starts = 0;
    bool broken = false;
    bool recycles_a_copy = false;
    std::unique_ptr<NetworkCard> card = std::make_unique<NetworkCard>();
};

}  // namespace

TEST_CASE("a firmware's card is started from any state, hears broadcasts, and is stopped") {
    for (const uint32_t state : {EfiSimpleNetworkStopped, EfiSimpleNetworkStarted, EfiSimpleNetworkInitialized}) {
        TestDriver driver;
        driver.mode.State = state;
        driver.card->start(driver);
        CHECK((driver.card->running() && driver.mode.ReceiveFilterSetting == 0b101));
        NetworkCard::stop(driver);
        CHECK(driver.mode.State == EfiSimpleNetworkStopped);
    }
    TestDriver crude;
    crude.mode.ReceiveFilterMask = EFI_SIMPLE_NETWORK_RECEIVE_UNICAST | EFI_SIMPLE_NETWORK_RECEIVE_PROMISCUOUS;
    crude.card->start(crude);
    CHECK(crude.mode.ReceiveFilterSetting == crude.mode.ReceiveFilterMask);
}

TEST_CASE("a firmware's card that will not start is left alone") {
    TestDriver driver;
    driver.broken = true;
    driver.arrived = {Frame(60)};
    driver.card->start(driver);
    driver.card->send(Frame(60));
    CHECK((!driver.card->recover() && !driver.card->peek() && !driver.card->may_be_linked() && driver.queued.empty()));
}

TEST_CASE("a frame stays untouched until the firmware gives its buffer back") {
    TestDriver driver;
    SUBCASE("its own") {}
    SUBCASE("or a copy") { driver.recycles_a_copy = true; }
    driver.card->start(driver);
    std::vector<Frame> sent;
    for (uint8_t number = 0; number < 200; ++number) {
        sent.emplace_back(60 + number, number);
        driver.card->send(sent.back());
        if (number > 20 && number % 5 == 0) driver.send_queued(5);
    }
    driver.send_queued();
    CHECK(driver.wire == sent);
}

TEST_CASE("short frames are padded each way, and a jumbo frame does not block the others") {
    TestDriver driver;
    driver.card->start(driver);
    Frame padded(42, 7);
    driver.arrived = {Frame(9000, 1), padded};
    driver.card->send(padded);
    padded.resize(60);
    driver.send_queued();
    CHECK(driver.wire == std::vector<Frame>{padded});

    CHECK((driver.card->peek() == 9000U && driver.card->peek() == 9000U));
    driver.card->pop();
    REQUIRE(driver.card->peek() == 60U);
    Frame read(60, 9);
    driver.card->read(0, read);
    CHECK(read == padded);
    driver.card->pop();
    CHECK(!driver.card->peek());
}

TEST_CASE("a stuck transmitter costs one short wait, and is restarted if there is a cable") {
    TestDriver driver;
    SUBCASE("with a queue") {}
    SUBCASE("one frame at a time") { driver.mode.MultipleTxSupported = false; }
    driver.card->start(driver);
    const uint64_t began = test_microseconds;
    for (int count = 0; count < 100; ++count) driver.card->send(Frame(60));
    CHECK(test_microseconds - began < 6000);
    CHECK(!driver.card->recover());

    driver.mode.MediaPresent = false;
    pass_milliseconds(NetworkCard::stuck_milliseconds);
    CHECK(!driver.card->recover());
    driver.mode.MediaPresent = true;
    pass_milliseconds(NetworkCard::stuck_milliseconds);
    CHECK((driver.card->recover() && driver.starts == 2));
    driver.card->send(Frame(60, 1));
    driver.send_queued();
    CHECK(driver.wire == std::vector<Frame>{Frame(60, 1)});
}
