#include "kernel/net/packets.h"

#include "kernel/base/bytes.h"
#include "kernel/base/wire_format.h"
#include "kernel/net/checksum.h"

namespace net {
namespace {

struct EthernetHeader {
    MacAddress target;
    MacAddress sender;
    Big16 type;
};

constexpr uint16_t type_ip = 0x0800;
constexpr uint16_t type_arp = 0x0806;

struct ArpFrame {
    EthernetHeader ethernet;
    Big32 address_types;
    Big16 address_lengths;
    Big16 operation;
    MacAddress sender_mac;
    Big32 sender;
    MacAddress target_mac;
    Big32 target;
    Big32 signature;
};

constexpr uint32_t ethernet_and_ip = 0x0001'0800;
constexpr uint16_t six_and_four_bytes = 0x06'04;

struct IpHeader {
    uint8_t version_and_length;
    uint8_t type_of_service;
    Big16 packet_bytes;
    Big16 identification;
    Big16 fragment;
    uint8_t time_to_live;
    uint8_t protocol;
    Big16 checksum;
    Big32 sender;
    Big32 target;
};

constexpr uint8_t version_4_no_options = 0x45;
constexpr uint16_t dont_fragment = 0x4000;
constexpr uint16_t more_fragments_and_offset = 0x3FFF;
constexpr uint8_t usual_time_to_live = 64;
constexpr uint8_t protocol_icmp = 1;
constexpr uint8_t protocol_udp = 17;

struct UdpHeader {
    Big16 sender_port;
    Big16 target_port;
    Big16 datagram_bytes;
    Big16 checksum;  // Zero means none, so all ones stands in for a true zero.
};

struct EchoHeader {
    Big16 type_and_code;
    Big16 checksum;
    Big32 label;
};

constexpr uint16_t echo_reply = 0x00'00;
constexpr uint16_t echo_request = 0x08'00;

struct PacketFrame {
    EthernetHeader ethernet;
    IpHeader ip;
    union {
        UdpHeader udp;
        EchoHeader echo;
    };
};

static_assert(sizeof(PacketFrame) == payload_offset && sizeof(ArpFrame) == sizeof(FrameHead));
constexpr size_t packet_header_bytes = sizeof(PacketFrame) - sizeof(EthernetHeader);

bool is_group(const MacAddress& mac) { return (mac.items[0] & 1) != 0; }

// UDP's checksum also covers the addresses and protocol, and the length twice.
uint32_t udp_header_sum(const PacketFrame& frame) {
    const uint8_t* addresses = bytes_of(frame.ip.sender).data();
    return sum_of({addresses, 2 * sizeof(Big32) + sizeof(UdpHeader)}) + protocol_udp + frame.udp.datagram_bytes;
}

bool is_whole_packet(const IpHeader& ip, size_t frame_bytes) {
    return ip.version_and_length == version_4_no_options && (ip.fragment & more_fragments_and_offset) == 0 &&
           ip.packet_bytes >= packet_header_bytes && sizeof(EthernetHeader) + ip.packet_bytes <= frame_bytes &&
           checksum(sum_of(bytes_of(ip))) == 0;
}

// Padded with zeros, so that nothing of an earlier frame leaks out.
Span<uint8_t> finish_frame(FrameBuffer& buffer, uint16_t type, size_t size) {
    overlay<EthernetHeader>(Span<uint8_t>(buffer)).type = type;
    if (size < frame_bytes_min) __builtin_memset(buffer.data() + size, 0, frame_bytes_min - size);
    return {buffer.data(), max(size, frame_bytes_min)};
}

}  // namespace

bool Arrival::vouches_for(Bytes payload) const {
    return (packet.kind == Packet::Kind::udp && header_sum == 0) || checksum(header_sum + sum_of(payload)) == 0;
}

Optional<Arp> read_arp(const FrameHead& head) {
    const auto& frame = overlay<const ArpFrame>(Bytes(head));
    if (frame.ethernet.type != type_arp || is_group(frame.sender_mac)) return {};
    if (frame.address_types != ethernet_and_ip || frame.address_lengths != six_and_four_bytes) return {};
    const Arp::Operation operation{uint16_t{frame.operation}};
    if (operation != Arp::Operation::request && operation != Arp::Operation::reply) return {};
    return Arp{operation, frame.sender_mac, {frame.sender}, frame.target_mac, {frame.target}, frame.signature};
}

Optional<Arrival> read_packet(const FrameHead& head, size_t frame_bytes) {
    const auto& frame = overlay<const PacketFrame>(Bytes(head));
    if (frame.ethernet.type != type_ip || is_group(frame.ethernet.sender) || !is_whole_packet(frame.ip, frame_bytes))
        return {};
    const IpAddress sender{frame.ip.sender};
    const IpAddress target{frame.ip.target};
    const size_t payload_bytes = frame.ip.packet_bytes - packet_header_bytes;

    if (frame.ip.protocol == protocol_udp && frame.udp.datagram_bytes == sizeof(UdpHeader) + payload_bytes) {
        const Packet packet{Packet::Kind::udp, {sender, frame.udp.sender_port}, {target, frame.udp.target_port}};
        return Arrival{packet, frame.ethernet.sender, payload_bytes,
                       frame.udp.checksum == 0 ? 0 : udp_header_sum(frame)};
    }
    const uint16_t type = frame.echo.type_and_code;
    if (frame.ip.protocol != protocol_icmp || (type != echo_request && type != echo_reply)) return {};
    const auto kind = type == echo_request ? Packet::Kind::echo_request : Packet::Kind::echo_reply;
    const Packet packet{kind, {sender}, {target}, frame.echo.label};
    return Arrival{packet, frame.ethernet.sender, payload_bytes, sum_of(bytes_of(frame.echo))};
}

Span<uint8_t> write_arp(FrameBuffer& buffer, const Arp& arp) {
    overlay<ArpFrame>(Span<uint8_t>(buffer)) = {.ethernet = {},
                                                .address_types = ethernet_and_ip,
                                                .address_lengths = six_and_four_bytes,
                                                .operation = static_cast<uint16_t>(arp.operation),
                                                .sender_mac = arp.sender_mac,
                                                .sender = arp.sender.value,
                                                .target_mac = arp.target_mac,
                                                .target = arp.target.value,
                                                .signature = arp.signature};
    return finish_frame(buffer, type_arp, sizeof(ArpFrame));
}

Span<uint8_t> write_packet(FrameBuffer& buffer, const Packet& packet, Bytes payload) {
    auto& frame = overlay<PacketFrame>(Span<uint8_t>(buffer));
    const bool udp = packet.kind == Packet::Kind::udp;
    frame.ip = {.version_and_length = version_4_no_options,
                .type_of_service = 0,
                .packet_bytes = packet_header_bytes + payload.size(),
                .identification = 0,  // A packet that is never fragmented needs none (RFC 6864).
                .fragment = dont_fragment,
                .time_to_live = usual_time_to_live,
                .protocol = udp ? protocol_udp : protocol_icmp,
                .checksum = 0,
                .sender = packet.sender.address.value,
                .target = packet.target.address.value};
    frame.ip.checksum = checksum(sum_of(bytes_of(frame.ip)));

    if (udp) {
        frame.udp = {packet.sender.port, packet.target.port, sizeof(UdpHeader) + payload.size(), 0};
        const uint16_t value = checksum(udp_header_sum(frame) + sum_of(payload));
        frame.udp.checksum = value == 0 ? UINT16_MAX : value;
    } else {
        frame.echo = {packet.kind == Packet::Kind::echo_request ? echo_request : echo_reply, 0, packet.echo_label};
        frame.echo.checksum = checksum(sum_of(bytes_of(frame.echo)) + sum_of(payload));
    }
    copy_bytes(Span<uint8_t>(buffer).subspan(payload_offset), payload);
    return finish_frame(buffer, type_ip, payload_offset + payload.size());
}

void address_frame(Span<uint8_t> frame, const MacAddress& sender, const MacAddress& target) {
    auto& header = overlay<EthernetHeader>(frame);
    header.target = target;
    header.sender = sender;
}

}  // namespace net
