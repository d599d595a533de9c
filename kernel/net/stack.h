// The whole network stack behind one object. It answers ARP and ping, and passes on datagrams for one UDP port;
// everything else is dropped in silence.
#pragma once

#include "kernel/net/addressing.h"
#include "kernel/net/inbox.h"

namespace net {

class Stack {
public:
    // Work on incoming frames is paid for out of an allowance, so a flood costs a fixed share of the machine.
    // The unit is one byte read or written, which with its checksum takes about a microsecond on a 486SX-25.
    static constexpr int allowance_per_tick = 1800;
    static constexpr int allowance_max = 3 * allowance_per_tick;

    struct Echo {
        IpAddress sender;
        uint32_t label;

        constexpr bool operator==(const Echo&) const = default;
    };

    // May be called again, to change the card or the address. `manual` may have no address.
    void start(Device& device, const Config& manual, Ticks now);
    // `noise` is anything that differs from one machine to the next, such as a fine clock.
    void poll(Ticks now, uint32_t noise);

    const Config& config() const { return interface_.config(); }
    const Addressing& addressing() const { return addressing_; }

    // 0 closes the port.
    void listen(uint16_t port);
    // From the open port. Dropped if it is too long, or there is no address yet or no route.
    void send(Endpoint to, Bytes payload);
    bool has_datagrams() { return !inbox_.empty(); }
    // Valid until the next call.
    Span<const Datagram> receive() { return inbox_.take(); }

    void ping(IpAddress to, uint32_t label, Bytes payload);
    bool ping_answered() const { return ping_answered_; }

private:
    void take_frame(size_t size);
    void take_arp(const Arp& arp);
    void take_dhcp(const Arrival& arrival);
    void take_udp(const Arrival& arrival);
    void take_echo(const Arrival& arrival);
    bool is_from_another_machine(const Packet& packet) const;
    // Into the start of `buffer`. Nothing if its checksum is wrong.
    Optional<Bytes> read_payload(const Arrival& arrival, Span<uint8_t> buffer);

    Interface interface_;
    Addressing addressing_;
    Inbox inbox_;
    uint16_t port_ = 0;
    int allowance_ = 0;  // One frame may overdraw it.
    Echo ping_{};
    bool ping_answered_ = false;
    Array<uint8_t, datagram_bytes_max> scratch_{};
};

}  // namespace net
