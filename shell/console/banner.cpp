#include "shell/console/banner.h"

#include "games/catalogue.h"
#include "kernel/base/code_page.h"
#include "shell/console/console.h"
#include "version.h"

namespace {

constexpr int content_width = 72;
constexpr Colour frame_colour = Colour::dark_green;

// The shading trails each stroke like the afterglow of a beam.
constexpr Array<char, content_width> logo[] = {
    in_code_page(u"██████▄  ██▒░ ██▒░▄█████▄  ▄██████▒░██████▄  ██▒░ ██▒░▄█████▄  ██████▄  "),
    in_code_page(u"██▒░ ██▒░██▒░ ██▒░██▒░ ██▒░██▒░     ██▒░ ██▒░██▒░ ██▒░██▒░ ██▒░██▒░ ██▒░"),
    in_code_page(u"██████▀  ███████▒░██▒░ ██▒░▀█████▄  ██████▀  ███████▒░██▒░ ██▒░██████▀  "),
    in_code_page(u"██▒░     ██▒░ ██▒░██▒░ ██▒░     ██▒░██▒░     ██▒░ ██▒░██▒░ ██▒░██▒░▀█▄  "),
    in_code_page(u"██▒░     ██▒░ ██▒░▀█████▀  ██████▀  ██▒░     ██▒░ ██▒░▀█████▀  ██▒░ ██▒░"),
};

// The left end, the middle and the right end of a row of the frame.
using Rule = Array<char, 3>;
constexpr Rule top = in_code_page(u"╔═╗");
constexpr Rule sides = in_code_page(u"║ ║");
constexpr Rule divider = in_code_page(u"╟─╢");
constexpr Rule bottom = in_code_page(u"╚═╝");

void draw(char character, Colour colour = frame_colour) { console::decorate({&character, 1}, colour); }

void draw_up_to(int column, char character) {
    while (console::column() < column) draw(character);
}

void begin_row(const Rule& rule = sides) {
    draw(rule[0]);
    draw_up_to((console::columns() - content_width) / 2, rule[1]);
}

void end_row(const Rule& rule = sides) {
    draw_up_to(console::columns() - 1, rule[1]);
    draw(rule[2]);
}

void draw_rule(const Rule& rule) {
    begin_row(rule);
    end_row(rule);
    draw('\n');
}

void end_text_row() {
    end_row();
    console::write_line();
}

void draw_logo() {
    for (const auto& row : logo) {
        begin_row();
        const Colour beam = dimmed(Colour::green, static_cast<int>(&row - logo) / 2);
        for (const char cell : row)
            draw(cell, cell == from_unicode(U'▒') || cell == from_unicode(U'░') ? Colour::dark_green : beam);
        end_row();
        draw('\n');
    }
}

}  // namespace

void print_banner() {
    draw_rule(top);
    draw_rule(sides);
    draw_logo();
    draw_rule(sides);
    begin_row();
    console::write(format("Phosphor {}", phosphor_version), Colour::green);
    console::write(": an arcade on one floppy");
    end_text_row();
    draw_rule(divider);
    for (const GameSpec* game : all_games()) {
        begin_row();
        console::write(format("{:<11} ", game->name), game->colour);
        console::write(game->summary);
        end_text_row();
    }
    draw_rule(divider);
    begin_row();
    console::write("Type a game's name to play it, ");
    console::write("menu", Colour::white);
    console::write(" to browse, or ");
    console::write("help", Colour::white);
    console::write(" for the rest.");
    end_text_row();
    draw_rule(bottom);
    console::write_line();
}
