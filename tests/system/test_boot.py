"""Every way in, on the usual machines."""

import re
import shutil
import subprocess

import pytest

from project import BUILD
from system.bochs import start_bochs
from system.disks import put_file
from system.odd_bios import OddBios
from system.pc import FLOPPY, ISA_486, ISO, KERNEL, PCI_486, PCI_CIRRUS, PROMPT, wait_until
from system.playing import lit, play_invaders, wait_for_movement

MACHINES = {"isapc": (ISA_486, "64K window"), "std": (PCI_486, "linear"), "cirrus": (PCI_CIRRUS, "linear")}
GAMES = re.findall(r"GAME\((\w+)\)", (BUILD / "include/game_list.h").read_text())


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("image, origin", [(FLOPPY, "floppy"), (ISO, "Multiboot")], ids=["floppy", "iso"])
def test_boots_and_plays(boot, image, origin, machine):
    flags, video = MACHINES[machine]
    pc = boot(image, flags)
    facts = pc.run("sysinfo")
    assert f"booted from {origin}" in facts
    assert f"800x600x256, {video}" in facts
    play_invaders(pc)
    assert pc.screenshot().size == (800, 600)


@pytest.mark.parametrize("settings, video", [
    ((), "linear"),
    (("vga: extension=cirrus", "pci: enabled=0", "romimage: file=/usr/share/bochs/BIOS-bochs-legacy",
      "vgaromimage: file=/usr/share/vgabios/vgabios.cirrus.bin"), "64K window"),
], ids=["linear", "banked"])
def test_floppy_boots_and_plays_in_bochs(tmp_path, settings, video):
    with start_bochs(tmp_path, *settings) as pc:
        pc.wait_for_prompt()
        facts = pc.run("sysinfo")
        assert f"VBE 2.0, 800x600x256, {video}" in facts
        assert "in SAVE.DAT" in facts
        play_invaders(pc)


@pytest.mark.parametrize("options, size", [("", (800, 600)), ("nohlt vga", (640, 480))], ids=["svga", "vga"])
def test_every_game_runs_in_turn_in_4_mb(boot, options, size):
    pc = boot(KERNEL, flags=["-append", options])
    assert "invaders" in GAMES
    for game in GAMES:
        pc.start(f"demo {game} --seed 1")
        wait_for_movement(pc)
        assert pc.wait_for_screen(lambda image: lit(image) > 500).size == size
        pc.tap("esc")
        pc.wait_for_prompt()


def test_the_packed_kernel_has_the_same_code_as_the_flat_one(pc):
    flat = (BUILD / "phosphor.bin").read_bytes()
    compared = len(flat) - 4096  # Its last page has variables.
    assert pc.memory(0x100000, compared) == flat[:compared]


def disk_flags(kind, image):
    drive = ["-drive", f"if=none,id=disk,format=raw,file={image}"]
    if kind == "hard disk":
        return [*drive, "-device", "ide-hd,drive=disk"]
    return [*drive, "-device", "qemu-xhci", "-device", "usb-storage,drive=disk"]


@pytest.mark.parametrize("kind", ["hard disk", "stick"])
def test_iso_boots_when_written_raw(boot, tmp_path, kind):
    play_invaders(boot(None, PCI_486, disk_flags(kind, shutil.copyfile(ISO, tmp_path / "disk"))))


@pytest.mark.parametrize("kind, megabytes, quirks", [("hard disk", 0, ()), ("stick", 0, ()), ("stick", 64, ["NO_LBA"])],
                         ids=["hard disk", "stick", "stick without LBA"])
