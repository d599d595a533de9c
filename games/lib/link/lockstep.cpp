#include "games/lib/link/lockstep.h"

namespace linked {

void Lockstep::steer(const Controls& controls) {
    const uint32_t pressed = pending_.pressed | controls.pressed;
    pending_ = {controls.held | pressed, pressed, controls.axis_x, controls.axis_y};
    if (made_ > played_ + input_delay || made_ - acknowledged_ == window) return;
    ours_[made_++] = pending_;
    pending_ = {};
}

Optional<Moves> Lockstep::next_frame() {
    if (played_ == received_ || played_ == made_) return {};
    return Moves{{ours_[played_], theirs_[played_]}};
}

void Lockstep::record(uint32_t digest) { digests_[++played_] = digest; }

void Lockstep::write(Message& message) const {
    message.received = received_;
    message.played = played_;
    message.digest = digests_[played_];
    message.first = acknowledged_;
    for (uint32_t frame = acknowledged_; frame < made_; ++frame) message.moves.push_back(ours_[frame]);
}

// Late and repeated datagrams tell us nothing new, and so change nothing.
bool Lockstep::read(const Message& message) {
    const bool possible = message.received <= made_ && message.played <= message.received && message.first <= received_;
    if (!possible) return true;
    acknowledged_ = max(acknowledged_, message.received);
    other_played_ = max(other_played_, message.played);
    while (received_ - message.first < message.moves.size() && received_ - played_ < window) {
        theirs_[received_] = message.moves[received_ - message.first];
        ++received_;
    }
    const bool remembered = message.played <= played_ && played_ - message.played < window;
    return !remembered || digests_[message.played] == message.digest;
}

}  // namespace linked
