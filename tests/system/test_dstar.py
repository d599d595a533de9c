import re
import socket
import subprocess

import numpy
import pytest

from system.arcade import back_to_prompt
from system.lan import linked_pcs, user_network
from system.pc import Pc, wait_until
from system.playing import wait_for_movement
from system.responding import expect_response, look, wait_for_rest
from system.robots import ROBOT, Robot, robot_game


def give_addresses(*pcs):
    """Saves waiting for DHCP."""
    for host, pc in enumerate(pcs, 1):
        pc.run(f"net 192.168.7.{host}")


def test_with_no_card_it_plays_alone(pc):
    pc.start("dstar")
    pc.send("\r")
    wait_for_movement(pc)
    back_to_prompt(pc)
    assert re.search(r"dstar: score \d+", pc.serial())


def count_in(pc, region, colour):
    """How many pixels are mostly that one of red, green and blue."""
    pixels = look(pc, region).astype(int)
    return (pixels[..., colour] - numpy.delete(pixels, colour, axis=2).max(axis=2) > 60).sum()


def test_the_cockpit_obeys_the_keys(pc):
    """With no robots, only a key moves an instrument. The view never rests, since the sun pulls the ship."""
    gauges, lamps, ball = (0, 0.82, 0.33, 1), (0.68, 0.82, 0.85, 1), (0.87, 0.82, 1, 1)
    radar_box, left_gun = (0.41, 0.32, 0.45, 0.36), (0.15, 0.55, 0.4, 0.79)
    green, blue = 1, 2
    pc.start("dstar match robots=off")
    pc.send("\r")
    pc.expect("dstar: match ")
    for key in "vs":
        wait_until(lambda: count_in(pc, radar_box, blue) > 20, "the radar's box")
        with pc.holding(key):
            wait_until(lambda: count_in(pc, radar_box, blue) < 20, f"{key} to hide the radar's box")
    with pc.holding("spc"):
        wait_until(lambda: count_in(pc, left_gun, green) > 30, "the lasers")
    for keys, region in [("z", ball), ("up", ball), ("r", lamps), ("shift a", lamps), ("d", gauges), ("g", gauges)]:
        expect_response(pc, keys.split(), region)


def test_two_486s_play_a_match_to_the_same_standings_and_a_rematch():
    with linked_pcs() as (ada, bob):
        give_addresses(ada, bob)
        ada.start("dstar match kills=1 name=ada")
        bob.start("dstar name=bob")
        for pc in (ada, bob):
            pc.send("\r")
        ada.expect("dstar: bob has arrived")
        bob.expect("dstar: ada has arrived")
        standings = r"dstar: (\w+ wins|A draw)\n(dstar: \d\. \w+: kills \d+, deaths \d+\n){6}"
        # Robots fill the other four seats, and soon make a kill.
        result = bob.expect(standings)[0]
        assert "ada" in result and "bob" in result
        ada.expect(re.escape(result))

        def fire_until_rematch():
            for pc in (ada, bob):
                pc.tap("spc")
            return re.search(r"dstar: match \w+: First to 1,", bob.serial().split(result)[1])

        ada.expect(wait_until(fire_until_rematch, "a rematch")[0])
        bob.tap("esc")
        ada.expect("dstar: bob has left")


def test_a_player_with_another_version_is_named():
    with Robot() as robot, socket.socket(type=socket.SOCK_DGRAM) as old:
        host, port = robot.address.split(":")
        old.settimeout(60)
        old.sendto(b"DS\x01\x01tag!\x00\x01", (host, int(port)))  # JOINING, in version 1.
        robot.expect("127.0.0.1 has an older version, and must upgrade")
        assert old.recv(100).startswith(b"DS\x02\x00")


def test_plain_dstar_pauses_while_alone_and_still_meets_a_second_pc():
    with linked_pcs() as (ada, bob):
        give_addresses(ada, bob)
        ada.start("dstar")
        ada.send("\r")
        ada.expect("dstar: 1 players")
        ada.send("p")
        wait_for_rest(ada)
        bob.start("dstar")
        bob.send("\r")
        bob.expect("dstar: 1 players")  # A paused game does not answer.
        ada.send("p")
        for pc in (ada, bob):
            pc.expect("dstar: 2 players")


def test_a_guest_behind_nat_plays_linux_robots():
    with robot_game(2, "-auto", "game=match", "kills=any") as robots, Pc(flags=user_network()) as pc:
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
    (["ship=barge"], "ship=barge"),
    (["kills=3"], "need game=match"),
])
def test_the_robot_refuses_a_mistake_in_one_line(arguments, complaint):
    result = subprocess.run([ROBOT, "--bind", "127.0.0.1", *arguments], capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert complaint in result.stderr and result.stderr.count("\n") == 1
