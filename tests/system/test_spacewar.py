"""Spacewar, played with real keys on one PC and on two."""

import re

from PIL import ImageChops

from system.lan import linked_pcs
from system.pixels import CYAN, GREEN, MAGENTA, ORANGE, WHITE, YELLOW, mask

# For the left ship and the right: each gauge's box and colour.
FUEL = (((18, 280, 82, 285), WHITE), ((718, 280, 782, 285), CYAN))
SHOTS = (((10, 330, 90, 380), ORANGE), ((710, 330, 790, 380), ORANGE))
RIGHT_JUMP = ((710, 410, 790, 425), GREEN)
LAMP = 6 * 6
FULL = {**dict.fromkeys(FUEL, 64 * 5), **dict.fromkeys(SHOTS, 32 * LAMP)}
SHIELD = ((12, 26, 172, 31), GREEN)
JUMP_READY = ((130, 6, 172, 22), MAGENTA)
SUN = ((380, 280, 420, 320), YELLOW)
WEDGE = (220, 420, 280, 480)


def count(image, box, colour):
    return sum(mask(image, colour, box).histogram()[1:])


def gauges_full(image):
    return all(count(image, *gauge) == full for gauge, full in FULL.items())


def enter(pc, command):
    """Passes the title card with Enter."""
    pc.start(command)
    pc.wait_for_screen(lambda image: count(image, (0, 0, 800, 100), CYAN) > 300, "the title card")
    pc.tap("ret")


def test_two_players_fly_classic_from_one_keyboard(pc):
    enter(pc, "spacewar duel sun=off stars=off")
    before = pc.wait_for_screen(lambda image: gauges_full(image) and not count(image, WEDGE, YELLOW), "the match")
    assert count(before, WEDGE, WHITE) > 40
    with pc.holding("left"):
        pc.wait_for_screen(lambda image: ImageChops.difference(image, before).crop(WEDGE).getbbox(), "a turn")

    for key, gauge in (("spc", SHOTS[0]), ("s", SHOTS[1]), ("up", FUEL[0]), ("w", FUEL[1])):
        assert count(pc.screenshot(), *gauge) == FULL[gauge]
        with pc.holding(key):
            pc.wait_for_screen(lambda image: count(image, *gauge) < FULL[gauge], f"{key} to use something up")

    assert count(pc.screenshot(), *RIGHT_JUMP) == 7 * LAMP
    pc.tap("q")  # Player 2's hyperspace, which must not quit.
    pc.wait_for_screen(lambda image: count(image, FUEL[1][0], CYAN) and not count(image, *RIGHT_JUMP))
    pc.tap("esc")
    assert re.search(r"^spacewar: score \d+", pc.wait_for_prompt(), re.M)


def test_3060_has_colour_a_sun_and_the_dos_keys(pc):
    enter(pc, "spacewar 3060 solo dos asteroids=off")
    start = pc.wait_for_screen(lambda image: count(image, *SHIELD) == 160 * 5, "the match")
    pc.wait_for_screen(lambda image: count(image, *SUN) > 400, "the sun")
    assert count(start, *JUMP_READY)
    with pc.holding("ctrl"):
        pc.wait_for_screen(lambda image: count(image, (12, 36, 172, 37), YELLOW) < 140, "torpedoes")
    pc.tap("insert")
    pc.wait_for_screen(lambda image: not count(image, *JUMP_READY), "the one jump to be used")


def test_two_pcs_find_each_other_and_play_in_step():
    with linked_pcs() as (host, guest):
        enter(host, "spacewar host sun=off")
        enter(guest, "spacewar join")
        for pc in (host, guest):
            pc.expect("spacewar: 2 players")
            pc.wait_for_screen(gauges_full, "the match")

        for side, pc in enumerate((host, guest)):
            pc.tap("spc")
            for watcher in (host, guest):
                watcher.wait_for_screen(lambda image: count(image, *SHOTS[side]) == 31 * LAMP, "the shot")

        guest.tap("esc")
        host.expect("spacewar: 1 players\nspacewar: the other player left")
        host.tap("esc")
        host.expect(r"spacewar: score 0.*the other player left")


def test_joining_without_a_card_says_so(pc):
    assert "no network card" in pc.run("spacewar join 10.0.2.2")
