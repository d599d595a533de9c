#include "kernel/input/terminal_decoder.h"

#include "kernel/base/code_page.h"
#include "kernel/input/keymap.h"

namespace {

constexpr uint8_t escape = 0x1B;
constexpr uint8_t rub_out = 0x7F;
constexpr uint8_t first_final_byte = '@';  // ECMA-48: lower bytes in a sequence are its parameters.
constexpr uint8_t number_max = 99;

Key key_of_sequence(uint8_t final_byte, uint8_t number) {
    // VT220 keys end in a tilde. rxvt numbers Home and End 7 and 8.
    static constexpr Array<Key, 9> numbered{Key::none,    Key::home,      Key::insert, Key::del, Key::end,
                                            Key::page_up, Key::page_down, Key::home,   Key::end};
    switch (final_byte) {
        case 'A': return Key::up;
        case 'B': return Key::down;
        case 'C': return Key::right;
        case 'D': return Key::left;
        case 'H': return Key::home;
        case 'F': return Key::end;
        case '~': return number < numbered.size() ? numbered[number] : Key::none;
        default: return Key::none;
    }
}

Typed key_of_byte(uint8_t byte) {
    if (byte == '\r' || byte == '\n') return {Key::enter};
    if (byte == '\b' || byte == rub_out) return {Key::backspace};
    if (byte == '\t') return {Key::tab};
    if (byte > rub_out) return {Key::none, unknown_character};
    const auto keymaps = all_keymaps();
    const Keymap& us = keymaps[0];
    const char character = static_cast<char>(byte);
    if (is_printable(character)) return {us.key_for(character), character};
    const char letter = static_cast<char>(byte - 1 + 'a');
    return letter >= 'a' && letter <= 'z' ? Typed{us.key_for(letter), 0, letter} : Typed{};
}

}  // namespace

void TerminalDecoder::feed(uint8_t byte) {
    if (state_ == State::after_escape && (byte == '[' || byte == 'O')) {
        state_ = State::in_sequence;
        number_ = 0;
        number_ended_ = false;
    } else if (state_ == State::after_escape && byte == '_') {
        state_ = State::in_request;
        request_.clear();
        request_fits_ = true;
    } else if (state_ == State::in_request || state_ == State::ending_request) {
        feed_request(byte);
    } else if (state_ == State::in_sequence && is_printable(static_cast<char>(byte))) {
        feed_sequence(byte);
    } else {
        fall_quiet();
        feed_plain(byte);
    }
    previous_ = byte;
}

void TerminalDecoder::fall_quiet() {
    if (state_ == State::after_escape) keys_.try_push({Key::escape});
    state_ = State::plain;
}

void TerminalDecoder::feed_plain(uint8_t byte) {
    if (byte == escape) state_ = State::after_escape;
    const bool second_half = (byte == '\n' && previous_ == '\r') || (continues_utf8(byte) && previous_ > rub_out);
    const Typed typed = key_of_byte(byte);
    if (!second_half && typed != Typed{}) keys_.try_push(typed);
}

void TerminalDecoder::feed_request(uint8_t byte) {
    if (state_ == State::ending_request) state_ = byte == '\\' && request_fits_ ? State::after_request : State::plain;
    else if (byte == escape) state_ = State::ending_request;
    else request_fits_ = request_.try_push_back(static_cast<char>(byte));
}

void TerminalDecoder::feed_sequence(uint8_t byte) {
    if (byte == '[' && previous_ == '[') return;  // The Linux console's function keys have a second bracket.
    if (byte < first_final_byte) {
        number_ended_ = number_ended_ || !is_digit(static_cast<char>(byte));
        if (!number_ended_) number_ = min(number_ * 10 + (byte - '0'), number_max);
        return;
    }
    state_ = State::plain;
    const Key key = key_of_sequence(byte, number_);
    if (key != Key::none) keys_.try_push({key});
}
