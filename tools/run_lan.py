#!/usr/bin/env python3
"""Starts two Phosphor machines in QEMU, joined by a cable that no other program or host can reach."""

import argparse
import socket
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from emulator import HOW_TO_QUIT, PC, Emulator, Qemu, com1_on_terminal, floppy_drive, supervise, terminal_restored
from panic_lines import watch_com1
from player_floppy import Floppy, player_floppy
from run import audio_flags, display_flags


def start(number: int, floppy: Floppy, cable: socket.socket, flags: Sequence[str], *inherits: int) -> Qemu:
    card = f"ne2k_isa,netdev=lan,mac=52:54:00:00:00:{number:02x}"
    machine = [*PC, "-name", f"Phosphor {number}", *floppy_drive(floppy.path), "-boot", "a"]
    machine += ["-netdev", f"socket,id=lan,fd={cable.fileno()}", "-device", card, *flags]
    with floppy, cable:
        return Qemu(machine, [floppy.lock, cable.fileno(), *inherits])


def play(build: Path, addr2line: str, flags: Sequence[str], running: list[Emulator]) -> int:
    floppies = [player_floppy(build, f"machine {number}") for number in (1, 2)]
    shared = [*audio_flags(), *display_flags(), *flags]
    if "-vnc" in shared:
        print("Each machine has its own, and its name is in the viewer's title.")
    print("Type 'dstar' on both machines, or 'spacewar host' on one and 'spacewar join' on the other.")
    print(f"This terminal is machine 1's COM1.\n{HOW_TO_QUIT}", flush=True)
    cable = socket.socketpair()
    copy = watch_com1(addr2line, build / "phosphor.elf")
    with terminal_restored():
        running.append(start(1, floppies[0], cable[0], [*com1_on_terminal(copy), *shared], copy))
        running.append(start(2, floppies[1], cable[1], shared))
        running[0].process.wait()
    if running[1].process.poll() is None:
        print("\nMachine 2 is still on. Ctrl-C here saves its game and switches it off.", flush=True)
    return int(any([machine.process.wait() for machine in running]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--addr2line", default="addr2line")
    parser.add_argument("flags", nargs="*", help="more flags for both QEMUs, after --")
    options = parser.parse_args()
    return supervise(partial(play, options.build, options.addr2line, options.flags))


if __name__ == "__main__":
    sys.exit(main())
