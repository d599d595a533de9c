"""The UEFI program under OVMF: its screen, clock, faults and power. tests/unit/uefi_video has other screens."""

import gzip
import re
import struct
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest

from bench.meter import MeteredUefiPc
from project import ROOT, quick_or_soak
from system.arcade import FLYING_CLOCK, back_to_prompt
from system.disks import put_file
from system.linked_kernel import address_of
from system.ovmf import ODD_SYMBOLS, PROGRAM, SYMBOLS, USB_KEYBOARD, UefiPc, odd_firmware
from system.pc import ISO, PATIENCE, wait_until
from system.playing import lit, steer_left_and_quit, wait_for_movement
from system.sticks import Stick

ONLY_SOAK = [pytest.mark.soak, pytest.mark.skipif(quick_or_soak(True, False), reason="only in `make soak`")]
BOOT_SECONDS = 3 * PATIENCE
GUEST_CALENDAR = ("-rtc", "clock=vm")


def only_soak(test):
    return ONLY_SOAK[0](ONLY_SOAK[1](test))


def fills(image, box, slack=0):
    """Whether the picture reaches both sides of the box, and nothing lies outside it."""
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    return 0 <= left - box[0] <= slack and 0 <= box[2] - right <= slack and top >= box[1] and bottom <= box[3]


def is_banner(image, box):
    """Its green frame is half a cell from each side."""
    colours = image.getcolors(1 << 24)
    return fills(image, box, slack=8) and any(green > 200 > red + blue for _, (red, green, blue) in colours)


def glows(image):
    """In Battlezone."""
    return lit(image) > image.height ** 2 / 4


def is_panic(image):
    return lit(image) > 2000 and all(red >= 2 * max(green, blue) for _, (red, green, blue) in image.getcolors(1 << 24))


def interrupt_between_ticks(pc):
    """With an NMI. Within a tick, that could leave the firmware's USB driver half way through its work."""
    def stopped_between():
        pc.command("cont")
        pc.command("stop")
        return re.search(r"ISR\s+\(none\)", pc.monitor("info lapic"))

    wait_until(stopped_between, "the tick to end")
    pc.command("inject-nmi")
    pc.command("cont")


def press_ctrl_alt_del(pc):
    pc.command("send-key", keys=[{"type": "qcode", "data": key} for key in ("ctrl", "alt", "delete")])


@pytest.mark.parametrize("medium, screen, box, devices", [
    ("cd", (1280, 800), (108, 1, 1172, 799), {}),
    ("stick", (1920, 1080), (240, 0, 1680, 1080), {"ps2": False, "flags": USB_KEYBOARD}),
], ids=["CD, 1280x800, PS/2", "stick, 1920x1080, USB"])
def test_games_fill_the_middle_of_the_screen_until_a_panic(medium, screen, box, devices):
    with UefiPc(ISO, medium, screen, **devices) as pc:
        pc.wait_for_prompt(BOOT_SECONDS)
        assert pc.wait_for_screen(lambda image: is_banner(image, box), "the banner").size == screen
        pc.run("display glow")  # Or a busy host could make it fall back.
        facts = pc.run("sysinfo")
        assert f"{box[2] - box[0]}x{box[3] - box[1]} on a {screen[0]}x{screen[1]} screen, through its frame" in facts
        assert re.search(r"CPU +QEMU.*woken by the firmware\nMemory +25\d MB, of which Phosphor uses \d\d MB", facts)

        whole_screen = pc.screenshot
        pc.screenshot = lambda: whole_screen().crop(box)
        pc.start("invaders")
        pc.send("\r")
        steer_left_and_quit(pc)
        pc.screenshot = whole_screen

        # Each has a horizon from side to side, but only glow lights the ground and the sky.
        for display in "plain", "glow":
            back_to_prompt(pc)
            pc.run(f"display {display}")
            pc.start("demo battlezone --seed 1")
            pc.wait_for_screen(lambda image: fills(image, box) and glows(image) == (display == "glow"), display)
        wait_for_movement(pc)

        interrupt_between_ticks(pc)
        pc.expect("PANIC: non-maskable interrupt(?s:.*)restart")
        pc.wait_for_screen(is_panic, "the report on the screen")
        press_ctrl_alt_del(pc)
        assert pc.wait_for_exit() == "guest-reset"


def test_with_no_screen_recordings_from_a_bios_end_in_the_same_state(tmp_path):
    """test_saves.py has the 32-bit kernel replay the same ones."""
    states = {"invaders": "9ACEE523", "asteroids": "65A34968", "spacewar": "2BFD8FB9", "battlezone": "CFFBC960",
              "dstar": "5AAE1F41"}
    stick = Stick(tmp_path / "stick.img")
    put_file(stick.volume, "SAVE.DAT", gzip.decompress((Path(__file__).parent / "saves/1.0.0.dat.gz").read_bytes()))
    with UefiPc(stick.path, in_place=True, screen=None, flags=FLYING_CLOCK) as pc:
        assert "Its shell is on COM1" in pc.wait_for_prompt(BOOT_SECONDS)
        assert re.search(r"Video +no screen\nDisplay +plain \(auto\): glow needs a screen", pc.run("sysinfo"))
        # The firmware's terminal would take some of so long a line.
        word = "z" * 60
        assert f"unknown command '{word[:20]}" in pc.run(word) and f"phosphor> {word}\n" in pc.serial()
        for game, state in states.items():
            pc.start(f"replay {game}")
            pc.send("fff")
            assert f"replayed to state {state}\n" in pc.wait_for_prompt()
        pc.start("poweroff")
        assert pc.wait_for_exit() == "guest-shutdown"


