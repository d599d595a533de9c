"""SAVE.DAT on an emulated floppy: power cuts, swaps and disks that must be left alone."""

import gzip
import re
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

from system.arcade import FLYING_CLOCK, score_in_invaders, sign, wait_for_initials
from system.disks import assert_sound, get_file, put_file
from system.pc import FAST_PC, FLOPPY, ISA_486, KERNEL, PCI_486, wait_until
from system.save_format import (REPLAY_SLOT_BYTES, SLOT_BYTES, binding, coded_inputs, listing, put_save, recording,
                                scores, slot, twins)

FIRING = [(0, 0), (4, 0), (4, 4)]  # Held and pressed: fire is Invaders' third action.


def insert(pc, image):
    assert pc.monitor(f"change floppy0 {image} raw read-write") == ""


def test_a_save_made_from_the_manual_is_loaded_and_outlives_the_next_save(boot, floppy):
    replay = recording(b"invaders", 0, [0, 0], b"\x42\x3f", frames=64, score=4_000_000)
    records = {
        b"scores.invaders": scores((b"ADA", 4_000_000), (b"B. ", 120)),
        b"scores.dstar": scores((b"R2-", 7)),
        b"scores.pong": scores((b"NEW", 11)),
        b"replay.invaders": listing(replay, 4_000_000, replay_slot=1),
        b"keys.invaders": binding(b"fire", 0x21, 0x9D, 0x87, 0x80),
        b"keys.spacewar": binding(b"thrust", 0x14, 0, 0, 0, player=1),
        b"initials": b"ADA",
        b"keymap": b"uk",
        b"sound": b"\3",
        b"joystick": struct.pack("<12H", *[100, 700, 1300] * 4),
        b"net": struct.pack("<IIIH", 0x0A000214, 0xFFFFFF00, 0x0A000202, 0x2C0),
    }
    put_save(floppy, slot({b"keymap": b"fr"}, generation=0xFFFFFFFF), slot(records, generation=0), [b"", replay])
    card = ("-netdev", "hubport,id=lan,hubid=0", "-device", "ne2k_isa,netdev=lan,iobase=0x2c0")
    pc = boot(floppy, in_place=True, flags=card)
    assert re.search(r" 1  ADA 4000000 .* R2- +7\b.*\n 2  B\. +120", pc.run("scores"))
    keys = pc.run("keys")
    assert "fire: F or Right Ctrl or Left click" in keys and "thrust (P2): T" in keys
    assert pc.run("keymap") + pc.run("sound") == "keymap: uk\nsound: off\n"
    assert re.search(r"port 2C0h.*\n.*10.0.2.20/24, set by hand\ngateway +10.0.2.2\n", pc.run("net"))
    assert pc.run("replay invaders") == "cannot replay invaders: it was made under other rules\n"
    pc.run("keymap de")
    assert twins(floppy) == [records | {b"keymap": b"de"}] * 2


@pytest.mark.parametrize("machine, display", [(ISA_486, "plain"), (FAST_PC, "glow")], ids=["plain", "glow"])
def test_what_1_0_0_saved_is_all_there_and_goes_whole_to_a_new_disk(boot, floppy, tmp_path, machine, display):
    """Commit 7d94093 wrote this file, and printed these end states."""
    put_file(floppy, "SAVE.DAT", gzip.decompress((Path(__file__).parent / "saves/1.0.0.dat.gz").read_bytes()))
    bests = [("invaders", 660, "ADA", "9ACEE523"), ("asteroids", 1780, "ADA", "65A34968"),
             ("spacewar", 1564, "CY ", "2BFD8FB9"), ("battlezone", 2000, "BOB", "CFFBC960"),
             ("dstar", 300, "BOB", "5AAE1F41")]
    pc = boot(floppy, in_place=True)
    new = shutil.copyfile(FLOPPY, tmp_path / "new.img")
    insert(pc, new)
    assert pc.run("save") == "Scores and settings are saved.\n"

    pc = boot(new, machine, FLYING_CLOCK)
    assert f"{display} (chosen)" in pc.run(f"display {display}")
    assert re.search(r" 2  BOB +650", pc.run("scores invaders"))
    assert "fire: F" in pc.run("keys") and pc.run("keymap") == "keymap: uk\n"
    for game, score, initials, state in bests:
        pc.start(f"replay {game}")
        pc.send("fff")
        printed = pc.wait_for_prompt()
        assert f"the best game, {score} by {initials}\n" in printed and f"replayed to state {state}\n" in printed