def test_floppy_image_boots_and_saves_when_written_raw(boot, floppy, tmp_path, kind, megabytes, quirks):
    with floppy.open("r+b") as disk:
        disk.truncate(max(megabytes << 20, FLOPPY.stat().st_size))
    flags = disk_flags(kind, floppy) + OddBios(tmp_path, *quirks).flags
    pc = boot(None, PCI_486, flags)
    assert "booted from USB stick or hard disk" in pc.run("sysinfo")
    pc.run("keymap uk")
    pc.cut_power()

    pc = boot(None, PCI_486, flags)
    assert "keymap: uk" in pc.run("keymap")
    play_invaders(pc)
    subprocess.run(["/sbin/fsck.fat", "-n", floppy], check=True)


def hold_at_boot(power_on, folder, image, key):
    bios = OddBios(folder, "AWAITS_KEY")
    pc = power_on(image, PCI_486, bios.flags)
    wait_until(lambda: bios.calls("K"), "the BIOS to finish")
    pc.key(key, True)
    return pc


@pytest.mark.parametrize("image", [FLOPPY, ISO], ids=["floppy", "iso"])
def test_shift_at_boot_forces_plain_vga(power_on, tmp_path, image):
    pc = hold_at_boot(power_on, tmp_path, image, "shift")
    pc.wait_for_prompt()
    pc.key("shift", False)
    assert "VGA, 640x480x16" in pc.run("sysinfo")
    play_invaders(pc)


def test_esc_pressed_while_loading_reaches_the_shell(power_on, tmp_path, floppy):
    put_file(floppy, "STARTUP.TXT", b"sysinfo\r\n")
    pc = hold_at_boot(power_on, tmp_path, floppy, "esc")
    assert "skipped" in pc.wait_for_prompt().lower()
    pc.run("version")
    assert "booted from" not in pc.serial()


def test_alt_at_boot_shows_grubs_menu_with_plain_vga_on_it(power_on, tmp_path):
    pc = hold_at_boot(power_on, tmp_path, ISO, "alt")
    wait_until(lambda: "plain VGA" in pc.text_screen(), "GRUB's menu")
    pc.key("alt", False)
    pc.tap("down")
    pc.tap("ret")
    pc.wait_for_prompt()
    assert "VGA, 640x480x16" in pc.run("sysinfo")


def halted(pc):
    return "HLT=1" in pc.monitor("info registers")


def test_the_cpu_halts_at_the_prompt(pc):
    wait_until(lambda: halted(pc), "the CPU to halt")


def test_ctrl_at_boot_does_without_hlt(power_on, tmp_path):
    pc = hold_at_boot(power_on, tmp_path, FLOPPY, "ctrl")
    pc.wait_for_prompt()
    pc.key("ctrl", False)
    play_invaders(pc)
    assert not any(halted(pc) for _ in range(50))


def test_ctrl_alt_del_restarts_from_the_prompt_and_from_a_game(boot):
    pc = boot(reboots=True)
    for command in ("", "demo invaders"):
        pc.start(command)
        pc.tap("ctrl", "alt", "delete")
        pc.expect("an arcade on one floppy")
        pc.wait_for_prompt()


@pytest.mark.parametrize("machine", [ISA_486, ("-M", "pc,i8042=off", "-m", "4")], ids=["8042", "no 8042"])
def test_reboot(boot, machine):
    pc = boot(KERNEL, machine)
    pc.start("reboot")
    assert pc.wait_for_exit() == "guest-reset"


def test_poweroff(boot):
    pc = boot(FLOPPY, PCI_486)
    pc.start("poweroff")
    assert pc.wait_for_exit() == "guest-shutdown"


def test_poweroff_without_apm_says_so(boot, tmp_path):
    pc = boot(FLOPPY, PCI_486, OddBios(tmp_path, "NO_APM").flags)
    assert "cannot switch itself off" in pc.run("poweroff")


def test_a_paste_longer_than_the_input_ring_is_not_lost(pc):
    words = [f"paste{number:04}abcdefgh" for number in range(300)]
    pc.send("".join(word + "\r" for word in words))
    pc.expect(f"unknown command '{words[-1]}'(?s:.*){PROMPT}")
    assert re.findall(r"unknown command '(\w+)'", pc.serial()) == words
