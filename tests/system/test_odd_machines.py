"""The 486 in someone's attic, as far as QEMU and an option ROM can simulate it."""

import re
import threading
from contextlib import suppress

import pytest

from project import BUILD
from system.disks import put_file
from system.linked_kernel import LOAD_ADDRESS, patched_kernel, symbols
from system.odd_bios import OddBios
from system.pc import FLOPPY, ISA_486, KERNEL, PCI_486, PCI_CIRRUS, Pc, listen, wait_until
from system.playing import difference, lit, play_invaders, wait_for_movement

CURSOR_PIXELS = 8 * 16


def fill_screen(pc):
    for command in ("clear", "help", "help"):
        pc.run(command)


@pytest.fixture(scope="module")
def usual_screen():
    with Pc(KERNEL, PCI_486) as pc:
        pc.wait_for_prompt()
        fill_screen(pc)
        pc.run("")  # All that came before has now been drawn.
        return pc.wait_for_screen(lambda image: lit(image, top=0.95))


@pytest.mark.parametrize("quirks, machine, video", [
    (["VBE_1_2", "GRANULARITY_4K"], PCI_CIRRUS, "VBE 1.2, 800x600x256, 64K window"),
    (["WINDOW_B"], ISA_486, "64K window"),
    (["PADDED"], ISA_486, "64K window"),
    (["PADDED"], PCI_CIRRUS, "linear"),
    (["REFUSES_LINEAR"], PCI_CIRRUS, "64K window"),
    (["CLOBBERS"], ISA_486, "64K window"),
], ids=lambda value: "+".join(value) if isinstance(value, list) else "")
def test_odd_vesa_bios_shows_the_same_picture_and_plays(boot, tmp_path, usual_screen, quirks, machine, video):
    pc = boot(FLOPPY, machine, OddBios(tmp_path, *quirks).flags)
    assert video in pc.run("sysinfo")
    fill_screen(pc)
    pc.run("")
    pc.wait_for_screen(lambda image: difference(image, usual_screen) <= CURSOR_PIXELS, "the usual picture")
    play_invaders(pc)


def test_no_key_is_lost_in_bank_switches_that_enable_interrupts(boot, tmp_path):
    pc = boot(flags=OddBios(tmp_path, "CLOBBERS").flags)
    fill_screen(pc)
    pc.type("help\nVersion\n" * 4 + "theend\n")
    assert pc.expect("(?s).*unknown command 'theend'")[0].count("phosphor> Version\n") == 4


@pytest.mark.parametrize("quirk", ["NO_VBE", "VIDEO_256K"])
def test_falls_back_to_plain_vga(boot, tmp_path, usual_screen, quirk):
    pc = boot(flags=OddBios(tmp_path, quirk).flags)
    assert "VGA, 640x480x16" in pc.run("sysinfo")
    fill_screen(pc)
    pc.run("clear")
    pc.run("games")
    pc.run("help demo")
    pc.run("sysinfo")

    def colours(image):
        return {tuple(level >> 2 for level in colour) for _, colour in image.getcolors()}

    pc.wait_for_screen(lambda image: image.size == (640, 480) and colours(image) == colours(usual_screen),
                       "the usual colours")
    play_invaders(pc)


@pytest.mark.parametrize("quirks, last_call", [
    (["NO_E820"], 0xE8), (["NO_E820", "E801_IN_CX_DX"], 0xE8), (["NO_E820", "NO_E801"], 0x88),
], ids=["E801h", "E801h in CX and DX", "88h"])
def test_older_ways_to_size_memory(boot, tmp_path, quirks, last_call):
    bios = OddBios(tmp_path, *quirks)
    pc = boot(FLOPPY, [*ISA_486, "-m", "20"], bios.flags)
    assert bios.calls("S")[-1].ax >> 8 == last_call
    assert "20480 KB" in pc.run("sysinfo")
    play_invaders(pc)


@pytest.mark.parametrize("method", ["bios", "controller", "port92"])
def test_a20_off_at_boot(boot, tmp_path, method):
    bios = OddBios(tmp_path, "OWN_BOOT", f"A20_BY={method}")
    pc = boot(flags=bios.flags)
    assert bios.calls("S")[-1].ax == 0x2401, "A20 was not off"
    play_invaders(pc)


def test_entry_at_07c0_with_reads_that_fail_twice(boot, tmp_path):
    bios = OddBios(tmp_path, "OWN_BOOT", "FAILED_READS=2")
    pc = boot(flags=bios.flags)
    assert bios.calls("B")
    assert "in SAVE.DAT" in pc.run("sysinfo")
    play_invaders(pc)


def test_keys_typed_while_the_bios_reads_the_disk_are_kept(power_on, tmp_path):
    bios = OddBios(tmp_path, "READS_WAIT")
    with listen(tmp_path / "com2") as listener:
        pc = power_on(flags=[*bios.flags, "-serial", f"unix:{tmp_path}/com2"])
        com2 = listener.accept()[0]
    with com2:
        pc.expect("an arcade on one floppy")
        wait_until(lambda: re.search(r"HLT=1(?s:.*)CS =c", pc.monitor("info registers")), "the ROM to wait")
        pc.type("help Sysinfo\n")
        assert "phosphor>" not in pc.serial()
        com2.send(b"!")
        pc.expect("phosphor> help Sysinfo\n")


