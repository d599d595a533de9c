// A game that goes wrong as its option says. test_author.py finds the lines by their comments.
#include "games/lib/game_spec.h"
#include "games/lib/trig.h"

namespace lander {

enum class Fault : uint8_t { none, index, negative, loop, busy_loop, division, null };

constexpr Action actions[] = {{0, "thrust", {Key::space}}};
constexpr Option<Fault> fault{"fault",
                              {{"none", Fault::none},
                               {"index", Fault::index},
                               {"negative", Fault::negative},
                               {"loop", Fault::loop},
                               {"busy", Fault::busy_loop},
                               {"division", Fault::division},
                               {"null", Fault::null}},
                              Fault::none,
                              "what goes wrong"};
constexpr const AnyOption* options[] = {&fault};

class Lander final : public Game {
public:
    explicit Lander(const Setup& setup) : fault_(setup.choices[fault]) {}

    void step(const Input& /*input*/, Output& /*output*/) override {
        if (++steps_ > 3) height_ += descend() + 1;  // In step.
    }
    void draw(Canvas& canvas) const override { canvas.fill({steps_ % 700, 100, 20, 20}, Colour::white); }
    Controls bot() override { return {}; }
    uint32_t score() const override { return 0; }
    bool over() const override { return false; }
    uint32_t digest() const override { return height_; }

private:
    // What it does not write of its frame still holds the return addresses of earlier calls.
    [[gnu::noinline]] int descend() {
        volatile int unwritten[200];
        unwritten[0] = go_wrong(steps_);  // In descend.
        return unwritten[0];
    }

    [[gnu::noinline]] int go_wrong(int pad) {
        volatile int unwritten[200];
        unwritten[0] = pads_[pad % 2 + height_ % 2];
        // Two checks so alike that the compiler would make them share a call.
        unwritten[2] = fault_ == Fault::index ? 7 : 0;
        unwritten[3] = fault_ == Fault::negative ? -1 : 0;
        unwritten[1] = pads_[unwritten[2]];                                            // Fault: index.
        unwritten[1] = pads_[unwritten[3]];                                            // Fault: negative.
        if (fault_ == Fault::division) return pad / unwritten[0];                      // Fault: division.
        if (fault_ == Fault::null) return *nowhere_;                                   // Fault: null.
        while (fault_ == Fault::loop) unwritten[1] = pad;                              // Fault: loop.
        while (fault_ == Fault::busy_loop) unwritten[1] = sine(unwritten[1]).round();  // Fault: busy.
        return 0;
    }

    Fault fault_;
    int steps_ = 0;
    int height_ = 0;
    Array<int, 5> pads_{};
    const int* nowhere_ = nullptr;
};

extern const GameSpec spec;
constinit const GameSpec spec{
    .name = "lander",
    .summary = "Crashes",
    .colour = Colour::white,
    .rules_version = 1,
    .actions = actions,
    .options = options,
    .start = start<Lander>,
};

}  // namespace lander
