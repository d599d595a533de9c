"""Turns, parties and the kiosk with the real games. tests/unit/cabinet has the detail."""

import re
from contextlib import suppress

from system.arcade import FLYING_CLOCK, back_to_prompt
from system.disks import put_file
from system.pc import PROMPT, wait_until
from system.pixels import YELLOW, bounds
from system.save_format import twins


def hits(pc, keys, pattern):
    """Keeps pressing keys until COM1 says this."""
    seen = len(pc.serial())
    return wait_until(lambda: pc.send(keys) or re.search(pattern, pc.serial()[seen:]), pattern)


def wait_for_choice(pc, top, bottom):
    """A list's selected row is outlined in yellow."""
    def outlined(image):
        box = bounds(image, YELLOW, (0, top, 800, bottom))
        return box and box[2] - box[0] == 600

    pc.wait_for_screen(outlined, "a row to be chosen")


def test_two_players_of_invaders_each_get_a_score_and_the_best_replays(boot, floppy):
    pc = boot(floppy, in_place=True, flags=FLYING_CLOCK)
    pc.start("invaders players=2 --seed 1")

    def both_scored():
        pc.send("\r ")
        with suppress(AssertionError):  # A save may be half written.
            return len(twins(floppy)[0].get(b"scores.invaders", b"")) >= 2 * 9

    wait_until(both_scored, "two scores")
    back_to_prompt(pc)
    assert "(player 1)" in pc.serial() and "(player 2)" in pc.serial()
    assert "replayed to state" in pc.run("replay invaders")


def test_a_party_outlasts_a_power_cut_and_has_a_winner(boot, floppy):
    pc = boot(floppy, in_place=True)
    pc.start("party ada bob")
    pc.send("\x1b[A\r" + "\x1b[B\x1b[D" + "\x1b[B\x1b[C" + "\x1b[A" * 3 + "\r")  # Only Invaders.
    wait_for_choice(pc, 345, 395)
    hits(pc, "\r", "invaders: wave 1")
    pc.send("\x03")
    pc.expect(r"invaders: score \d+.* \(ada\)")
    pc.cut_power()

    pc = boot(floppy, in_place=True)
    pc.start("party")
    pc.send("\r")
    wait_for_choice(pc, 345, 395)
    pc.send("\x1b[B\r")  # Bob skips.
    assert hits(pc, "\r", r"party: won by (\w+), with (\d) points").groups() == ("ada", "2")
    back_to_prompt(pc)
    assert b"party" not in twins(floppy)[0]


def test_a_kiosk_in_startup_txt_never_shows_the_prompt_unless_esc_is_held_at_boot(power_on, floppy):
    put_file(floppy, "STARTUP.TXT", b"kiosk\r\n")
    pc = power_on(floppy, in_place=True)
    pc.expect("line 1: kiosk")
    hits(pc, "\x03\x03q\x03k\r\r", "invaders: score")
    assert PROMPT not in pc.serial()
    pc.cut_power()

    pc = power_on(floppy)
    hits(pc, "\x03", "STARTUP.TXT was skipped")
    pc.wait_for_prompt()
