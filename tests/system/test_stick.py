"""The ISO as a CD and as a stick, under a BIOS and under UEFI, and the scores that a stick keeps."""

import gzip
import os
import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from project import BUILD
from system.arcade import score_in_invaders, sign
from system.bochs import start_bochs
from system.disks import assert_sound, floppy_of_1_0_0, get_file, put_file
from system.odd_bios import OddBios
from system.ovmf import PROGRAM, USB_KEYBOARD, UefiPc, make_volume
from system.pc import FLOPPY, ISO, KERNEL, PCI_486, wait_until
from system.save_format import SAVE_BYTES, put_save, slot, twins
from system.sticks import SECTOR_BYTES, Stick, partitions, system_tool, usb_stick

SAVED = "Scores and settings are saved.\n"
XHCI = ("-device", "qemu-xhci")


@pytest.fixture
def stick(tmp_path):
    return Stick(tmp_path / "stick.img")


@pytest.fixture
def by_bios(boot):
    def start(stick, *flags, read_only=False):
        return boot(None, PCI_486, [*XHCI, *usb_stick(stick.path, options=",bootindex=0", read_only=read_only), *flags])

    return start


@pytest.fixture
def by_uefi():
    def start(image, *flags, **options):
        pc = running.enter_context(UefiPc(image, flags=flags, in_place=True, **options))
        pc.banner = pc.wait_for_prompt()
        return pc

    with ExitStack() as running:
        yield start


def test_the_table_is_one_that_strict_firmware_takes_and_each_volume_is_sound(tmp_path):
    image = ISO.read_bytes()
    scores, efi, rest = partitions(ISO)
    assert (scores.type, efi.type, rest.type) == ("1", "ef", "17")
    assert rest.start + rest.size == efi.start and efi.start + efi.size <= scores.start
    assert (scores.start + scores.size) * SECTOR_BYTES == len(image) <= 5 << 20 and len(image) % 2048 == 0
    assert "No errors detected" in system_tool("sfdisk", "--verify", ISO) and b"EFI PART" not in image[:32768]

    listing = subprocess.run(["xorriso", "-indev", ISO, "-report_el_torito", "plain", "-find", "/", "-exec",
                              "report_lba"], capture_output=True, text=True, check=True).stdout
    assert re.search(rf"(?s)1 +BIOS +y .*2 +UEFI +y +none .* {efi.size} +{efi.start // 4}\n", listing)
    files = re.findall(r"File data lba: +\d+ , +(\d+) , +(\d+) ,.*'(.*)'", listing)
    assert [name for first, blocks, name in files if (int(first) + int(blocks)) * 4 > efi.start] == ["/boot/efi.img"]

    assert 'LABEL="PHOSPHOR_CD"' in system_tool("blkid", "-p", ISO)
    for partition, label in (efi, "PHOSPHOREFI"), (scores, "PHOSPHOR"):
        volume = tmp_path / label
        volume.write_bytes(image[partition.start * SECTOR_BYTES:][:partition.size * SECTOR_BYTES])
        assert re.search(f' LABEL="{label}".* VERSION="FAT12"', system_tool("blkid", "-p", volume))
        assert_sound(volume)
    assert get_file(tmp_path / "PHOSPHOREFI", "EFI/BOOT/BOOTX64.EFI") == PROGRAM.read_bytes()
    assert get_file(volume, "SAVE.DAT") == bytes(SAVE_BYTES) and b"STARTUP.TXT" in get_file(volume, "README.TXT")
    put_file(volume, "LITTER", bytes(1400 * 1024))


def other_disks(folder):
    """A second Phosphor stick, and a hard disk whose partition is labelled PHOSPHOR. Gives their files and flags."""
    twin, disk = shutil.copyfile(ISO, folder / "twin.img"), folder / "disk.img"
    start = partitions(ISO)[0].start  # Just where the stick has its own.
    disk.write_bytes(bytes(start * SECTOR_BYTES) + FLOPPY.read_bytes())
    system_tool("sfdisk", disk, script=f"{start},,1")
    return [twin, disk], [*usb_stick(twin, "twin"), "-drive", f"if=ide,format=raw,file={disk}"]


