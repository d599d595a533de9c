"""Joins two SAVE.DATs by having Phosphor do it, in a QEMU with no screen, so that there is one set of rules."""

import json
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from emulator import PC, QEMU, floppy_drive
from floppy_upgrade import save_on, with_save

PROMPT = b"phosphor> "
SAVED = "Scores and settings are saved."
SILENT_SECONDS_MAX = 60


class NotJoined(Exception):
    """Its text is Phosphor's reason, or QEMU's."""


class HiddenPc:
    def __init__(self, com1: socket.socket, control: socket.socket) -> None:
        self._com1 = com1
        self._control = control
        self._replies = control.makefile("rb")

    def await_prompt(self) -> str:
        text = b""
        while PROMPT not in text:
            if not (more := self._com1.recv(4096)):
                raise NotJoined("QEMU stopped")
            text += more
        return text.partition(PROMPT)[0].decode("ascii", "replace")

    def save(self, command: str) -> None:
        self._com1.sendall(command.encode() + b"\r")
        answer = self.await_prompt().partition("\n")[2]
        if SAVED not in answer:
            raise NotJoined(answer.partition("not saved: ")[2].partition(";")[0] or answer.strip())

    def tell_qemu(self, command: str, **arguments: str) -> None:
        self._control.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        for reply in map(json.loads, self._replies):
            if "error" in reply:
                raise NotJoined(reply["error"]["desc"])
            if "return" in reply:
                return
        raise NotJoined("QEMU stopped")


@contextmanager
def hidden_pc(floppy: Path) -> Iterator[HiddenPc]:
    with ExitStack() as afterwards:
        command = [QEMU, *PC, "-display", "none", "-nic", "none", "-no-reboot", *floppy_drive(floppy), "-boot", "a",
                   "-serial", "chardev:com1", "-mon", "control,mode=control"]
        (com1, their_com1), (control, their_control) = socket.socketpair(), socket.socketpair()
        for ours, theirs, name in (com1, their_com1, "com1"), (control, their_control, "control"):
            afterwards.enter_context(ours).settimeout(SILENT_SECONDS_MAX)
            command += ["-chardev", f"socket,id={name},fd={theirs.fileno()}"]
        with their_com1, their_control:
            qemu = afterwards.enter_context(subprocess.Popen(command, stdin=subprocess.DEVNULL,
                                                             pass_fds=[their_com1.fileno(), their_control.fileno()]))
        afterwards.callback(qemu.kill)
        # Nobody would see this QEMU to close it, so a watcher ends it if we are killed, which closes the pipe.
        watcher = subprocess.Popen(["sh", "-c", f"read -r done || kill {qemu.pid}"], stdin=subprocess.PIPE)
        afterwards.callback(watcher.communicate, b"\n")
        yield HiddenPc(com1, control)


def joined(main: bytes, spare: bytes, image: bytes) -> bytes:
    """Works on copies of the new `image`, where no STARTUP.TXT can get in the way. Main's settings win."""
    with tempfile.TemporaryDirectory() as folder:
        first, second = Path(folder, "spare.img"), Path(folder, "main.img")
        first.write_bytes(with_save(image, spare))
        second.write_bytes(with_save(image, main))
        with hidden_pc(first) as pc:
            pc.tell_qemu("qmp_capabilities")
            pc.await_prompt()
            pc.save("save")  # This fails if the spare's scores were not loaded, where the merge would not.
            pc.tell_qemu("blockdev-change-medium", device="floppy0", filename=str(second), format="raw")
            pc.save("save merge")
        return save_on(second.read_bytes())
