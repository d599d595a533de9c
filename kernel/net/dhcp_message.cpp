#include "kernel/net/dhcp_message.h"

#include "kernel/base/bytes.h"
#include "kernel/base/wire_format.h"

namespace net {
namespace {

struct Header {
    uint8_t operation;
    uint8_t hardware_type;
    uint8_t hardware_address_bytes;
    uint8_t hops;
    Big32 transaction;
    Big16 seconds;
    Big16 flags;
    Big32 address_in_use;
    Big32 address_offered;
    Big32 boot_server;
    Big32 relay;
    MacAddress client;
    uint8_t client_padding[10];
    char boot_server_name[64];
    char boot_file[128];
    Big32 cookie;
};

constexpr uint8_t boot_request = 1;
constexpr uint8_t boot_reply = 2;
constexpr uint8_t ethernet = 1;
constexpr uint16_t reply_by_broadcast = 0x8000;
constexpr uint32_t magic_cookie = 0x63825363;

constexpr int options_max = 100;  // The rest are ignored, which bounds the time that a reply can take.

enum Option : uint8_t {
    pad = 0,
    subnet_mask = 1,
    router = 3,
    requested_address = 50,
    lease_time = 51,
    message_type = 53,
    server_identifier = 54,
    parameter_list = 55,
    renewal_time = 58,
    rebinding_time = 59,
    end = 255,
};

void write_option(ByteWriter& writer, Option option, Bytes value) {
    writer.u8(option);
    writer.u8(value.size());
    writer.bytes(value);
}

void write_option(ByteWriter& writer, Option option, IpAddress address) {
    if (!address) return;
    writer.u8(option);
    writer.u8(sizeof address.value);
    writer.u32(address.value);
}

// A value that is too short reads as zero, like one that was left out.
void read_option(uint8_t option, ByteReader value, DhcpReply& reply) {
    switch (option) {
        case message_type: reply.type = DhcpType{value.u8()}; break;
        case subnet_mask: reply.config.netmask = {value.u32()}; break;
        case router: reply.config.gateway = {value.u32()}; break;
        case server_identifier: reply.server = {value.u32()}; break;
        case lease_time: reply.lease_seconds = value.u32(); break;
        case renewal_time: reply.renew_seconds = value.u32(); break;
        case rebinding_time: reply.rebind_seconds = value.u32(); break;
        default: break;
    }
}

}  // namespace

DhcpBytes write_dhcp(const DhcpQuery& query) {
    DhcpBytes message{};
    auto& header = overlay<Header>(Span<uint8_t>(message));
    header.operation = boot_request;
    header.hardware_type = ethernet;
    header.hardware_address_bytes = MacAddress::size();
    header.transaction = query.transaction;
    header.flags = query.in_use ? 0 : reply_by_broadcast;
    header.address_in_use = query.in_use.value;
    header.client = query.client;
    header.cookie = magic_cookie;

    ByteWriter options(Span<uint8_t>(message).subspan(sizeof header), ByteOrder::big);
    const uint8_t type[] = {static_cast<uint8_t>(query.type)};
    write_option(options, message_type, type);
    write_option(options, requested_address, query.offered);
    write_option(options, server_identifier, query.server);
    static constexpr uint8_t wanted[] = {subnet_mask, router, lease_time, renewal_time, rebinding_time};
    if (query.type != DhcpType::decline) write_option(options, parameter_list, wanted);
    options.u8(end);
    return message;
}

Optional<DhcpReply> read_dhcp(Bytes message, uint32_t transaction, const MacAddress& client) {
    if (message.size() < sizeof(Header)) return {};
    const auto& header = overlay<const Header>(message);
    if (header.operation != boot_reply || header.cookie != magic_cookie) return {};
    if (header.transaction != transaction || header.client != client) return {};

    DhcpReply reply;
    reply.config.address = {header.address_offered};
    ByteReader options(message.subspan(sizeof header));
    for (int count = 0; count < options_max && !options.rest().empty(); ++count) {
        const uint8_t option = options.u8();
        if (option == end) break;
        if (option != pad) read_option(option, ByteReader(options.bytes(options.u8()), ByteOrder::big), reply);
    }
    if (!options.ok()) return {};
    return reply;
}

}  // namespace net
