#pragma once

#include "cabinet/stage.h"

enum class Answer : uint8_t { none, accept, back, replay };

// A still screen after a game. It finishes on Space, Enter, Backspace, R, a button or the stick's up, or after a while.
class QuestionCard : public CabinetScreen {
public:
    QuestionCard() : CabinetScreen(Kind::after_play) {}

    Status on_tap(const Tap& tap) override {
        if (tap.intent() == Intent::accept) answer_ = Answer::accept;
        if (tap.intent() == Intent::back) answer_ = Answer::back;
        if (offers_replay && (tap.presses(Key::r) || tap.presses(Key::stick1_up))) answer_ = Answer::replay;
        return answer_ == Answer::none ? Status::unchanged : Status::finished;
    }
    Status step(const InputState& input) override {
        return left_alone_for(patience_frames, input) ? Status::finished : Status::unchanged;
    }

    Answer answer() const { return answer_; }

    bool offers_replay = false;
    uint32_t patience_frames = frames_in(30);

private:
    Answer answer_ = Answer::none;
};
