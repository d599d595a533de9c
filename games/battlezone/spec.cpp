#include "games/battlezone/battlezone.h"
#include "games/battlezone/title.h"

namespace battlezone {

namespace {

constexpr When with_arrows = option::drive.is(Drive::arrows);
constexpr When with_treads = option::drive.is(Drive::treads);

constexpr Action actions[] = {
    {Act::forward, "forward", {Key::up, Key::w}, Key::stick1_up, Key::none, 0, with_arrows},
    {Act::back, "back", {Key::down, Key::s}, Key::stick1_down, Key::none, 0, with_arrows},
    {Act::left, "turn left", {Key::left, Key::a}, Key::stick1_left, Key::none, 0, with_arrows},
    {Act::right, "turn right", {Key::right, Key::d}, Key::stick1_right, Key::none, 0, with_arrows},
    {Act::left_forward, "left forward", {Key::w}, Key::stick1_up, Key::none, 0, with_treads},
    {Act::left_back, "left back", {Key::s}, Key::stick1_down, Key::none, 0, with_treads},
    {Act::right_forward, "right forward", {Key::up, Key::i}, Key::stick2_up, Key::none, 0, with_treads},
    {Act::right_back, "right back", {Key::down, Key::k}, Key::stick2_down, Key::none, 0, with_treads},
    {Act::fire, "fire", {Key::space}, Key::stick1_a},
};

}  // namespace

Rules rules_from(const Choices& choices) {
    Rules rules;
    rules.lives = choices[option::lives];
    rules.bonus_at = choices[option::bonus];
    rules.missiles_from = choices[option::missiles];
    if (choices[option::skill] == Skill::veteran) rules.head_start = rules.missiles_from;
    if (choices[option::skill] == Skill::ace) {
        rules.head_start = rules.missiles_from + 20000;
        rules.missiles_met = Battle::missiles_before_supertanks;
    }
    rules.point_blank = choices[option::point_blank];
    rules.harmless = choices[option::harmless];
    return rules;
}

constinit const GameSpec spec{
    .name = "battlezone",
    .summary = "Stalk tanks across a wireframe plain",
    .colour = Colour::green,
    .rules_version = 1,
    .actions = actions,
    .options = option::all,
    .start = start<Battlezone>,
    .draw_title = draw_title,
    .draw_emblem = draw_emblem,
};

}  // namespace battlezone