def test_with_two_screens_and_no_com1_both_show_the_prompt_and_it_reboots():
    def second_screen():
        pc.command("screendump", filename=str(pc.folder / "second.ppm"), device="second")
        return (pc.folder / "second.ppm").read_bytes()

    with UefiPc(flags=["-device", "bochs-display,id=second"], com1=False) as pc:
        pc.wait_for_screen(lambda image: is_banner(image, (108, 1, 1172, 799)), "the banner", BOOT_SECONDS)
        wait_until(lambda: pc.screenshot().tobytes() in second_screen(), "the same picture on the second screen")
        pc.type("reboot\n")
        assert pc.wait_for_exit() == "guest-reset"


@only_soak
@pytest.mark.parametrize("habit, screen, box, video", [
    ("only Blt", (1920, 1080), (240, 0, 1680, 1080), "through the firmware's Blt"),
    ("", (2560, 1440), (320, 0, 2240, 1440), "1920x1440 on a 2560x1440 screen"),
    ("", (640, 480), (0, 0, 800, 600), "800x600 on a 800x600 screen"),
])
def test_other_screens(tmp_path, habit, screen, box, video):
    with UefiPc(odd_firmware(tmp_path, habit), screen=screen) as pc:
        pc.wait_for_prompt(BOOT_SECONDS)
        pc.run("display glow")
        assert video in pc.run("sysinfo")
        pc.start("demo battlezone --seed 1")
        pc.wait_for_screen(lambda image: fills(image, box) and glows(image), "a picture that glows")
        wait_for_movement(pc)


def calendar(pc):
    time = pc.command("qom-get", path="/machine", property="rtc-time")
    parts = (time[f"tm_{part}"] for part in ("mday", "hour", "min", "sec"))
    return datetime(1900 + time["tm_year"], 1 + time["tm_mon"], *parts).timestamp()


def frames_and_time(pc, seconds):
    """The bursts of about that many of the guest's seconds, and how long they took by the chipset's own clocks."""
    acpi_timer, acpi_hertz, acpi_wrap = 0x608, 3_579_545, 1 << 24

    def look():
        pc.command("stop")
        moment = len(pc.so_far()), calendar(pc), int(pc.monitor(f"i/w {acpi_timer}").split()[-1], 16)
        pc.command("cont")
        return moment

    first, start, start_count = look()
    wait_until(lambda: calendar(pc) > start + seconds, "guest time", BOOT_SECONDS)
    last, end, end_count = look()
    counts = end_count - start_count
    counts += round(((end - start) * acpi_hertz - counts) / acpi_wrap) * acpi_wrap
    return pc.so_far()[first:last], counts / acpi_hertz


@pytest.mark.parametrize("habit, waking", [
    ("fixed 8254 tick", "woken by its own timer"),
    pytest.param("slow tick", "woken by the firmware", marks=ONLY_SOAK),
    pytest.param("", "woken by the firmware", marks=ONLY_SOAK),
])
def test_33_frames_a_second_and_halts_between_them_whatever_the_tick(tmp_path, habit, waking):
    """An instruction takes 4 ns of the guest's time, however busy the host is."""
    program = odd_firmware(tmp_path, habit)
    with MeteredUefiPc(GUEST_CALENDAR, image=program, symbols=ODD_SYMBOLS, screen=(800, 600), shift=2) as pc:
        assert waking in pc.run("sysinfo")
        pc.start("demo asteroids --seed 1")
        frames_and_time(pc, 1)
        bursts, seconds = frames_and_time(pc, 3)
    assert 32.5 < sum(1 for burst in bursts if burst.video_bytes) / seconds < 34.2
    assert sum(burst.milliseconds for burst in bursts) * 4 / 1000 < seconds / 2


@only_soak
@pytest.mark.parametrize("habit", ["fixed APIC tick", "no interrupts"])
def test_with_no_timer_to_wake_it_it_spins_and_keeps_time(tmp_path, habit):
    with UefiPc(odd_firmware(tmp_path, habit), screen=(800, 600)) as pc:
        pc.wait_for_prompt(BOOT_SECONDS)
        assert "no timer lets it halt" in pc.run("sysinfo")
        pc.start("invaders")
        pc.send("\r")
        steer_left_and_quit(pc)


