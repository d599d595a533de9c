"""The floppy in DOSBox, whose BIOS, chips and video cards owe nothing to QEMU's or Bochs's."""

import re

import pytest

from system.arcade import back_to_prompt
from system.disks import assert_sound
from system.dosbox import start_dosbox
from system.pixels import GREEN, bounds
from system.playing import play_invaders, start_invaders, steer_left, wait_for_cannon, wait_for_movement

SCORE_AREA = (0, 0, 200, 32)


@pytest.mark.parametrize("machine, video, size", [
    ("svga_s3", "VBE 2.0, 800x600x256, linear", (800, 600)),
    ("vesa_oldvbe", "VBE 1.2, 800x600x256, 64K window", (800, 600)),
    ("svga_et4000", "Tseng ET4000, 800x600x256", (800, 600)),
    ("vgaonly", "VGA, 640x480x16", (640, 480)),
], ids=["svga_s3", "vesa_oldvbe", "svga_et4000", "vgaonly"])
def test_a_game_is_played_and_its_score_saved(boot, floppy, machine, video, size):
    with start_dosbox(floppy, machine) as pc:
        pc.wait_for_prompt()
        assert video in pc.run("sysinfo")
        pc.wait_for_screen(lambda image: image.size == size and bounds(image, GREEN), "the prompt's colour")
        start_invaders(pc)
        wait_for_cannon(pc)
        wait_for_movement(pc)  # The first picture may still have the title card's top.
        nought = pc.screenshot().crop(SCORE_AREA)
        pc.wait_for_screen(lambda image: pc.tap("spc") or image.crop(SCORE_AREA) != nought, "a hit")
        steer_left(pc)
        back_to_prompt(pc)
        score = re.search(r"invaders: score (\d+)", pc.serial())[1]
    assert int(score) > 0
    assert_sound(floppy)
    assert re.search(rf"(?m)^ *1\b.* {score}\b", boot(floppy).run("scores invaders"))


@pytest.mark.parametrize("machine", ["svga_et3000", "svga_paradise"])
def test_other_cards_without_a_vesa_bios_are_not_taken_for_an_et4000(floppy, machine):
    with start_dosbox(floppy, machine) as pc:
        pc.wait_for_prompt()
        assert "VGA, 640x480x16" in pc.run("sysinfo")
        play_invaders(pc)


def test_an_ega_card_says_that_it_will_not_do(floppy):
    with start_dosbox(floppy, "ega") as pc:
        assert "needs a VGA card" in pc.wait_for_prompt()
        assert "no VGA card" in pc.run("sysinfo")
        assert pc.screenshot().size == (640, 350), "it is no longer in text mode"
