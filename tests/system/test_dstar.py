import re
import subprocess

import numpy
import pytest

from system.arcade import back_to_prompt
from system.lan import linked_pcs, user_network
from system.pc import Pc
from system.pixels import ORANGE, bounds
from system.robots import ROBOT, robot_game

RADAR_BOX_CORNER = (336, 195)
SPEED_GAUGE = (96, 540, 256, 550)
FIRST_MISSILE = (240, 575)
AUTOPILOT_LAMP = (556, 537, 656, 553)


def hue(pixel):
    """Which of red, green and blue are bright."""
    return "".join(name for name, level in zip("rgb", pixel) if level > 160)


def count(image, box, wanted):
    bright = numpy.asarray(image.crop(box)) > 160
    return int((bright == [name in wanted for name in "rgb"]).all(axis=2).sum())


def test_with_no_card_the_cockpit_obeys_the_keys(pc):
    def press(keys, condition):
        with pc.holding(*keys):
            pc.wait_for_screen(condition, f"the effect of {keys}")

    pc.start("dstar wave=2")  # Unranked, so that the autopilot needs no second press.
    pc.send("\r")
    pc.wait_for_screen(lambda image: hue(image.getpixel(RADAR_BOX_CORNER)) == "b", "the blue radar box")
    press(["r"], lambda image: hue(image.getpixel(RADAR_BOX_CORNER)) in ("rg", "r"))
    press(["q"], lambda image: hue(image.getpixel(FIRST_MISSILE)) == "r")
    press(["w"], lambda image: hue(image.getpixel(FIRST_MISSILE)) == "")
    press(["d"], lambda image: count(image, SPEED_GAUGE, "gb") == 0)
    # The monolith is green too, but it is not down here.
    press(["spc"], lambda image: count(image, (140, 400, 300, 492), "g") > 30)
    # The planet starts on the left.
    press(["left"], lambda image: count(image, (400, 26, 800, 492), "gb") > 300)
    press(["shift", "a"], lambda image: count(image, AUTOPILOT_LAMP, "g") > 0)
    back_to_prompt(pc)
    assert re.search(r"dstar: score \d+", pc.serial())


def test_two_486s_find_each_other_and_a_kill_shows_on_both():
    with linked_pcs() as (ada, bob):
        ada.run("net 192.168.7.1")  # Saves waiting for DHCP.
        bob.run("net 192.168.7.2")
        ada.start("dstar-robot -auto name=ada")
        bob.start("dstar-robot -auto name=bob")
        for pc in (ada, bob):
            pc.expect("dstar: 2 players")
        bob.expect(ada.expect(r"dstar: \w+ shot down \w+\n")[0])
        bob.tap("esc")
        ada.expect("dstar: 1 players")


def test_plain_dstar_pauses_while_alone_and_still_meets_a_second_pc():
    def paused(image):
        return bounds(image, ORANGE, (200, 230, 600, 231)) and bounds(image, ORANGE, (200, 364, 600, 365))

    with linked_pcs() as (ada, bob):
        ada.start("dstar")
        ada.send("\rp")
        ada.wait_for_screen(paused, "the pause card")
        bob.start("dstar")
        bob.send("\r")
        bob.expect("dstar: 1 players")
        ada.send("p")
        for pc in (ada, bob):
            pc.expect("dstar: 2 players")


def test_a_guest_behind_nat_plays_linux_robots():
    with robot_game(2, "-auto") as robots, Pc(flags=user_network()) as pc:
        pc.wait_for_prompt()
        pc.start("dstar-robot -auto name=guest 10.0.2.2")
        for player in [pc, *robots]:
            player.expect("dstar: 3 players")
            player.expect("guest shot down|shot down guest")
        robots[1].process.terminate()
        assert robots[1].process.wait() == 0
        pc.expect("dstar: 2 players")


@pytest.mark.parametrize("arguments, complaint", [
    (["--port", "70000"], "'70000' is not a port number"),
    (["--name", "\x1b[2J"], "printable"),
    (["--team", "green"], "unknown team 'green'"),
    (["127.0.0.1", "127.0.0.1"], "only one host"),
    (["--fly"], "--fly"),
])
def test_the_robot_refuses_a_mistake_in_one_line(arguments, complaint):
    result = subprocess.run([ROBOT, "--bind", "127.0.0.1", *arguments], capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert complaint in result.stderr and result.stderr.count("\n") == 1