@only_soak
@pytest.mark.parametrize("habit", ["", "keeps its watchdog"])
def test_attract_mode_outlasts_the_firmwares_watchdog(tmp_path, habit):
    """The second case shows that there is one."""
    with UefiPc(odd_firmware(tmp_path, habit), screen=None, flags=[*FLYING_CLOCK, *GUEST_CALENDAR], reboots=True) as pc:
        pc.wait_for_prompt(BOOT_SECONDS)
        start = calendar(pc)
        pc.start("attract")
        wait_until(lambda: calendar(pc) > start + 400, "guest time", seconds=1200)
        assert "invaders: wave 1" in pc.serial() and "PANIC" not in pc.serial()
        assert pc.serial().count("an arcade on one floppy") == (2 if habit else 1)


def patched_program(folder, function, source):
    """As linked_kernel.patched_kernel. The code is at 4K in memory, and follows the headers in the file."""
    address = address_of(function, SYMBOLS)
    (folder / "patch.asm").write_text(f"bits 64\ndefault rel\norg {address}\n{source}\n")
    subprocess.run(["nasm", "patch.asm", "-o", "patch.bin"], cwd=folder, check=True)
    patch, program = (folder / "patch.bin").read_bytes(), bytearray(PROGRAM.read_bytes())
    (code_in_file,) = struct.unpack_from("<20xI", program, program.index(b".text"))
    offset = code_in_file + address - 4096
    program[offset:offset + len(patch)] = patch
    (folder / "patched.efi").write_bytes(program)
    return folder / "patched.efi"


@pytest.mark.parametrize("source, cause", [
    ("again: call again", "stack overflow"),
    pytest.param("lea rdi, [file]\nmov esi, 12\ncall {assert}\nfile: db 'a.cpp', 0", "assertion failed at a.cpp:12",
                 marks=ONLY_SOAK),
    pytest.param("xor ecx, ecx\ndiv ecx", "division by zero", marks=ONLY_SOAK),
    pytest.param("ud2", "invalid instruction", marks=ONLY_SOAK),
    pytest.param("mov rax, 0x7F0000000000\nmov [rax], eax", "page fault writing 7F0000000000", marks=ONLY_SOAK),
    pytest.param("mov rsp, 0x7F0000000008\npush rax", "page fault writing 7F0000000000", marks=ONLY_SOAK),
    pytest.param("again: jmp again", "stuck in a loop for 5 seconds", marks=ONLY_SOAK),
], ids=lambda value: value[:20])
def test_a_fault_is_reported_with_its_cause_registers_and_source_lines(tmp_path, source, cause):
    source = source.format_map({"assert": address_of("assertion_failed", SYMBOLS)})
    marks = "push rbp\nmov rbp, rsp\nmov ebx, 0xB0B0B0B0\nmov r15, -15\n"
    program = patched_program(tmp_path, "shell::run", marks + source)
    with UefiPc(program, screen=(800, 600), ps2=False, flags=USB_KEYBOARD) as pc:
        report = pc.expect(r"(?ms)^PANIC: .*restart", BOOT_SECONDS)[0] + ".\n"
        pc.wait_for_screen(is_panic, "the report on the screen")
        press_ctrl_alt_del(pc)
        assert pc.wait_for_exit() == "guest-reset"
    assert report.startswith(f"PANIC: {cause}")
    assert "RBX=00000000B0B0B0B0" in report and "R15=FFFFFFFFFFFFFFF1" in report
    follow = f"import panic_lines; panic_lines.follow(0, 'addr2line', '{SYMBOLS}')"
    lines = subprocess.check_output([sys.executable, "-c", follow], input=report, cwd=ROOT / "tools", text=True)
    assert re.search(r"(?s)shell/shell.cpp:\d+ .*boot/uefi/main.cpp:\d+ ", lines)


def test_ctrl_alt_del_restarts_after_a_fault_within_a_tick(tmp_path):
    with UefiPc(odd_firmware(tmp_path, "faults in a tick"), screen=None, ps2=False, flags=USB_KEYBOARD) as pc:
        pc.wait_for_prompt(BOOT_SECONDS)
        with pc.holding("f9"):
            pc.expect("PANIC: invalid instruction(?s:.*)restart")
        press_ctrl_alt_del(pc)
        assert pc.wait_for_exit() == "guest-reset"


def test_any_firmware_can_load_the_program_anywhere_and_protect_it():
    listing = subprocess.check_output(["objdump", "-x", PROGRAM], text=True)
    assert "(EFI application)" in listing and "relocations stripped" not in listing
    sections = re.findall(r"(?m)^ +\d (\S+) +\w+ +(\w+).*\n +(.*)", listing)
    assert len(sections) == 6 and all(int(address, 16) % 4096 == 0 for _, address, _ in sections)
    assert [name for name, _, flags in sections if "CODE" in flags] == [".text"] and "READONLY" in sections[0][2]
    kinds = re.findall(r"R_X86_64_\w+", subprocess.check_output(["readelf", "-rW", SYMBOLS], text=True))
    assert set(kinds) == {"R_X86_64_RELATIVE"}, "boot/uefi/entry.asm knows no other"