def play_and_cut_the_power(pc, initials):
    pc.run("display plain")  # Whose colours are exact.
    score_in_invaders(pc, "spc")
    pc.tap("esc")
    sign(pc, initials)
    score = re.search(r"invaders: score (\d+)", pc.wait_for_prompt())[1]
    pc.cut_power()
    return rf"{initials} +{score}\b"


def test_both_firmwares_share_the_scores_and_write_nowhere_else(stick, by_bios, by_uefi, floppy, tmp_path):
    stick.add_partition(FLOPPY.read_bytes())
    system_tool("sfdisk", "--reorder", stick.path)
    subprocess.run(["mmd", "-i", stick.volume, "::System Volume Information", "::.fseventsd"], check=True)
    put_file(stick.volume, "System Volume Information/IndexerVolumeGuid", b"?" * 76)
    put_file(stick.volume, "._STARTUP.TXT", b"\0\5\x16\7" * 1024)
    put_file(stick.volume, "startup.txt", b"keymap\r\n")
    others, flags = other_disks(tmp_path)

    def elsewhere():
        return stick.split()[1], [image.read_bytes() for image in (*others, floppy)]

    before = elsewhere()
    pc = by_uefi(stick.path, *flags, *USB_KEYBOARD, ps2=False, screen=(800, 600))
    assert "keymap: us" in pc.banner and "cannot save" not in pc.banner
    first = play_and_cut_the_power(pc, "EFI")

    pc = by_bios(stick, *flags, "-drive", f"if=floppy,format=raw,file={floppy}")
    assert "keymap: us" in pc.banner and re.search(first, pc.run("scores invaders"))
    second = play_and_cut_the_power(pc, "OLD")

    pc = by_uefi(stick.path, *flags, medium="disk")
    table = pc.run("scores invaders")
    assert re.search(first, table) and re.search(second, table)
    pc.run("keymap de")
    pc.cut_power()
    assert twins(stick.volume)[0][b"keymap"] == b"de"
    assert elsewhere() == before
    stick.assert_sound()


def test_a_bios_without_lba_saves_to_the_stick_too(stick, by_bios, tmp_path):
    before = stick.split()[1]
    assert by_bios(stick, *OddBios(tmp_path, "NO_LBA").flags).run("keymap de") == "keymap: de\n"
    assert twins(stick.volume)[0] == {b"keymap": b"de"} and stick.split()[1] == before


def test_bochs_saves_to_the_disk_that_it_booted_or_from_a_cd_to_drive_a(stick, tmp_path):
    os.truncate(stick.path, 16 * 16 * 63 * SECTOR_BYTES)  # Whole cylinders.
    for kind, options, volume in (("disk", f"path={stick.path}, mode=flat", stick.volume),
                                  ("cdrom", f"path={ISO}, status=inserted", tmp_path / "phosphor.img")):
        with start_bochs(tmp_path, f"ata0-master: type={kind}, {options}", f"boot: {kind}") as pc:
            pc.wait_for_prompt()
            pc.run("keymap de")
            assert twins(volume)[0] == {b"keymap": b"de"}


def test_a_kernel_from_another_loader_leaves_the_first_hard_disk_alone(boot, stick):
    """QEMU's loader names a partition of that disk as the boot device."""
    assert "cannot save: there is no disk in the drive" in boot(KERNEL, PCI_486, [*XHCI, *usb_stick(stick.path)]).banner


def test_from_a_cd_a_bios_saves_to_drive_a_and_uefi_says_that_it_cannot(boot, by_uefi, tmp_path):
    others, flags = other_disks(tmp_path)
    before = [image.read_bytes() for image in others]
    pc = boot(ISO, PCI_486, [*XHCI, *flags], floppy=FLOPPY)
    pc.run("keymap de")
    pc.cut_power()
    assert twins(pc.floppy)[0] == {b"keymap": b"de"}

    pc = by_uefi(ISO, *flags, medium="cd")
    assert "cannot save: the boot disk is a CD, or poses as one; scores last until the PC is switched off" in pc.banner
    assert pc.run("save").startswith("not saved") and "booted from CD, by UEFI" in pc.run("sysinfo")
    assert [image.read_bytes() for image in others] == before


