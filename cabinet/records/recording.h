// A game as its seed and inputs. docs/formats.md gives the layout.
#pragma once

#include "cabinet/records/input_coder.h"
#include "cabinet/records/input_tokens.h"
#include "kernel/base/error.h"

class Recorder {
public:
    Recorder(Span<uint8_t> buffer, const GameSpec& game, const Setup& setup);

    void add(const Players& players);
    // The recording so far, or nothing if it outgrew the buffer. It is valid until more is added.
    Bytes finish(uint32_t score, uint32_t digest) const;

private:
    InputCoder inputs_;
    uint32_t frames_ = 0;
};

struct Recording {
    // Keeps a view of `bytes`.
    static ErrorOr<Recording> read(Bytes bytes, const GameSpec& game);

    uint8_t format = 0;
    Setup setup{};
    Bytes inputs{};
    uint32_t frames = 0;
    uint32_t score = 0;
    uint32_t digest = 0;
};

class Playback {
public:
    explicit Playback(const Recording& recording);

    // Nothing after the last frame.
    Optional<Players> next();

private:
    uint8_t format_;
    uint32_t frames_left_;
    InputCoder inputs_;
    InputTokens tokens_;
};
