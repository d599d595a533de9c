"""Runs emulators from a terminal, so that however they end, scores are saved and the terminal is as it was."""

import json
import os
import signal
import socket
import subprocess
import termios
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NoReturn

QEMU = "qemu-system-i386"
PC = ["-name", "Phosphor", "-cpu", "486", "-m", "16", "-vga", "std"]
# Ctrl-C goes to the guest. QEMU's own escape key moves from Ctrl-A, which the line editor uses, to Ctrl-].
COM1_ON_TERMINAL = ["-chardev", "stdio,id=terminal,mux=on,signal=off", "-serial", "chardev:terminal", "-echr", "29"]
HOW_TO_QUIT = "To quit, type 'poweroff'. In this terminal Ctrl-C is Esc, and Ctrl-] then x cuts the power."

TERMINAL_SIGNALS = [signal.SIGINT, signal.SIGHUP]
STOP_SIGNALS = [*TERMINAL_SIGNALS, signal.SIGTERM]
SAVING_SECONDS_MAX = 10
STANDARD_INPUT = 0


def com1_on_terminal(copy: int) -> list[str]:
    """What the guest writes also goes to that file descriptor, which QEMU must inherit."""
    return [flag.replace("stdio,", f"stdio,logfile=/dev/fd/{copy},") for flag in COM1_ON_TERMINAL]


def floppy_drive(image: Path) -> list[str]:
    return ["-drive", "if=floppy,format=raw,file=" + str(image).replace(",", ",,")]


class Emulator:
    def __init__(self, command: Sequence[str], inherits: Sequence[int], folder: Path | None = None) -> None:
        # The terminal signals every process of a job. The emulator would die of it at once, so it inherits a block.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, TERMINAL_SIGNALS)
        try:
            self.process = subprocess.Popen(command, pass_fds=inherits, cwd=folder)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def switch_off(self) -> None:
        self.process.terminate()
        self.process.wait()


class Qemu(Emulator):
    def __init__(self, flags: Sequence[str], inherits: Sequence[int], program: str = QEMU) -> None:
        self._control, theirs = socket.socketpair()
        control = ["-chardev", f"socket,id=launcher,fd={theirs.fileno()}", "-mon", "launcher,mode=control"]
        with theirs:
            # Any other monitor takes away the one that QEMU's window has by default.
            super().__init__([program, *flags, *control, "-monitor", "vc"], [*inherits, theirs.fileno()])

    def _send(self, command: str, **arguments: object) -> None:
        with suppress(ConnectionError):
            self._control.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())

    def switch_off(self) -> None:
        """Phosphor answers Ctrl-Alt-Del by saving, even in mid-game, and then resets."""
        self._send("qmp_capabilities")
        self._send("set-action", reboot="shutdown")
        for _ in range(SAVING_SECONDS_MAX):  # Again and again, since a PC that is still booting may miss it.
            self._send("send-key", keys=[{"type": "qcode", "data": key} for key in ("ctrl", "alt", "delete")])
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(1)
                return
        super().switch_off()


@contextmanager
def terminal_restored() -> Iterator[None]:
    """An emulator that is killed leaves it raw and non-blocking."""
    def restore() -> None:
        with suppress(termios.error):  # It may have been closed.
            termios.tcsetattr(STANDARD_INPUT, termios.TCSANOW, modes)

    with ExitStack() as afterwards:
        afterwards.callback(os.set_blocking, STANDARD_INPUT, os.get_blocking(STANDARD_INPUT))
        if os.isatty(STANDARD_INPUT):
            modes = termios.tcgetattr(STANDARD_INPUT)
            afterwards.callback(restore)
        yield


def stop(*_: object) -> NoReturn:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)  # So that a second one cannot cut the saving short.
    raise KeyboardInterrupt


def supervise(play: Callable[[list[Emulator]], int]) -> int:
    """`play` starts emulators, lists them and waits for them. Any that outlast it, as on a signal, are switched off."""
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(number, stop)
    running: list[Emulator] = []
    with terminal_restored():
        try:
            return play(running)
        except KeyboardInterrupt:
            return 0
        finally:
            for emulator in running:
                emulator.switch_off()
