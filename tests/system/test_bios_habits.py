"""Any BIOS call, from the boot sector on, may spoil registers, close A20 or wait for a clock."""

import pytest

from system.arcade import FLYING_CLOCK
from system.disks import put_file
from system.linked_kernel import symbols
from system.loading import wait_for_words
from system.odd_bios import HABITS, OddBios
from system.pc import FLOPPY, ISA_486, PCI_486, wait_until
from system.playing import play_invaders
from system.save_format import twins

TELETYPE, VBE, APM = 0x0E, 0x4F, 0x53


@pytest.mark.parametrize("habit", HABITS)
def test_boots_saves_and_switches_off(boot, floppy, tmp_path, habit):
    bios = OddBios(tmp_path, habit)
    pc = boot(floppy, PCI_486, [*bios.flags, *FLYING_CLOCK], in_place=True)
    assert "800x600" in pc.run("sysinfo")
    pc.run("keymap uk")
    assert twins(floppy) == [{b"keymap": b"uk"}] * 2
    pc.start("poweroff")
    assert pc.wait_for_exit() == "guest-shutdown"
    assert {TELETYPE, VBE, APM} <= {call.ax >> 8 for call in bios.calls("H")}


def test_plays_while_every_bank_switch_spoils_registers_and_closes_a20(boot, tmp_path):
    play_invaders(boot(flags=OddBios(tmp_path, "SPOILS", "CLOSES_A20").flags))


@pytest.mark.parametrize("method", ["controller", "port92"])
def test_the_kernel_finds_a_way_to_reopen_a20_and_remembers_it(boot, tmp_path, method):
    bios = OddBios(tmp_path, "CLOSES_A20", "KERNEL_ONLY", f"A20_BY={method}")
    pc = boot(flags=bios.flags)
    pc.type("help Sysinfo\n")
    pc.expect("help Sysinfo\n")
    assert [call.ax for call in bios.calls("S")].count(0x2401) == 1


def test_an_a20_line_that_the_kernel_cannot_reopen_is_named(power_on, tmp_path):
    bios = OddBios(tmp_path, "CLOSES_A20", "KERNEL_ONLY", "A20_BY=nothing")
    assert "Loading" not in wait_for_words(power_on(flags=bios.flags), "Cannot turn on the A20 line").string


def test_both_clocks_keep_time_while_the_bios_waits(boot, tmp_path):
    """Each bank switch waits for one of the BIOS's ticks, which is five or six of the kernel's."""
    def clocks():
        pc.command("stop")
        counts = [int.from_bytes(pc.memory(address, 4), "little", signed=True)
                  for address in (0x46C, symbols()["pit::tick_count"])]
        pc.command("cont")
        return counts

    pc = boot(FLOPPY, ISA_486, [*OddBios(tmp_path, "AWAITS_TICK", "KERNEL_ONLY").flags, *FLYING_CLOCK])
    pc.start("demo asteroids")
    bios_before, kernel_before = clocks()
    wait_until(lambda: clocks()[0] > bios_before + 200, "the BIOS's clock to move")
    bios_after, kernel_after = clocks()
    assert (kernel_after - kernel_before) / (bios_after - bios_before) > 5.4


def test_a_loader_error_gives_the_bios_its_drive_table_back(power_on, floppy, tmp_path):
    bios = OddBios(tmp_path, "SPOILS", "OBEYS_TABLE")
    put_file(floppy, "KERNEL.BIN", b"P")
    pc = power_on(floppy, flags=bios.flags, reboots=True)
    wait_for_words(pc, "KERNEL.BIN is damaged. Copy it to the disk again. Press a key.")
    pc.tap("spc")
    at_first, again = wait_until(lambda: len(calls := bios.calls("R")) > 1 and calls[:2], "INT 19h")
    assert again == at_first


def test_poweroff_engages_apm(boot, tmp_path):
    pc = boot(FLOPPY, PCI_486, OddBios(tmp_path, "APM_DISENGAGED").flags)
    pc.start("poweroff")
    assert pc.wait_for_exit() == "guest-shutdown"
