#include "games/lib/link/linked_game.h"

#include "games/lib/vector/stroke_font.h"
#include "kernel/base/format.h"

namespace linked {
namespace {

constexpr int stall_frames = frames_in(0.5);  // Before a wait is worth mentioning.

// What to type on the other machine.
StringView word_for(const GameSpec& spec, bool guest) {
    const uint32_t values = guest ? spec.guest.values : spec.networked.values & ~spec.guest.values;
    size_t index = 0;
    while ((values >> index & 1) == 0) ++index;
    return spec.guest.option->values[index].word;
}

}  // namespace

LinkedGame::LinkedGame(const GameSpec& spec, Start start_game, GameMemory& memory, const Setup& setup)
    : spec_(spec), start_game_(start_game), memory_(memory), setup_(setup), connection_(spec, setup) {
    ASSERT(spec.udp_port != 0);
    ASSERT(spec.guest.option != nullptr && spec.guest.option == spec.networked.option && spec.guest.option->personal);
    setup_.own_player = connection_.own_player();
    game_ = start_game(memory, setup_);
}

void LinkedGame::step(const Input& input, Output& output) {
    if (over()) return;
    const bool was_paired = connection_.paired();
    connection_.receive(input, output);
    if (connection_.paired() && !was_paired && !connection_.hosting()) restart_as_host_chose();
    game_shows_names_ = game_->take_names(connection_.names());
    connection_.transmit(output, play_next_frame(input, output));
    // Until then the other side may still need our last moves.
    if (game_->over() && connection_.lockstep().other_caught_up()) connection_.end(Ending::left, output);
    if (over() && !game_->over()) output.report(outcome());
}

void LinkedGame::restart_as_host_chose() {
    setup_.seed = connection_.seed();
    for (const AnyOption* option : spec_.options)
        if (!option->personal) setup_.choices.set_index(*option, connection_.choices().index(*option));
    game_ = start_game_(memory_, setup_);
}

bool LinkedGame::play_next_frame(const Input& input, Output& output) {
    if (!connection_.paired() || over() || game_->over()) return false;
    Lockstep& lockstep = connection_.lockstep();
    lockstep.steer(connection_.wire().carried(input.either_player()));
    if (frames_to_start_ > 0) {
        --frames_to_start_;
        return false;
    }
    Optional<Moves> moves = lockstep.next_frame();
    if (!moves) return false;
    if (!connection_.hosting()) exchange_values((*moves)[0], (*moves)[1]);
    game_->step({.players = *moves}, output);
    lockstep.record(game_->digest());
    return true;
}

void LinkedGame::draw(Canvas& canvas) const {
    if (!connection_.paired()) return draw_lobby(canvas);
    game_->draw(canvas);
    if (!game_shows_names_) draw_names(canvas);
    if (frames_to_start_ > 0)
        stroke_text(canvas, "get ready", {Canvas::centre.x, 120}, {36, Colour::yellow, Align::centre});
    else if (connection_.frames_waited() > stall_frames && !over())
        canvas.text("Waiting for the other machine", {Canvas::centre.x, Canvas::height - 60}, Colour::red, 1,
                    Align::centre);
}

[[gnu::cold]] void LinkedGame::draw_lobby(Canvas& canvas) const {
    if (over()) return;
    const auto line = [&](int row, StringView text, Colour colour) {
        canvas.text(text, {Canvas::centre.x, Canvas::centre.y + row * 28}, colour, 1, Align::centre);
    };
    const bool hosting = connection_.hosting();
    if (spec_.draw_lobby != nullptr) spec_.draw_lobby(canvas);
    stroke_text(canvas, hosting ? "waiting for a player" : "looking for a host",
                {Canvas::centre.x, Canvas::centre.y - 70}, {24, Colour::yellow, Align::centre});
    const StringView advice = hosting ? "On the other machine, type: {} {} {}" : "On the other machine, type: {} {}";
    if (!connection_.address()) line(0, "Getting an address", Colour::grey);
    else if (!hosting && connection_.sought())
        line(0, format("Calling {}", to_text(connection_.sought())), Colour::white);
    else line(0, format(advice, spec_.name, word_for(spec_, hosting), to_text(connection_.address())), Colour::white);
    if (connection_.refusal()) line(1, describe(*connection_.refusal()), Colour::red);
    line(3, "Esc quits", Colour::dark_cyan);
}

// In the bottom corners, the host's on the left.
void LinkedGame::draw_names(Canvas& canvas) const {
    constexpr int margin = 8, top = Canvas::height - 24;
    const int height = canvas.text_height(1);
    for (int player = 0; player < players_max; ++player) {
        const PlayerName& name = connection_.names()[player];
        const int width = static_cast<int>(name.size()) * height * Font::width / Font::height;
        const int left = player == 0 ? margin : Canvas::width - margin - width;
        canvas.fill({left, top, width, height}, Colour::black);  // The game may have anything there.
        canvas.text(name, {left, top}, Colour::grey);
    }
}

StringView LinkedGame::outcome() const {
    const Optional<Ending> ending = connection_.ending();
    return !ending || (game_->over() && *ending != Ending::desync) ? game_->outcome() : describe(*ending);
}

StringView LinkedGame::player_name(int player) const {
    const StringView name = connection_.names()[player];
    return name.empty() ? game_->player_name(player) : name;
}

void LinkedGame::leave(Output& output) {
    game_->leave(output);
    connection_.say_goodbye(Ending::left, output);
}

}  // namespace linked
