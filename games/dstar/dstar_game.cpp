#include "games/dstar/dstar_game.h"

#include "kernel/base/format.h"

namespace dstar {

constexpr int points_a_player = 100;

DstarGame::DstarGame(const Setup& setup, uint16_t peer_port)
    : networked_(setup.has_network && setup.choices[option::mode] == Mode::lan),
      manned_(is_manned(setup.choices)),
      solo_(setup),
      shared_(setup, peer_port) {
    if (networked_ && !manned_) shared_.launch();
}

void DstarGame::step(const Input& input, Output& output) {
    if (!has_company()) solo_.step(input.players[0], output);
    if (!networked_) return;
    shared_.step(input, output);
    if (manned_ && !over()) follow_company();
}

void DstarGame::follow_company() {
    if (frames_to_return_ > 0) --frames_to_return_;
    if ((lan().players() > 1) == shared_.flying()) return;
    if (shared_.flying()) {
        shared_.ground();
        solo_.tell("Alone again: get ready for robots");
        frames_to_return_ = return_frames;
    } else {
        shared_.launch();
        const uint32_t points = solo_.campaign().score();
        shared_.tell(points == 0 ? "Another pilot is here" : format("Another pilot! Your {} is kept", points).view());
    }
}

void DstarGame::draw(Canvas& canvas) const {
    if (shared_.flying()) shared_.draw(canvas);
    else solo_.draw(canvas, networked_ ? &lan().session() : nullptr);
}

uint32_t DstarGame::score() const {
    return solo_.campaign().score() + points_a_player * lan().session().me().score.kills;
}

void DstarGame::leave(Output& output) {
    if (networked_) shared_.leave(output);
}

}  // namespace dstar
