"""Spacewar, played with real keys on one PC and on two. With no sun, nothing moves until a key is pressed."""

import re

from system.lan import linked_pcs
from system.pc import wait_until
from system.responding import expect_response, look

# For the left player and the right: the gauges beside Classic's square arena, and where the ship starts in it.
GAUGES = ((0, 0, 0.125, 1), (0.875, 0, 1, 1))
SHIPS = ((0.25, 0.67, 0.38, 0.83), (0.62, 0.17, 0.75, 0.33))
LEFT_SHIP_IN_3060 = (0.18, 0.67, 0.32, 0.83)
MIDDLE = (0.47, 0.46, 0.53, 0.54)
OPENING = 5  # More than the changes that the prompt, the title card and a round's first words make.


def enter(pc, command):
    """Passes the title card with Enter."""
    pc.start(command)
    pc.send("\r")


def test_two_players_fly_classic_from_one_keyboard(pc):
    enter(pc, "spacewar duel sun=off stars=off")
    expect_response(pc, ["left"], SHIPS[1], times=OPENING)
    expect_response(pc, ["d"], SHIPS[0])
    for keys in (("s", "spc"), ("w", "up"), ("q", "down")):  # Each uses something up. Q must not quit.
        for key, gauges in zip(keys, GAUGES):
            expect_response(pc, [key], gauges)
    expect_response(pc, ["s"], GAUGES[0])
    assert "spacewar: score" not in pc.serial()
    pc.tap("esc")
    assert re.search(r"^spacewar: score \d+", pc.wait_for_prompt(), re.M)


def test_3060_takes_the_dos_keys(pc):
    enter(pc, "spacewar 3060 solo dos sun=off stars=off asteroids=off")
    expect_response(pc, ["ctrl"], LEFT_SHIP_IN_3060, times=OPENING)
    expect_response(pc, ["insert"], LEFT_SHIP_IN_3060)


def test_3060_has_a_sun_in_colour(pc):
    def mostly_warm():
        middle = look(pc, MIDDLE).astype(int)
        return (middle[..., 0] > middle[..., 2] + 80).mean() > 0.3

    enter(pc, "spacewar 3060 solo")
    wait_until(mostly_warm, "the sun")


def test_two_pcs_find_each_other_and_play_in_step():
    with linked_pcs() as (host, guest):
        enter(host, "spacewar host sun=off")
        enter(guest, "spacewar join")
        for pc in (host, guest):
            pc.expect("spacewar: 2 players")
        expect_response(host, ["spc"], GAUGES[0], watchers=[guest], times=2)  # The first may be the lobby's end.
        expect_response(guest, ["spc"], GAUGES[1], watchers=[host])

        guest.tap("esc")
        host.expect("spacewar: 1 players\nspacewar: the other player left")
        host.tap("esc")
        host.expect(r"spacewar: score \d+.*the other player left")


def test_joining_without_a_card_says_so(pc):
    assert "no network card" in pc.run("spacewar join 10.0.2.2")
