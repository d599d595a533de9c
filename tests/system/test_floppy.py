"""The floppy image, and what its loader does with disks and machines that are not as they should be."""

import random
import re
import subprocess

import pytest

from project import BUILD
from system.disks import get_file, put_file
from system.linked_kernel import output_of, symbols
from system.loading import KERNEL_FILE, wait_for_words
from system.odd_bios import OddBios
from system.pc import FLOPPY, ISA_486, ISO, KERNEL
from system.playing import play_invaders

FAT = 512
READ = 0x02


def test_the_image_is_a_clean_fat12_disk():
    assert FLOPPY.stat().st_size == 1_474_560
    assert "12 bit entries" in output_of("/sbin/fsck.fat", "-nv", FLOPPY)
    assert "is PHOSPHOR" in output_of("mlabel", "-s", "-i", FLOPPY, "::")
    assert output_of("mdir", "-b", "-i", FLOPPY).split() == ["::/KERNEL.BIN", "::/README.TXT", "::/SAVE.DAT"]
    assert get_file(FLOPPY, "SAVE.DAT") == bytes(512 * 1024)
    assert re.fullmatch(rb"([ -~]*\r\n)+", get_file(FLOPPY, "README.TXT"))


def test_nothing_in_the_image_depends_on_where_or_when_it_was_built():
    assert output_of("mdir", "-i", FLOPPY).count("2000-01-01   0:00") == 3
    assert str(BUILD.parent).encode() + b"/" not in (BUILD / "phosphor.bin").read_bytes()


def test_booting_reads_little_and_in_whole_tracks_then_stops_the_motor(boot, tmp_path):
    bios = OddBios(tmp_path)
    pc = boot(flags=bios.flags)
    reads = [call for call in bios.calls("D") if call.ax >> 8 == READ]
    assert len(KERNEL_FILE) < sum(call.ax & 0xFF for call in reads) * 512 <= 350_000
    assert all((call.cx & 0x3F) + (call.ax & 0xFF) <= 19 for call in reads), "a read ran past the end of a track"

    places = [(call.ax & 0xFF, call.cx, call.dx >> 8) for call in reads]
    tracks = [(18, track // 2 << 8 | 1, track % 2) for track in range(3, 2 + len(KERNEL_FILE) // (18 * 512))]
    start = places.index(tracks[0])
    assert start <= 8 and places[start:start + len(tracks)] == tracks
    assert pc.monitor("i /b 0x3f2").strip().endswith("0x0c")


def test_a_fragmented_kernel_boots(boot, floppy):
    subprocess.run(["mdel", "-i", floppy, "::KERNEL.BIN"], check=True)
    sizes = random.Random(1)
    for number in range(40):
        put_file(floppy, f"{'GAP' if number % 2 else 'KEEP'}{number}", bytes(sizes.randint(1, 4000)))
    subprocess.run(["mdel", "-i", floppy, "::GAP*"], check=True)
    put_file(floppy, "KERNEL.BIN", KERNEL_FILE)
    assert output_of("mshowfat", "-i", floppy, "::KERNEL.BIN").count("<") > 15
    play_invaders(boot(floppy))


def flip_bit(contents, offset):
    changed = bytearray(contents)
    changed[offset] ^= 0x10
    return changed


@pytest.mark.parametrize("contents", [
    flip_bit(KERNEL_FILE, 5), flip_bit(KERNEL_FILE, 70_000), flip_bit(KERNEL_FILE, -1), KERNEL_FILE[:-512], b"", b"P",
    KERNEL_FILE.ljust(600_000),
], ids=["header", "middle", "checksum", "cut short", "empty", "one byte", "too large"])
def test_a_damaged_kernel_is_refused(power_on, floppy, contents):
    put_file(floppy, "KERNEL.BIN", contents)
    wait_for_words(power_on(floppy), "KERNEL.BIN is damaged")


@pytest.mark.parametrize("entries", [b"\0\0\0", b"\xff\xff\xff", b"\x02\x20\0"], ids=["free", "ended", "looped"])
def test_a_broken_cluster_chain_is_refused(power_on, floppy, entries):
    with floppy.open("r+b") as disk:
        disk.seek(FAT + 30)
        disk.write(entries)
    wait_for_words(power_on(floppy), "KERNEL.BIN is damaged")


def test_a_missing_kernel_is_named_and_a_key_tries_again(power_on, floppy, tmp_path):
    good = tmp_path / "good.img"
    good.write_bytes(floppy.read_bytes())
    subprocess.run(["mren", "-i", floppy, "::KERNEL.BIN", "::KERNEL.OLD"], check=True)
    pc = power_on(floppy, reboots=True)
    wait_for_words(pc, "KERNEL.BIN is missing. Press a key.")
    pc.monitor(f"change floppy0 {good} raw")
    pc.tap("spc")
    pc.wait_for_prompt()


@pytest.mark.parametrize("sector", [33, 36], ids=["first", "last"])
def test_an_overwritten_loader_is_not_run(power_on, floppy, sector):
    with floppy.open("r+b") as disk:
        disk.seek(sector * 512)
        disk.write(b"\xf4" * 512)
    wait_for_words(power_on(floppy), "Cannot read the disk")


def test_an_unreadable_disk_is_named(power_on, tmp_path):
    pc = power_on(flags=OddBios(tmp_path, "OWN_BOOT", "FAILED_READS=200").flags)
    wait_for_words(pc, "Cannot read the disk")


def test_an_a20_gate_that_will_not_open_is_named(power_on, tmp_path):
    pc = power_on(flags=OddBios(tmp_path, "OWN_BOOT", "A20_BY=nothing").flags)
    wait_for_words(pc, "Cannot turn on the A20 line")


@pytest.mark.parametrize("cpu, flags_popped", [(8086, 2), (286, 2), (386, 4)])
def test_an_older_cpu_is_refused(power_on, tmp_path, cpu, flags_popped):
    bios = OddBios(tmp_path, f"OLD_CPU={cpu}")
    wait_for_words(power_on(flags=bios.flags), "Phosphor needs a 486 or later")
    assert len(bios.calls("F")) == flags_popped


@pytest.mark.parametrize("image", [FLOPPY, KERNEL], ids=["floppy", "multiboot"])
def test_too_little_memory_gets_the_amount_needed(power_on, image):
    pc = power_on(image, [*ISA_486, "-m", "2"])
    needed, found = map(int, wait_for_words(pc, r"needs (\d+) KB, and this PC has (\d+) KB").groups())
    assert needed == -(-symbols()["kernel_end"] // 1024)
    assert found == 2048


def test_too_little_memory_for_grub_gets_the_amount_needed(power_on):
    wait_for_words(power_on(ISO, [*ISA_486, "-m", "2"]), "needs 4 MB")
