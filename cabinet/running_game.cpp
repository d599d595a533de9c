#include "cabinet/running_game.h"

#include "cabinet/devices/network.h"
#include "cabinet/devices/sound.h"
#include "cabinet/records/records.h"
#include "kernel/base/format.h"
#include "kernel/platform.h"

namespace {

constinit GameMemory game_memory{};
size_t bytes_in_use;  // Not GameMemory::first, since a linked game builds its game there again.

uint32_t best_score(const GameSpec& spec, const Choices& choices) {
    const ScoreTable table = records::scores(Edition::of(spec, choices));
    return is_ranked(spec, choices) && !table.entries().empty() ? table.entries()[0].score : 0;
}

}  // namespace

RunningGame::RunningGame(Stage& stage, const GameSpec& spec, const Setup& setup)
    : stage_(stage), spec_(spec), setup_(setup), first_byte_(bytes_in_use) {
    setup_.has_network = setup.has_network && spec.networked.holds(setup.choices) && network::start();
    setup_.best_score = best_score(spec, setup.choices);
    if (online()) network::open(spec.udp_port);
    sticks::centre_pointer();
    start();
}

void RunningGame::start() {
    game_memory.first = first_byte_;
    game_ = spec_.start(game_memory, setup_);
    constexpr size_t alignment = alignof(GameMemory);
    memory_ = Span(game_memory.bytes).subspan(first_byte_, (game_memory.size + alignment - 1) / alignment * alignment);
    bytes_in_use = first_byte_ + memory_.size();
    if (names_) game_->take_names(*names_);
}

void RunningGame::restart() {
    sound::silence();
    stage_.blank();
    start();
}

void RunningGame::give_names(const PlayerNames& names) {
    names_ = names;
    game_->take_names(names);
}

Span<uint8_t> RunningGame::spare_memory() const {
    return Span(game_memory.bytes).subspan(first_byte_ + memory_.size());
}

RunningGame::~RunningGame() {
    game_->leave(*this);
    bytes_in_use = first_byte_;
    if (online()) network::close();
    sound::silence();
    stage_.blank();  // The canvas still points at sprites in the game's memory.
}

void RunningGame::step(const Players& players) {
    Input input{players};
    if (online()) {
        input.datagrams = network::receive();
        input.link = network::link();
    }
    game_->step(input, *this);
    sound::end_step();
}

void RunningGame::draw(Canvas& canvas) const {
    game_->draw(canvas);
    canvas.clip(Canvas::area);
}

void RunningGame::play(const Cue& cue) {
    if (!quiet) sound::play(cue);
}

void RunningGame::sustain(const Cue& cue, int pitch_percent) {
    if (!quiet) sound::sustain(cue, pitch_percent);
}

void RunningGame::send(Endpoint to, Bytes payload) {
    if (online()) network::send(to, payload);
}

void RunningGame::report(StringView line) {
    if (quiet) return;
    auto text = format("{}: {}", spec_.name, line);
    for (char& character : text)
        if (!is_printable(character)) character = '?';
    platform::write_log(text);
    platform::write_log("\r\n");
}
