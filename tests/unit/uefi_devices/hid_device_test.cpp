#include "drivers/uefi/input/hid_device.h"

#include <string>
#include <vector>

#include "kernel/base/format.h"
#include "tests/unit/support/test.h"
#include "tests/unit/uefi_devices/test_clock.h"

using namespace uefi;

namespace {

// The second interface of a device. Its first endpoint is for output.
struct TestKeyboard : usb::Io {
    static TestKeyboard& of(usb::Io* io) { return *static_cast<TestKeyboard*>(io); }

    static EFI_STATUS EFIAPI control(usb::Io* io, usb::Request* request, usb::Direction way, uint32_t /*timeout*/,
                                     void* data, UINTN bytes, uint32_t* /*result*/) {
        auto* byte = static_cast<uint8_t*>(data);
        CHECK((way == usb::Direction::no_data) == (bytes == 0));
        if (way == usb::Direction::in) *byte = of(io).protocol;
        const auto text =
            format("{:02x} {} {:x} {:x}", request->type, request->request, request->value, request->index);
        of(io).requests.emplace_back(text.data(), text.size());
        if (way == usb::Direction::out) of(io).lights = *byte;
        return request->request == of(io).refused_request ? EFI_DEVICE_ERROR : EFI_SUCCESS;
    }

    static EFI_STATUS EFIAPI transfer(usb::Io* io, uint8_t endpoint, BOOLEAN is_new, UINTN interval, UINTN bytes,
                                      usb::Callback new_callback, void* new_context) {
        CHECK(endpoint == 0x83);
        if (is_new) CHECK((interval >= 1 && bytes == 16 && of(io).callback == nullptr));
        if (is_new && of(io).refuses_transfers) return EFI_DEVICE_ERROR;
        of(io).callback = new_callback;
        of(io).context = new_context;
        return EFI_SUCCESS;
    }

    static EFI_STATUS EFIAPI describe(usb::Io* io, usb::InterfaceDescriptor* descriptor) {
        *descriptor = {9, 4, 1, 0, 2, 3, of(io).subclass, 1, 0};
        return EFI_SUCCESS;
    }

    static EFI_STATUS EFIAPI describe_endpoint(usb::Io* /*io*/, uint8_t index, usb::EndpointDescriptor* descriptor) {
        *descriptor = {7, 5, static_cast<uint8_t>(index == 0 ? 0x02 : 0x83), 3, 16, 0};
        return EFI_SUCCESS;
    }

    TestKeyboard() : usb::Io{} {
        control_transfer = control;
        async_interrupt_transfer = transfer;
        get_interface_descriptor = describe;
        get_endpoint_descriptor = describe_endpoint;
        report_sizes.clear();
    }

    bool start() {
        return device.start(*this, [](const HidDevice&, Bytes report) { report_sizes.push_back(report.size()); });
    }

    void finish_transfer(uint32_t result) const {
        uint8_t report[8]{};
        REQUIRE((callback != nullptr));
        callback(report, sizeof report, context, result);
    }

    void tend_for(int milliseconds) {
        for (int passed = 0; passed < milliseconds; passed += 10, pass_milliseconds(10)) device.tend(false, false);
    }

    static inline std::vector<size_t> report_sizes;
    HidDevice device;
    std::vector<std::string> requests;
    usb::Callback callback = nullptr;
    void* context = nullptr;
    uint8_t subclass = 1;
    uint8_t protocol = 1;
    uint8_t lights = 0xFF;
    int refused_request = -1;
    bool refuses_transfers = false;
};

constexpr int set_idle = 10;
constexpr int set_protocol = 11;

}  // namespace

TEST_CASE("a USB keyboard is put in the boot protocol, shows the locks, and lets go when it is stopped") {
    TestKeyboard keyboard;
    REQUIRE(keyboard.start());
    keyboard.device.tend(true, false);
    keyboard.device.tend(true, false);
    CHECK(keyboard.requests == std::vector<std::string>{"21 11 0 1", "21 10 0 1", "21 9 200 1"});
    CHECK(keyboard.lights == 2);
    keyboard.device.tend(false, true);
    CHECK(keyboard.lights == 1);

    keyboard.finish_transfer(usb::no_fault);
    keyboard.device.stop();
    keyboard.tend_for(1000);
    CHECK(TestKeyboard::report_sizes == std::vector<size_t>{8, 0});
    CHECK((keyboard.callback == nullptr && keyboard.lights == 1));
}

TEST_CASE("a USB keyboard is taken only if its reports can be had and understood") {
    TestKeyboard keyboard;
    bool usable = false;
    SUBCASE("no boot protocol") { keyboard.subclass = 0; }
    SUBCASE("it stays in the report protocol") { keyboard.refused_request = set_protocol; }
    SUBCASE("no transfers") { keyboard.refuses_transfers = true; }
    SUBCASE("it is in the boot protocol already") {
        keyboard.refused_request = set_protocol;
        keyboard.protocol = 0;
        usable = true;
    }
    SUBCASE("it has no idle rate") {
        keyboard.refused_request = set_idle;
        usable = true;
    }
    CHECK(keyboard.start() == usable);
    CHECK((keyboard.callback != nullptr) == usable);
    CHECK((keyboard.device.kind() == HidDevice::Kind::keyboard) == usable);
}

TEST_CASE("a transfer error lets go of the keys, and the reports start again as soon as they can") {
    TestKeyboard keyboard;
    REQUIRE(keyboard.start());
    keyboard.requests.clear();
    keyboard.finish_transfer(usb::stalled);
    keyboard.finish_transfer(usb::stalled);
    CHECK(TestKeyboard::report_sizes == std::vector<size_t>{0});
    keyboard.tend_for(100);
    CHECK((keyboard.callback == nullptr && keyboard.requests.empty()));

    keyboard.refuses_transfers = true;
    keyboard.tend_for(200);
    CHECK(keyboard.requests == std::vector<std::string>{"02 1 0 83"});
    keyboard.refuses_transfers = false;
    keyboard.tend_for(200);
    keyboard.finish_transfer(usb::no_fault);
    CHECK(TestKeyboard::report_sizes == std::vector<size_t>{0, 8});
}