def test_a_power_cut_at_the_initials_leaves_an_unsigned_score_that_the_manual_can_read(boot, floppy):
    put_save(floppy, slot({b"initials": b"ADA"}))
    pc = boot(floppy, in_place=True)
    score_in_invaders(pc, "spc")
    pc.tap("esc")
    wait_for_initials(pc)
    pc.type("bob")
    pc.cut_power()
    records = twins(floppy)[0]
    initials, score, stamp = struct.unpack("<3sIH", records[b"scores.invaders"])
    replay_score, replay_slot, size, _, replay_stamp = struct.unpack("<IBIIH", records[b"replay.invaders"])
    assert (initials, score, stamp) == (b"---", replay_score, replay_stamp)
    frames = coded_inputs(get_file(floppy, "SAVE.DAT")[2 * SLOT_BYTES + replay_slot * REPLAY_SLOT_BYTES:][:size])
    assert set(frames) <= {((held, pressed, 0, 0), (0, 0, 0, 0)) for held, pressed in FIRING}
    assert any(players[0][1] for players in frames)

    pc = boot(floppy, flags=FLYING_CLOCK)
    assert f"the best game, {score} by ---\ninvaders: wave 1\ninvaders: score {score}, " in pc.run("replay invaders")


@pytest.mark.parametrize("kept_bytes", [None, 0, 20_000])
def test_save_reset_makes_a_missing_or_short_file_again_and_keeps_the_evening(boot, floppy, kept_bytes):
    put_save(floppy, slot({b"scores.dstar": scores((b"OLD", 7))}))
    old = get_file(floppy, "SAVE.DAT")
    subprocess.run(["mdel", "-i", floppy, "::SAVE.DAT"], check=True)
    put_file(floppy, "Notes of mine.txt", b"mine" * 1000)
    if kept_bytes is not None:
        put_file(floppy, "SAVE.DAT", old[:kept_bytes])
    pc = boot(floppy, in_place=True)
    assert "'save reset'" in pc.banner
    score_in_invaders(pc, "spc")
    pc.tap("esc")
    sign(pc, "joe")
    assert "'save reset'" in pc.wait_for_prompt()
    pc.start("save reset")
    pc.expect(r"\(y/n\) ")
    assert pc.run("y") == "Scores and settings are saved.\n"
    assert_sound(floppy)
    assert get_file(floppy, "Notes of mine.txt") == b"mine" * 1000
    records = twins(floppy)[0]
    assert records[b"scores.invaders"].startswith(b"JOE") and b"replay.invaders" in records
    assert (b"scores.dstar" in records) == bool(kept_bytes)


@pytest.mark.parametrize("flags, cause", [((), "no disk in the drive"),
                                          (("-global", "isa-fdc.fdtypeA=none"), "no floppy drive")])
def test_with_nowhere_to_save_boot_says_why_and_poweroff_waits(boot, flags, cause):
    pc = boot(KERNEL, PCI_486, flags=flags)
    assert f"cannot save: there is {cause}; " in pc.banner
    pc.run("keymap de")
    pc.start("poweroff")
    pc.expect("Press Esc within")
    pc.tap("esc")
    assert "Switching off" not in pc.wait_for_prompt()


def test_a_replay_from_other_rules_stays_until_its_score_is_beaten(boot, floppy):
    old = recording(b"invaders", 0, [0, 0], b"\0", frames=1, score=9000)
    records = {b"scores.invaders": scores((b"OLD", 9000)), b"replay.invaders": listing(old, 9000, 0)}
    put_save(floppy, slot(records), replays=[old])
    pc = boot(floppy, in_place=True)
    score_in_invaders(pc, "spc")
    pc.tap("esc")
    sign(pc, "joe")
    assert ", rank 2" in pc.wait_for_prompt()
    assert twins(floppy)[0][b"replay.invaders"] == records[b"replay.invaders"]
    assert pc.run("replay invaders") == "cannot replay invaders: it was made under other rules\n"