def test_a_write_protected_stick_is_read_and_says_that_it_is_not_written(stick, by_bios, by_uefi):
    put_save(stick.volume, slot({b"keymap": b"uk"}))
    # SeaBIOS has one code for all that can go wrong with a stick.
    for pc, cause in ((by_bios(stick, read_only=True), "cannot be written"),
                      (by_uefi(stick.path, write_protected=True), "is write-protected")):
        assert pc.run("keymap") == "keymap: uk\n"
        assert f"not saved: the disk {cause}; " in pc.run("keymap de")
        assert "README.TXT" in pc.run("ls")


def test_under_uefi_a_stick_that_was_pulled_out_is_saved_to_once_it_is_back(stick, by_uefi, tmp_path):
    twin = shutil.copyfile(ISO, tmp_path / "twin.img")
    trace = tmp_path / "trace"
    pc = by_uefi(stick.path, "-trace", "usb_xhci_slot_disable", "-D", trace)

    def plug_in(image, name, options):
        pc.monitor(f"drive_add 0 if=none,id={name}-image,format=raw,file={image}")
        assert pc.monitor(f"device_add usb-storage,id={name},drive={name}-image,port=1{options}") == ""

    def pull_out(name, command):
        """OVMF misses a stick that comes while it is removing the last. The shell answers only after that."""
        before = trace.read_text()
        pc.command("device_del", id=name)
        wait_until(lambda: trace.read_text() != before, "the firmware to notice")
        assert "not saved: the boot disk is not in the port it booted from" in pc.run(command)

    pull_out("stick", "keymap de")
    plug_in(twin, "twin", ",serial=another")
    wait_until(lambda: "another stick" in pc.run("save"), "the other stick to be refused")
    pull_out("twin", "save")
    plug_in(stick.path, "again", "")
    wait_until(lambda: pc.run("save") == SAVED, "the stick to be found")
    assert twins(stick.volume)[0] == {b"keymap": b"de"} and twin.read_bytes() == ISO.read_bytes()


def test_the_files_copied_to_a_stick_boot_but_save_nothing(by_uefi, tmp_path):
    """As by Rufus's ISO mode, and then with all that would make a floppy Phosphor's."""
    volume = make_volume(tmp_path / "copied.img", PROGRAM, [BUILD / "floppy/SAVE.DAT"])
    subprocess.run(["mlabel", "-i", volume, "::PHOSPHOR"], check=True)
    before = volume.read_bytes()
    pc = by_uefi(volume)
    assert "cannot save: the boot disk lacks the ISO's partition for scores; " in pc.banner
    assert pc.run("save").startswith("not saved") and volume.read_bytes() == before


def test_scores_come_from_a_floppy_of_1_0_0_and_outlast_an_upgrade(stick, by_bios, tmp_path):
    """The manual's steps, with SAVE.DAT left in pieces by the second copy."""
    old = floppy_of_1_0_0(tmp_path / "old.img")
    put_file(old, "SAVE.DAT", gzip.decompress((Path(__file__).parent / "saves/1.0.0.dat.gz").read_bytes()))
    put_file(stick.volume, "SAVE.DAT", get_file(old, "SAVE.DAT"))
    pc = by_bios(stick)
    pc.run("keymap fr")
    pc.cut_power()

    save = get_file(stick.volume, "SAVE.DAT")
    stick.write(ISO.read_bytes())
    subprocess.run(["mdel", "-i", stick.volume, "::SAVE.DAT"], check=True)
    for number in range(20):
        put_file(stick.volume, f"{number}.{'ODD' if number % 2 else 'TMP'}", b"litter")
    subprocess.run(["mdel", "-i", stick.volume, "::*.TMP"], check=True)
    put_file(stick.volume, "SAVE.DAT", save)
    assert subprocess.check_output(["mshowfat", "-i", stick.volume, "::SAVE.DAT"]).count(b"<") > 10

    pc = by_bios(stick)
    assert re.search(r"1 +ADA +660", pc.run("scores invaders")) and pc.run("keymap") == "keymap: fr\n"
    pc.run("keymap de")
    assert [records[b"keymap"] for records in twins(stick.volume)] == [b"de", b"de"]
    stick.assert_sound()
