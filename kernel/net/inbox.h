#pragma once

#include "kernel/base/array.h"
#include "kernel/base/endpoint.h"

namespace net {

// Datagrams that wait for the game. One batch fills while the game reads the other.
class Inbox {
public:
    // Datagrams past either limit are dropped unread, which also bounds the work that a game can be given.
    static constexpr size_t datagrams_max = 32;
    static constexpr size_t bytes_max = 8 * 1024;

    bool empty() { return filling().datagrams.empty(); }
    bool has_room_for(size_t size) { return !filling().datagrams.full() && size <= room().size(); }
    // The next payload must be put at its start.
    Span<uint8_t> room() { return Span<uint8_t>(filling().bytes).subspan(filling().bytes_used); }

    void add(const Datagram& datagram) {
        filling().datagrams.push_back(datagram);
        filling().bytes_used += datagram.payload.size();
    }

    // Valid until the next call.
    Span<const Datagram> take() {
        const Batch& filled = filling();
        filling_ = 1 - filling_;
        clear();
        return filled.datagrams;
    }

    void clear() {
        filling().datagrams.clear();
        filling().bytes_used = 0;
    }

private:
    struct Batch {
        FixedVector<Datagram, datagrams_max> datagrams;
        Array<uint8_t, bytes_max> bytes{};
        size_t bytes_used = 0;
    };

    Batch& filling() { return batches_.items[filling_]; }

    Array<Batch, 2> batches_{};
    size_t filling_ = 0;
};

}  // namespace net
