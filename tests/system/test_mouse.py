"""QEMU's PS/2 and serial mice."""

import re

import pytest

from system.disks import put_file
from system.mice import button, fly_dstar_by_mouse, move
from system.odd_bios import OddBios
from system.pc import listen, wait_until


@pytest.mark.parametrize("flags, com1, name, found", [
    ([], True, "PS/2", "PS/2"),
    (["-serial", "msmouse"], True, "Microsoft", "serial on COM2, and PS/2"),
    (["-serial", "msmouse"], False, "Microsoft", None),
], ids=["PS/2", "COM2", "COM1"])
def test_a_mouse_is_found_and_flies_dstar(power_on, floppy, flags, com1, name, found):
    put_file(floppy, "STARTUP.TXT", b"sysinfo\ndstar solo\n")
    pc = power_on(floppy, flags=flags, com1=com1)
    if found:
        pc.expect(rf"Mouse +{found}\n")
    pc.wait_for_screen(lambda image: image.size == (800, 600), "graphics")
    fly_dstar_by_mouse(pc, name)


def test_a_mouse_at_the_prompt_does_not_block_keys(pc):
    for step in range(150):
        move(pc, 5, -5)
        button(pc, "left", step % 2 == 0)
    pc.type("version\n")
    pc.expect("version\n")


def test_a_mouse_byte_that_raises_no_interrupt_does_not_block_keys(pc):
    keyboard_interrupt_only = 0x45
    for line in ("o/b 0x64 0x60", f"o/b 0x60 {keyboard_interrupt_only}"):
        pc.monitor(line)
    move(pc, 5, 5)
    pc.type("version\n")
    pc.expect("version\n")


def test_a_mouse_moved_while_the_bios_reads_the_disk_does_not_block_keys(power_on, tmp_path):
    with listen(tmp_path / "com2") as listener:
        pc = power_on(flags=[*OddBios(tmp_path, "READS_WAIT").flags, "-serial", f"unix:{tmp_path}/com2"])
        com2 = listener.accept()[0]
    with com2:
        pc.expect("an arcade on one floppy")
        com2.send(b"!")
        pc.wait_for_prompt()
        pc.monitor("i/b 0x2f8")  # Takes the byte, so that reads wait again.
        pc.start("ls")
        wait_until(lambda: re.search(r"HLT=1(?s:.*)CS =c", pc.monitor("info registers")), "the ROM to wait")
        move(pc, 5, 5)
        pc.type("help sysinfo and more than a keyboard holds\n")
        com2.send(b"!")
        pc.expect("phosphor> help sysinfo and more than a keyboard holds\n")