def test_ctrl_alt_del_keeps_the_score_and_its_replay(boot, floppy):
    put_save(floppy, slot({b"initials": b"ADA"}))
    pc = boot(floppy, in_place=True)
    score_in_invaders(pc, "spc")
    for key in ("ctrl", "alt"):
        pc.key(key, True)
    pc.command("send-key", keys=[{"type": "qcode", "data": "delete"}])
    assert pc.wait_for_exit() == "guest-reset"
    assert_sound(floppy)

    pc = boot(floppy, in_place=True, flags=FLYING_CLOCK)
    score = re.search(r" 1  --- +(\d+)", pc.run("scores invaders"))[1]
    assert f"invaders: score {score}, replayed to state" in pc.run("replay invaders")


def test_killing_the_pc_in_mid_save_leaves_a_sound_disk_and_a_whole_save(boot, floppy):
    padding = {b"unknown%d" % number: bytes([number + 1]) * 250 for number in range(15)}  # All eight sectors.
    put_save(floppy, slot({b"keymap": b"uk"} | padding))
    before = floppy.read_bytes()
    pc = boot(floppy, in_place=True)
    pc.command("block_set_io_throttle", device="floppy0", bps=0, bps_rd=0, bps_wr=0, iops=0, iops_rd=0, iops_wr=1)
    pc.start("keymap de")
    wait_until(lambda: floppy.read_bytes() != before, "the first sector to be written")
    pc.cut_power()
    assert_sound(floppy)
    assert twins(floppy)[0][b"keymap"] == b"uk", "the save finished before the power was cut"

    pc = boot(floppy, in_place=True)
    assert pc.run("keymap") in ("keymap: uk\n", "keymap: de\n")
    assert pc.run("keymap fr") == "keymap: fr\n"
    assert twins(floppy) == [{b"keymap": b"fr"} | padding] * 2
    assert_sound(floppy)


def test_disks_that_must_be_left_alone_are_and_save_tries_again(boot, floppy, tmp_path):
    reasons = {"foreign": "not a Phosphor disk", "newer": "newer Phosphor", "damaged": "is damaged", "other": "swapped"}
    disks = {name: shutil.copyfile(FLOPPY, tmp_path / f"{name}.img") for name in reasons}
    subprocess.run(["mlabel", "-i", disks["foreign"], "::THESIS"], check=True)
    put_save(disks["newer"], slot({}, version=2))
    put_save(disks["damaged"], b"?" * SLOT_BYTES)
    put_save(disks["other"], slot({b"theirs": b"1"}))

    pc = boot(floppy, write_protected=True)
    assert pc.run("keymap de") == "keymap: de\nnot saved: the disk is write-protected; 'save' tries again\n"
    pc.monitor("eject -f floppy0")
    assert "there is no disk" in pc.run("save")
    for name, image in disks.items():
        before = image.read_bytes()
        insert(pc, image)
        assert reasons[name] in pc.run("keymap fr")
        assert reasons[name] in pc.run("save")
        assert image.read_bytes() == before
    assert pc.run("save merge") == "Scores and settings are saved.\n"
    assert twins(disks["other"]) == [{b"theirs": b"1", b"keymap": b"fr"}] * 2
    motor_bits = 0xF0
    assert int(pc.monitor("i/b 0x3f2").split()[-1], 16) & motor_bits == 0


def test_a_floppy_that_arrives_after_boot_is_used_and_can_be_reset(boot, floppy):
    good = slot({b"theirs": b"1"})
    put_save(floppy, good[:20] + bytes(SLOT_BYTES - 20), good)
    pc = boot(KERNEL)
    pc.run("keymap de")
    insert(pc, floppy)
    assert pc.run("save") == "Scores and settings are saved.\n"
    assert twins(floppy) == [{b"theirs": b"1", b"keymap": b"de"}] * 2
    pc.start("save reset")
    pc.expect(r"\(y/n\) ")
    assert "were erased" in pc.run("y")
    assert twins(floppy) == [{}, {}]
    assert_sound(floppy)
