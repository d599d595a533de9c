#include "cabinet/records/last_game.h"

#include "cabinet/records/saves.h"

namespace last_game {
namespace {

uint8_t buffer[saves::replay_bytes_max];
const GameSpec* last_spec = nullptr;
constinit Bytes last_recording;

}  // namespace

Recorder begin(const Match& match) {
    if (match.shared()) return {{}, match.spec(), match.setup()};
    last_spec = &match.spec();
    last_recording = {};
    return {buffer, match.spec(), match.setup()};
}

Bytes finish(const Recorder& recorder, const Match& match) {
    last_recording = recorder.finish(match.game().score(), match.game().digest());
    return last_recording;
}

const GameSpec* spec() { return last_spec; }

Bytes recording() { return last_recording; }

}  // namespace last_game