def test_no_serial_port(power_on):
    pc = power_on(com1=False)
    pc.wait_for_screen(lambda image: image.size == (800, 600) and lit(image))
    pc.type("demo invaders\n")
    pc.wait_for_screen(lambda image: lit(image, top=0.9) > 500, "the ground")
    wait_for_movement(pc)


def test_a_modem_that_echoes_com1_types_nothing(power_on, floppy, tmp_path):
    def echo():
        with suppress(OSError), modem:
            while data := modem.recv(4096):
                heard.extend(data)
                modem.sendall(data)

    heard = bytearray()
    with listen(tmp_path / "modem") as listener:
        pc = power_on(floppy, in_place=True, com1=False, flags=["-serial", f"unix:{tmp_path}/modem"])
        modem = listener.accept()[0]
    threading.Thread(target=echo, daemon=True).start()
    wait_until(lambda: b"an arcade on one floppy" in heard, "the banner")
    pc.type("keymap uk\n")
    wait_until(lambda: b"keymap\2\0uk" in floppy.read_bytes(), "the keyboard to be obeyed")
    assert b"unknown command" not in heard


def test_a_486_without_cpuid(boot, tmp_path):
    """The flag that shows CPUID is made to stay as it is, and the instruction to fault."""
    kernel = patched_kernel(tmp_path, "machine::cpuid", "ud2")
    push_popf_pushf = rb"(?=[\x50-\x57]\x9d\x9c)"
    contents, changes = re.subn((1 << 21).to_bytes(4, "little") + push_popf_pushf, bytes(4), kernel.read_bytes())
    assert changes == 1
    kernel.write_bytes(contents)
    assert "486 without CPUID" in boot(kernel).run("sysinfo")


@pytest.mark.parametrize("quirks", [[], ["MICRO_CHANNEL"]], ids=["ISA", "Micro Channel"])
def test_ticks_are_answered_at_port_61h_only_on_micro_channel(boot, tmp_path, quirks):
    trace = tmp_path / "trace"
    pc = boot(flags=[*OddBios(tmp_path, *quirks).flags, "-D", trace])
    pc.command("trace-event-set-state", name="memory_region_ops_write", enable=True)
    wait_until(lambda: trace.read_text().count("addr 0x20 value 0x20") > 10, "ten ticks")
    assert ("addr 0x61 value 0x8" in trace.read_text()) == bool(quirks)


def test_the_lock_keys_work_their_lights(boot, tmp_path):
    trace = tmp_path / "trace"
    pc = boot(flags=["-trace", "ps2_set_ledstate", "-D", trace])
    for key, lights in ("caps_lock", 4), ("num_lock", 6), ("caps_lock", 2):
        pc.tap(key)
        wait_until(lambda: trace.read_text().endswith(f"ledstate {lights}\n"), "the lights to change")


def test_no_keyboard_controller_and_so_no_mouse(boot):
    pc = boot(FLOPPY, ["-M", "pc,i8042=off", "-cpu", "486", "-m", "4"])
    pc.start("invaders")
    wait_until(lambda: pc.send(" ") or "invaders: wave 1" in pc.serial(), "the game to start")
    wait_for_movement(pc)
    pc.send("q")
    pc.expect(r"invaders: score \d+")


def test_no_video_card(boot):
    assert "no VGA card" in boot(FLOPPY, [*ISA_486[:-1], "none"]).run("sysinfo")


@pytest.mark.parametrize("flags, quirks", [
    (["-nodefaults"], []), (["-M", "q35"], []), (["-nodefaults"], ["PHANTOM_DRIVE"]),
], ids=["no drive", "no controller", "a drive only in the equipment word"])
def test_no_floppy_drive(boot, tmp_path, flags, quirks):
    bios = OddBios(tmp_path, *quirks)
    pc = boot(KERNEL, PCI_486, [*flags, *bios.flags])
    assert "in memory only" in pc.run("sysinfo")
    assert [call.ax >> 8 for call in bios.calls("D")] == [0x15] * len(quirks)


def test_a_cpu_of_one_million_instructions_a_second(boot):
    pc = boot(flags=["-icount", "shift=10"])
    play_invaders(pc)
    assert "33 FPS" in pc.run("bench invaders"), "which never waits, and is still not taken to be stuck"


def test_4_gb_of_memory(boot):
    pc = boot(FLOPPY, ["-M", "pc", "-m", "4096"])
    assert "3145600 KB" in pc.run("sysinfo")  # What lies below the hole at 3 GB.
    play_invaders(pc)


def test_a_game_runs_on_while_the_tick_counter_wraps(power_on, floppy):
    def signed(word):
        return int.from_bytes(word[:4], "little", signed=True)

    counter = symbols()["pit::tick_count"]
    assert signed((BUILD / "phosphor.bin").read_bytes()[counter - LOAD_ADDRESS:]) == -300
    put_file(floppy, "STARTUP.TXT", b"demo invaders\r\n")
    pc = power_on(floppy, flags=["-icount", "shift=3"])  # A busy host then cannot delay the game's start.
    pc.expect("demo invaders")
    wait_until(lambda: signed(pc.memory(counter, 4)) > 10, "the counter to wrap")
    wait_for_movement(pc)
    pc.tap("esc")
    pc.wait_for_prompt()
    play_invaders(pc)
