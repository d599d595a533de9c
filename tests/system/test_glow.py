"""The glow display on a PC: when it is chosen, and how it shares the card. tests/unit/glow has how it looks."""

import numpy
import pytest

from system.arcade import back_to_prompt
from system.odd_bios import OddBios
from system.pc import FAST_PC, FLOPPY, ISO, KERNEL, PCI_486, PCI_CIRRUS, wait_until
from system.pixels import DAC_ERROR
from system.playing import lit, play_invaders, wait_for_movement

SET_MODE = 0x4F02
SET_DISPLAY_START = 0x4F07
CURSOR_PIXELS = 8 * 16


def glows(image):
    return image.size == (800, 600) and image.getcolors(256) is None


def test_a_bare_qemu_glows_and_plays(boot):
    pc = boot(ISO, ())
    facts = pc.run("sysinfo")
    assert "glow (auto)" in facts and "two pages" in facts
    pc.run("display glow")  # Or a busy host could make it fall back.
    play_invaders(pc)
    pc.start("demo asteroids")
    pc.wait_for_screen(glows, "a picture in true colour")


@pytest.mark.parametrize("image, machine, flags, reason", [
    (FLOPPY, PCI_486, [], "glow needs 11 MB of memory"),
    (FLOPPY, PCI_CIRRUS, ["-m", "32"], "glow needs a card with a linear 32-bit mode"),
    (KERNEL, FAST_PC, ["-append", "vga"], "plain VGA was asked for at boot"),
], ids=["4 MB", "no such mode", "plain VGA"])
def test_a_machine_that_cannot_glow_says_why(boot, image, machine, flags, reason):
    pc = boot(image, machine, flags)
    assert f"plain (auto): {reason}" in pc.run("sysinfo")
    assert f"display: {reason}" in pc.run("display glow")


def test_the_memory_that_it_asks_for_is_enough(boot):
    pc = boot(FLOPPY, [*FAST_PC, "-m", "11"])
    assert "glow (chosen)" in pc.run("display glow")
    play_invaders(pc)


def test_a_slow_cpu_starts_plain_but_may_insist(boot):
    pc = boot(FLOPPY, FAST_PC, ["-icount", "shift=4"])  # 62 million instructions a second.
    assert "plain (auto): the CPU is too slow" in pc.run("display")
    assert "glow (chosen)" in pc.run("display glow")


def test_the_console_is_the_same_on_both_displays_and_after_a_game(boot):
    def helped():
        pc.run("clear")
        pc.run("help")
        pc.run("")
        return pc.wait_for_screen(lambda image: lit(image, top=0.75))

    def same(image):
        wrong = numpy.abs(numpy.asarray(image, dtype=int) - numpy.asarray(plain, dtype=int)) > DAC_ERROR
        return wrong.any(axis=2).sum() <= CURSOR_PIXELS

    pc = boot(FLOPPY, FAST_PC)
    pc.run("display plain")
    plain = helped()
    for choice in ("glow", "plain", "glow"):
        pc.run(f"display {choice}")
        pc.start("demo battlezone")
        wait_for_movement(pc)
        back_to_prompt(pc)
        helped()
        pc.wait_for_screen(same, "the same console")


def test_each_picture_is_shown_by_turning_to_the_other_page(boot, tmp_path):
    def rows():
        return [call.dx for call in bios.calls("V") if call.ax == SET_DISPLAY_START][before:]

    bios, before = OddBios(tmp_path), 0
    pc = boot(FLOPPY, FAST_PC, bios.flags)
    pc.run("display glow")
    before = len(rows())
    pc.start("demo asteroids")
    wait_until(lambda: len(rows()) >= 20, "twenty pictures")
    assert rows()[:20] == [600, 0] * 10


def test_a_card_that_cannot_turn_pages_glows_on_one(boot, tmp_path):
    pc = boot(FLOPPY, FAST_PC, OddBios(tmp_path, "NO_PAGES").flags)
    pc.run("display glow")
    assert "one page" in pc.run("sysinfo")
    play_invaders(pc)


def test_a_card_that_refuses_the_mode_stays_plain(boot, tmp_path):
    pc = boot(FLOPPY, FAST_PC, OddBios(tmp_path, "REFUSES_TRUE_COLOUR").flags)
    assert "plain (auto): the card refused" in pc.run("display")
    play_invaders(pc)


def test_a_slow_card_falls_back_in_the_middle_of_a_game(boot, tmp_path):
    bios = OddBios(tmp_path, "SLOW_PAGES")
    pc = boot(FLOPPY, FAST_PC, bios.flags)
    assert "glow (auto)" in pc.run("display")
    before = len(bios.calls("V"))
    pc.start("demo asteroids")
    wait_until(lambda: any(call.ax == SET_MODE for call in bios.calls("V")[before:]), "another video mode")
    pc.wait_for_screen(lambda image: lit(image) and not glows(image), "a plain picture")
    wait_for_movement(pc)
    back_to_prompt(pc)
    assert "could not keep 33 frames a second" in pc.run("sysinfo")
    pc.wait_for_screen(lambda image: lit(image) > 5000, "the console")
