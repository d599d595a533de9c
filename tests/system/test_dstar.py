import re
import subprocess

import pytest

from system.arcade import back_to_prompt
from system.lan import linked_pcs, user_network
from system.pc import Pc
from system.playing import wait_for_movement
from system.responding import expect_response, wait_for_rest
from system.robots import ROBOT, robot_game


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


def test_the_cockpit_obeys_the_keys():
    """A team-mate keeps the robots away, so once both ships have stopped, only a key moves anything."""
    with linked_pcs() as (ada, bob):
        give_addresses(ada, bob)
        for pc in (ada, bob):
            pc.start("dstar team=red")
            pc.send("\r")
        for pc in (ada, bob):
            pc.expect("dstar: 2 players")
        with ada.holding("d"), bob.holding("d"):
            # Meanwhile the news of the meeting goes, and the new ships stop flashing.
            expect_response(ada, ["v"], times=6)
            expect_response(ada, ["q"])
            expect_response(ada, ["s"], times=3)  # Meanwhile the missile is armed.
            for keys in ("spc", "r", "left", "z", "w", "shift a"):
                expect_response(ada, keys.split())


def test_two_486s_find_each_other_and_a_kill_shows_on_both():
    with linked_pcs() as (ada, bob):
        give_addresses(ada, bob)
        ada.start("dstar-robot -auto name=ada")
        bob.start("dstar-robot -auto name=bob")
        for pc in (ada, bob):
            pc.expect("dstar: 2 players")
        bob.expect(ada.expect(r"dstar: \w+ shot down \w+\n")[0])
        bob.tap("esc")
        ada.expect("dstar: 1 players")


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
