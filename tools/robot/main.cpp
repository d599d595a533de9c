// dstar-robot for Linux: the kernel's own game, stepped by the host's clock, with a socket and no picture.
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "games/dstar/game.h"
#include "kernel/base/format.h"
#include "tools/robot/arguments.h"
#include "tools/robot/udp_socket.h"

namespace {

volatile std::sig_atomic_t stopping = 0;

class SocketOutput final : public Output {
public:
    explicit SocketOutput(UdpSocket& socket) : socket_(socket) {}

    void play(const Cue& /*cue*/) override {}
    void sustain(const Cue& /*cue*/, int /*pitch_percent*/) override {}
    void send(Endpoint to, Bytes payload) override { socket_.send(to, payload); }
    void report(StringView line) override {
        printf("dstar: %.*s\n", static_cast<int>(line.size()), line.data());
        fflush(stdout);
    }

private:
    UdpSocket& socket_;
};

// Only one program on a host can have the game's port. The others are reached on ports of their own.
void bind_socket(UdpSocket& socket, const Arguments& arguments) {
    const IpAddress address = arguments.local_address;
    const uint16_t port = arguments.local_port.value_or(dstar::game_port);
    if (socket.bind({address, port}) || (!arguments.local_port && socket.bind({address, 0}))) return;
    fail(format("cannot use {}:{}: {}", to_text(address), port, strerror(errno)));
}

void play(Game& game, UdpSocket& socket, Output& output) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds frame{frame_milliseconds};
    // Like the kernel, it makes up for a short delay but not for a long stall.
    constexpr auto delay_max = 8 * frame;
    for (auto due = Clock::now(); !stopping; due = std::max(due + frame, Clock::now() - delay_max)) {
        std::this_thread::sleep_until(due);
        game.step({.link = socket.link(), .datagrams = socket.receive(dstar::Session::datagrams_max)}, output);
    }
    game.leave(output);
}

}  // namespace

void assertion_failed(const char* file, int line) {
    fprintf(stderr, "dstar-robot: assertion failed at %s:%d\n", file, line);
    abort();
}

int main(int count, char** words) {
    Arguments arguments = parse_arguments(count, words);
    if (getentropy(&arguments.setup.seed, sizeof arguments.setup.seed) != 0) fail(strerror(errno));
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stopping = 1; });

    UdpSocket socket;
    bind_socket(socket, arguments);
    SocketOutput output(socket);
    output.report(format("listening on {}:{}", to_text(socket.local().address), socket.local().port));
    dstar::Dstar game(arguments.setup, arguments.peer_port);
    play(game, socket, output);
    output.report(format("score {}", game.score()));
}
