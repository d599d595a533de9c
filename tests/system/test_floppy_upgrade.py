"""Upgrading the player's floppy, with mtools and fsck.fat as the judges."""

import os
import random
import re
import shutil
import struct
import subprocess

import pytest

from fat12 import BadVolume
from floppy_upgrade import upgraded
from system.disks import FSCK, assert_sound, get_file, put_file
from system.pc import FLOPPY
from system.save_format import SAVE_BYTES, put_save, slot

MKFS = FSCK.replace("fsck.fat", "mkfs.fat")
SAVED = slot({b"keymap": b"uk"})


def mtools(image, tool, *arguments):
    return subprocess.check_output([tool, "-i", image, *arguments], env={**os.environ, "LC_ALL": "C.UTF-8"}, text=True)


def old_floppy(path, *layout, kilobytes=1440):
    """By default it is laid out as 1.0.0's was, with four reserved sectors."""
    subprocess.run([MKFS, "-C", "-a", "-n", "PHOSPHOR", *(layout or ["-R", "4"]), path, str(kilobytes)], check=True,
                   stdout=subprocess.DEVNULL)
    put_file(path, "KERNEL.BIN", b"PHOS, an older kernel")
    put_file(path, "README.TXT", b"older")
    put_save(path, SAVED)
    return path


def upgrade(floppy):
    floppy.write_bytes(upgraded(floppy.read_bytes(), FLOPPY.read_bytes()))
    assert_sound(floppy)


def patch(floppy, offset, data):
    with floppy.open("r+b") as image:
        image.seek(offset)
        image.write(data)


def entry_of(floppy, name):
    """The offset and the bytes of a directory entry."""
    image = floppy.read_bytes()
    offset = next(found.start() for found in re.finditer(re.escape(name), image) if found.start() % 32 == 0)
    return offset, image[offset:offset + 32]


@pytest.mark.parametrize("layout, kilobytes", [((), 1440), (("-R", "1"), 1440), (("-s", "2"), 720)])
def test_the_players_files_keep_their_names_dates_and_attributes(tmp_path, layout, kilobytes):
    floppy = old_floppy(tmp_path / "old.img", *layout, kilobytes=kilobytes)
    mtools(floppy, "mmd", "::Holiday notes", "::Holiday notes/INNER", "::EMPTY")
    noise = random.Random(1).randbytes
    files = {"Holiday notes/INNER/KERNEL.BIN": noise(5000), "startup.txt": b"version", "NOTHING": b"",
             "A long name 1.txt": b"goes", "A long name 2.txt": noise(1024),
             **{f"Holiday notes/day number {day}.txt": noise(day * 40) for day in range(20)}}
    for name, contents in files.items():
        put_file(floppy, name, contents)
    mtools(floppy, "mdel", "::A long name 1.txt")
    del files["A long name 1.txt"]
    mtools(floppy, "mmd", "::Grüße für Zoë")
    mtools(floppy, "mattrib", "+r", "+h", "+s", "-a", "::NOTHING")
    mtools(floppy, "mattrib", "+h", "::EMPTY")
    short_names = [b"HOLIDA~1   ", b"INNER      ", b"EMPTY      ", b"NOTHING    ", b"ALONGN~2TXT", b"STARTUP TXT"]
    for name in short_names:  # Created, read and changed in 1994.
        patch(floppy, entry_of(floppy, name)[0] + 14, struct.pack("<6H", 0x6000, 0x1C21, 0x1C22, 0, 0x6001, 0x1C23))
    entries = [entry_of(floppy, name)[1][:26] for name in short_names]
    names = set(mtools(floppy, "mdir", "-/", "-a", "-b", "::").splitlines())
    save = get_file(floppy, "SAVE.DAT")

    upgrade(floppy)
    brought = set(mtools(FLOPPY, "mdir", "-/", "-a", "-b", "::").splitlines())
    assert set(mtools(floppy, "mdir", "-/", "-a", "-b", "::").splitlines()) == names | brought
    assert [entry_of(floppy, name)[1][:26] for name in short_names] == entries
    assert {name: get_file(floppy, name) for name in files} == files
    assert get_file(floppy, "SAVE.DAT") == save
    assert floppy.read_bytes()[:512] == FLOPPY.read_bytes()[:512]
    for name in brought - {"::/SAVE.DAT"}:
        assert get_file(floppy, name[2:]) == get_file(FLOPPY, name[2:])
        assert mtools(floppy, "mshowfat", name) == mtools(FLOPPY, "mshowfat", name)
    assert upgraded(floppy.read_bytes(), FLOPPY.read_bytes()) == floppy.read_bytes()


@pytest.mark.parametrize("save", [None, b"", SAVED])
def test_a_save_that_is_missing_empty_or_short_is_made_whole_and_the_label_is_put_back(tmp_path, save):
    floppy = old_floppy(tmp_path / "old.img")
    mtools(floppy, "mlabel", "::GAMES")
    mtools(floppy, "mdel", "::SAVE.DAT")
    if save is not None:
        put_file(floppy, "SAVE.DAT", save)
    upgrade(floppy)
    assert get_file(floppy, "SAVE.DAT") == (save or b"").ljust(SAVE_BYTES, b"\0")
    assert "PHOSPHOR" in mtools(floppy, "mlabel", "-s", "::")


def disown(floppy):
    mtools(floppy, "mlabel", "::THESIS")
    mtools(floppy, "mdel", "::SAVE.DAT")
    put_file(floppy, "KERNEL.BIN", b"another system's")


def make_a_folder_hold_itself(floppy):
    mtools(floppy, "mmd", "::OUTER", "::OUTER/INNER")
    patch(floppy, entry_of(floppy, b"INNER      ")[0] + 26, entry_of(floppy, b"OUTER      ")[1][26:28])


def fill_the_root(floppy):
    mtools(floppy, "mdel", "::README.TXT")
    mtools(floppy, "mmd", *(f"::{number}" for number in range(221)))


def put_a_folder_in_the_way(floppy):
    mtools(floppy, "mdel", "::README.TXT")
    mtools(floppy, "mmd", "::README.TXT")


@pytest.mark.parametrize("spoil, reason", [
    (disown, "not a Phosphor floppy"),
    (lambda floppy: floppy.write_bytes(b""), "not a FAT12 floppy"),
    (lambda floppy: os.truncate(floppy, 700_000), "cut short"),
    (lambda floppy: patch(floppy, 2_000_000, b"more"), "holds more"),
    (lambda floppy: put_file(floppy, "FILLER", bytes(900_000)), "full"),
    (fill_the_root, "full"),
    (lambda floppy: patch(floppy, 4 * 512 + 30, b"\xee"), "damaged"),
    (lambda floppy: patch(floppy, entry_of(floppy, b"SAVE    DAT")[0] + 26, b"\xf0\x0a"), "damaged"),
    (make_a_folder_hold_itself, "damaged"),
    (put_a_folder_in_the_way, "folders"),
])
def test_what_cannot_be_carried_over_whole_is_refused(tmp_path, spoil, reason):
    floppy = old_floppy(tmp_path / "old.img")
    spoil(floppy)
    with pytest.raises(BadVolume, match=reason):
        upgrade(floppy)


def test_the_new_image_is_its_own_upgrade(tmp_path):
    floppy = shutil.copyfile(FLOPPY, tmp_path / "new.img")
    upgrade(floppy)
    assert floppy.read_bytes() == FLOPPY.read_bytes()
