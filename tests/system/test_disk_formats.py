"""The floppy among other systems, other sizes of floppy, and partitions."""

import random
import re
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

from project import BUILD
from system.disks import assert_sound, floppy_of_1_0_0, formatted, get_file, put_file
from system.dos import Dos
from system.loading import KERNEL_FILE, wait_for_words
from system.odd_bios import OddBios
from system.pc import FLOPPY, KERNEL, PCI_486
from system.save_format import put_save, scores, slot, twins

IMAGES = {1440: FLOPPY, 1200: BUILD / "phosphor-1200.img"}
RECORDS = {b"scores.invaders": scores((b"ADA", 4321))}
WRONG_DRIVE = "the drive cannot read a disk of this size"


def assert_loads_and_saves(pc):
    assert re.search(r"ADA +4321", pc.run("scores invaders"))
    assert pc.run("keymap de") == "keymap: de\n"


def assert_was_saved(image):
    assert twins(image) == [RECORDS | {b"keymap": b"de"}] * 2


@pytest.mark.parametrize("kilobytes", IMAGES)
def test_dos_reads_the_floppy_and_can_upgrade_and_tidy_it(boot, tmp_path, kilobytes):
    floppy = shutil.copyfile(IMAGES[kilobytes], tmp_path / "floppy.img")
    assert floppy.stat().st_size == kilobytes * 1024
    put_save(floppy, slot(RECORDS))
    files = {name: get_file(floppy, name) for name in ("KERNEL.BIN", "README.TXT", "SAVE.DAT")}
    dos = Dos(floppy)
    assert dos.dir() == files

    dos.delete_all()
    assert dos.dir() == {}
    dos.copy("KERNEL.BIN", b"an older one")
    for name in ("SAVE.DAT", "KERNEL.BIN"):
        dos.copy(name, files[name])
    filler = random.Random(1).randbytes(dos.free_bytes())
    dos.copy("FULL.DAT", filler)
    dos.defrag()
    dos.label("PHOSPHOR")
    assert_sound(floppy)

    assert_loads_and_saves(boot(floppy, in_place=True))
    assert_was_saved(floppy)
    assert Dos(floppy).dir()["FULL.DAT"] == filler


def test_a_new_kernel_on_the_floppy_of_1_0_0_boots_and_keeps_its_scores(boot, tmp_path):
    floppy = floppy_of_1_0_0(tmp_path / "old.img")
    put_file(floppy, "KERNEL.BIN", KERNEL_FILE)
    put_save(floppy, slot(RECORDS))
    stick = shutil.copyfile(floppy, tmp_path / "stick")
    assert_loads_and_saves(boot(floppy, in_place=True))
    assert_was_saved(floppy)
    assert_loads_and_saves(boot(None, PCI_486, ["-drive", f"format=raw,file={stick}"]))
    assert_was_saved(stick)


def with_text(image, kilobytes):
    """Puts a text at the far end of the disk, and returns it."""
    text = "".join(f"Line {number} of the {kilobytes} KB disk\n" for number in range(1000))
    put_file(image, "FILLER", bytes(Dos(image).free_bytes() - 32 * 1024))
    put_file(image, "FAR.TXT", text.encode())
    return text


def insert(pc, image):
    assert pc.monitor(f"change floppy0 {image} raw read-write") == ""


@pytest.mark.parametrize("drive, readable, unreadable", [
    (1200, [360, 1200, 180, 720, 320], [1680, 2880]),
    (1440, [720, 1680, 1440], [360, 1200, 1722, 2880]),
    (2880, [720, 2880, 1680, 1440], [1200]),
])
def test_each_floppy_swapped_into_a_drive_is_read_or_named(boot, tmp_path, drive, readable, unreadable):
    pc = boot(KERNEL, floppy=formatted(tmp_path / "first.img", drive), flags=OddBios(tmp_path, "OBEYS_TABLE").flags)
    for kilobytes in unreadable + readable:
        image = formatted(tmp_path / f"{kilobytes}.img", kilobytes)
        text = with_text(image, kilobytes)
        insert(pc, image)
        assert pc.run("cat far.txt") == (text if kilobytes in readable else f"cat far.txt: {WRONG_DRIVE}\n")


def test_a_floppy_whose_boot_sector_gives_no_true_geometry_is_read(boot, tmp_path):
    pc = boot(KERNEL)
    for kilobytes, sectors, heads in (1440, 0, 0), (720, 32, 64), (1680, 16, 2):
        image = formatted(tmp_path / f"{kilobytes}.img", kilobytes)
        text = with_text(image, kilobytes)
        with image.open("r+b") as disk:
            disk.seek(24)
            disk.write(struct.pack("<2H", sectors, heads))
        insert(pc, image)
        assert pc.run("cat far.txt") == text


