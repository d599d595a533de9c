#!/usr/bin/env python3
"""Starts Phosphor in an emulator, for the targets in mk/run.mk."""

import argparse
import os
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import termios
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import uefi_pc
from emulator import HOW_TO_QUIT, PC, QEMU, STANDARD_INPUT, Emulator, Qemu, com1_on_terminal, floppy_drive, supervise
from panic_lines import watch_com1
from player_floppy import player_floppy, scratch_floppy

NETWORK = ["-netdev", "user,id=lan", "-device", "ne2k_isa,netdev=lan"]
ON_MAC = sys.platform == "darwin"
# Each scales the picture to its window. Only SDL's then opens at the picture's own size.
DISPLAYS = ["cocoa,zoom-to-fit=on", "cocoa"] if ON_MAC else ["sdl", "gtk,zoom-to-fit=on"]
AUDIO_DRIVERS = ["coreaudio"] if ON_MAC else ["pipewire", "pa", "alsa"]
AUDIO_FAILURE = re.compile(rb"audio: (Could not|Failed)")  # QEMU says so, but carries on without sound.
CONTROL_CHARACTERS = 6  # In the list that termios gives.


def has_desktop() -> bool:
    return ON_MAC or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def try_qemu(flags: Sequence[str]) -> subprocess.CompletedProcess[bytes]:
    """Starts QEMU with the CPU stopped, and quits at once."""
    # Left to itself, SDL would settle for drawing off screen.
    environment = {**os.environ, "SDL_VIDEODRIVER": "x11" if os.environ.get("DISPLAY") else "wayland"}
    command = [QEMU, "-nodefaults", "-S", "-monitor", "stdio", *flags]
    return subprocess.run(command, input=b"quit\n", capture_output=True, env=environment)


def sound_card(driver: str) -> list[str]:
    """HD Audio, since QEMU's SB16 has been reported to freeze its GTK window. The AdLib is for `sound adlib`."""
    return ["-audiodev", f"{driver},id=sound", "-machine", "pcspk-audiodev=sound", "-device", "adlib,audiodev=sound",
            "-device", "intel-hda", "-device", "hda-output,audiodev=sound"]


def audio_flags() -> list[str]:
    for driver in AUDIO_DRIVERS:
        trial = try_qemu(["-display", "none", *sound_card(driver)])
        if trial.returncode == 0 and not AUDIO_FAILURE.search(trial.stderr):
            return sound_card(driver)
    print("No audio device works, so there will be no sound.", flush=True)
    return sound_card("none")


def display_flags() -> list[str]:
    for display in DISPLAYS if has_desktop() else []:
        if try_qemu(["-vga", "std", "-display", display]).returncode == 0:
            return ["-display", display]
    # QEMU takes the first free port, and names it.
    print("There is no display, so the screen is served by VNC, at the address below.", flush=True)
    return ["-display", "none", "-vnc", "127.0.0.1:0,to=99"]


def qemu_flags(floppy: Path, flags: Sequence[str]) -> list[str]:
    return [*PC, *NETWORK, *audio_flags(), *display_flags(), *floppy_drive(floppy), *flags]


def play_in_qemu(build: Path, addr2line: str, flags: Sequence[str], running: list[Emulator]) -> int:
    with player_floppy(build) as floppy:
        copy = watch_com1(addr2line, build / "phosphor.elf")
        flags = qemu_flags(floppy.path, [*com1_on_terminal(copy), *flags])
        print(HOW_TO_QUIT, flush=True)
        running.append(Qemu(flags, [floppy.lock, copy]))
    return int(running[0].process.wait() != 0)


def play_under_uefi(build: Path, addr2line: str, flags: Sequence[str], scratch: Path, running: list[Emulator]) -> int:
    machine = [*uefi_pc.PC, *uefi_pc.firmware_flags(scratch)]
    with player_floppy(build) as floppy:
        copy = watch_com1(addr2line, build / "uefi/phosphor.elf")
        flags = [*machine, *uefi_pc.stick_flags(build / "phosphor.iso", floppy.path, scratch), *audio_flags(),
                 *display_flags(), *com1_on_terminal(copy), *flags]
        print(HOW_TO_QUIT, flush=True)
        running.append(Qemu(flags, [floppy.lock, copy], uefi_pc.QEMU))
    return int(running[0].process.wait() != 0)


def bochs_com1() -> list[str]:
    """Bochs leaves the terminal's signal keys on, so they are taken away first."""
    if not os.isatty(STANDARD_INPUT):
        return []
    modes = termios.tcgetattr(STANDARD_INPUT)
    for key in termios.VINTR, termios.VQUIT, termios.VSUSP:
        modes[CONTROL_CHARACTERS][key] = os.fpathconf(STANDARD_INPUT, "PC_VDISABLE")
    termios.tcsetattr(STANDARD_INPUT, termios.TCSANOW, modes)
    return [f"com1: enabled=1, mode=term, dev={os.ttyname(STANDARD_INPUT)}"]


def play_in_bochs(build: Path, running: list[Emulator]) -> int:
    if not has_desktop():
        sys.exit("Bochs needs a display. Without one, `make run` serves the screen by VNC.")
    settings = str(Path(__file__).resolve().with_name("bochsrc.txt"))
    with player_floppy(build) as floppy:
        script = floppy.path.with_suffix(".bochs")
        script.write_text("continue\nquit\n")  # Debian's Bochs starts in its debugger.
        print("To quit, type 'poweroff' or click Bochs's Power button. In this terminal Ctrl-C is Esc.", flush=True)
        drive = f"floppya: 1_44={floppy.path.name}, status=inserted"
        command = ["bochs", "-q", "-f", settings, "-rc", script.name, drive, *bochs_com1()]
        running.append(Emulator(command, [floppy.lock], floppy.path.parent))
    running[0].process.wait()
    return 0  # Bochs counts its own power button as a failure.


def debug(build: Path, flags: Sequence[str]) -> int:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the debugger.
    kernel = str(build / "phosphor.elf")
    with scratch_floppy(build) as floppy:
        qemu = [QEMU, *qemu_flags(floppy, ["-kernel", kernel, "-S", "-gdb", "stdio", *flags])]
        steps = [f"target remote | exec {shlex.join(qemu)}", "hbreak kernel_main", "continue"]
        return subprocess.call(["gdb", "-q", kernel, *(f"--eval-command={step}" for step in steps)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--addr2line", default="addr2line")
    parser.add_argument("--play", default="", help="a command to run at boot, in place of STARTUP.TXT")
    parser.add_argument("how", choices=["iso", "floppy", "uefi", "bochs", "debug"])
    parser.add_argument("flags", nargs="*", help="more flags for QEMU, after --")
    options = parser.parse_args()

    if options.how == "bochs":
        return supervise(partial(play_in_bochs, options.build))
    if options.how == "uefi":
        with tempfile.TemporaryDirectory() as scratch:
            return supervise(partial(play_under_uefi, options.build, options.addr2line, options.flags, Path(scratch)))
    play = ["-append", f"-- {options.play}"] if options.play else []
    if options.how == "debug":
        return debug(options.build, [*play, *options.flags])
    if play:  # Only QEMU's own loader can be given a command line from here.
        boot = ["-kernel", str(options.build / "phosphor.elf"), *play]
    elif options.how == "iso":
        boot = ["-cdrom", str(options.build / "phosphor.iso"), "-boot", "d"]
    else:
        boot = ["-boot", "a"]
    return supervise(partial(play_in_qemu, options.build, options.addr2line, [*boot, *options.flags]))


if __name__ == "__main__":
    sys.exit(main())
