import math
import re

from system.arcade import back_to_prompt, wait_for_title_card
from system.pixels import CYAN, DARK_CYAN, GREEN, MAGENTA, WHITE, YELLOW, amount, middle, where

CENTRE = (350, 250, 450, 350)
FIRST_DIGIT = (24, 18, 41, 43)
SPARES = (0, 0, 300, 100)
BELOW_THE_SCORES = (0, 100, 800, 600)
GAMES_MAX = 10  # A rock may get the ship before a key has had its effect, and then another game is played.


def ship(image, box=None):
    return middle(where(image, CYAN, box))


def begin(pc, options=""):
    """Returns a picture of the ship among the rocks."""
    pc.start(f"asteroids {options}")
    pc.tap("ret")
    pc.expect("asteroids: (wave|the storm)")
    return pc.wait_for_screen(lambda image: ship(image, CENTRE) and amount(image, DARK_CYAN, SPARES)
                              and amount(image, WHITE, BELOW_THE_SCORES) and not amount(image, MAGENTA),
                              "the ship and the rocks")


def play(pc, keys, effect, options=""):
    """Holds the keys in a new game until `effect(start, image)`. Returns the score, or None if a ship was lost."""
    def lost(image):
        return amount(image, DARK_CYAN, SPARES) < 0.8 * amount(start, DARK_CYAN, SPARES)

    start = begin(pc, options)
    with pc.holding(*keys):
        last = pc.wait_for_screen(lambda image: lost(image) or effect(start, image), f"{effect.__name__} by {keys}")
    back_to_prompt(pc)
    return None if lost(last) else int(re.findall(r"asteroids: score (\d+)", pc.serial())[-1])


def turning(start, image):
    before, after = where(start, CYAN, CENTRE), where(image, CYAN, CENTRE)
    return ship(image, CENTRE) and (before & after).sum() < before.sum() / 2


def flying_off(start, image):
    return ship(image) and math.dist(ship(start), ship(image)) > 40


def vanishing(_, image):
    return not ship(image, CENTRE)


def scoring(start, image):
    """Rocks and shots cross the score too, but they only add to its white."""
    before, after = where(start, WHITE, FIRST_DIGIT), where(image, WHITE, FIRST_DIGIT)
    return (before & ~after).sum() > before.sum() / 5


def test_title_card_turning_thrust_and_hyperspace(pc):
    pc.type("asteroids\n")
    wait_for_title_card(pc, CYAN, GREEN, MAGENTA, YELLOW)
    back_to_prompt(pc)
    for key, effect in (("right", turning), ("a", turning), ("up", flying_off), ("down", vanishing)):
        assert any(play(pc, [key], effect) is not None for _ in range(GAMES_MAX)), key


def test_shooting_scores_and_a_storm_has_a_saucer(pc):
    assert any(play(pc, ["spc", "left"], scoring, "wave=3 fire=repeat") for _ in range(GAMES_MAX))
    begin(pc, "storm")
    pc.wait_for_screen(lambda image: amount(image, GREEN) and amount(image, DARK_CYAN, SPARES), "a saucer")