@pytest.mark.parametrize("kilobytes", [720, 1200, 1680, 2880])
def test_saves_on_other_sizes_of_floppy_change_only_the_save_file(boot, tmp_path, kilobytes):
    floppy = formatted(tmp_path / "floppy.img", kilobytes)
    if kilobytes == 1680:  # The neighbour then ends, and SAVE.DAT starts, among a track's extra sectors.
        data = floppy.stat().st_size - Dos(floppy).free_bytes()
        put_file(floppy, "BEFORE", b"?" * ((19 * 512 - data) % (21 * 512)))
    put_save(floppy, slot(RECORDS))
    before, old_save = floppy.read_bytes(), get_file(floppy, "SAVE.DAT")
    assert_loads_and_saves(boot(KERNEL, floppy=floppy, in_place=True))
    assert_was_saved(floppy)
    assert floppy.read_bytes() == before.replace(old_save, get_file(floppy, "SAVE.DAT"))


@pytest.mark.parametrize("image, disk", [(1440, 720), (1440, 1200), (1440, 2880), (1200, 1440)])
def test_an_image_on_the_wrong_size_of_floppy_says_so_and_is_not_written(power_on, boot, tmp_path, image, disk):
    floppy = tmp_path / "floppy.img"
    contents = IMAGES[image].read_bytes().ljust(disk * 1024, b"\0")[:disk * 1024]
    floppy.write_bytes(contents)
    wait_for_words(power_on(floppy), f"Wrong size of floppy: this image needs one formatted to {image} KB")
    assert WRONG_DRIVE in boot(KERNEL, floppy=floppy, in_place=True).run("save")
    assert floppy.read_bytes() == contents


class PartitionedDisk:
    """Has a decoy, another Phosphor, both before the first partition and in it. The second is the active one."""

    DECOY = 4096

    def __init__(self, folder, volume, first_sector, sectors):
        self.path = folder / "disk"
        self._volume = slice(first_sector * 512, (first_sector + sectors) * 512)
        subprocess.run(["nasm", f"-DFIRST_SECTOR={first_sector}", Path(__file__).parent / "mbr.asm", "-o", self.path],
                       check=True)
        table = struct.pack("<" + "B3xB3x2I" * 2, 0, 1, self.DECOY, 2880, 0x80, 1, first_sector, sectors)
        mbr = (self.path.read_bytes().ljust(446, b"\0") + table).ljust(510, b"\0") + b"\x55\xaa"
        decoy = FLOPPY.read_bytes()
        with self.path.open("wb") as disk:
            for sector, contents in (0, decoy), (0, mbr), (self.DECOY, decoy), (first_sector, volume):
                disk.seek(sector * 512)
                disk.write(contents)
            disk.truncate(self._volume.stop + (4 << 20))

    def inside(self):
        return self.path.read_bytes()[self._volume]

    def outside(self):
        contents = self.path.read_bytes()
        return contents[:self._volume.start] + contents[self._volume.stop:]

    def flags(self, device="ide-hd"):
        return ["-drive", f"if=none,id=disk,format=raw,file={self.path}", "-device", "qemu-xhci",
                "-device", f"{device},drive=disk"]


@pytest.mark.parametrize("device, quirks", [
    ("usb-storage", []), ("ide-hd,cyls=600,heads=4,secs=40", ["NO_LBA", "SPOILS"]),
], ids=["stick", "hard disk without LBA"])
def test_boots_from_a_partition_and_saves_only_there(boot, floppy, tmp_path, device, quirks):
    put_save(floppy, slot(RECORDS))
    disk = PartitionedDisk(tmp_path, floppy.read_bytes(), first_sector=70_001, sectors=2880)
    before = disk.outside()
    assert_loads_and_saves(boot(None, PCI_486, disk.flags(device) + OddBios(tmp_path, *quirks).flags))
    assert disk.outside() == before
    floppy.write_bytes(disk.inside())
    assert_was_saved(floppy)


def test_too_small_a_partition_is_named(power_on, tmp_path):
    disk = PartitionedDisk(tmp_path, FLOPPY.read_bytes(), first_sector=8192, sectors=2879)
    wait_for_words(power_on(None, PCI_486, disk.flags()), "The partition is too small: this image needs 1440 KB")


def test_a_volume_that_claims_more_than_its_partition_is_not_followed_out_of_it(boot, floppy, tmp_path):
    with floppy.open("r+b") as volume:
        volume.seek(19)
        volume.write(struct.pack("<H", 3060))
        volume.truncate(3060 * 512)
    subprocess.run(["mdel", "-i", floppy, "::SAVE.DAT"], check=True)
    put_file(floppy, "GAP", bytes(Dos(floppy).free_bytes() - 32 * 512))
    put_file(floppy, "OUTSIDE.TXT", b"Another partition's bytes\n")
    disk = PartitionedDisk(tmp_path, floppy.read_bytes(), first_sector=8192, sectors=2880)
    assert boot(None, PCI_486, disk.flags()).run("cat outside.txt") == "cat outside.txt: the disk cannot be read\n"
