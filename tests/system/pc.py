"""A headless QEMU PC, driven from outside: keys and COM1 in, COM1 and screenshots out.

From a scratch script, with PYTHONPATH=tests:

    from system.pc import Pc
    with Pc() as pc:                    # The floppy, on an ISA 486 with 4 MB.
        pc.wait_for_prompt()
        print(pc.run("sysinfo"))
        pc.type("invaders\\n")
        pc.wait_for_screen(lambda image: image.getbbox())
        pc.screenshot().save("/tmp/title.png")
"""

import json
import re
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image

from project import BUILD

FLOPPY = BUILD / "phosphor.img"
ISO = BUILD / "phosphor.iso"
KERNEL = BUILD / "phosphor.elf"

ISA_486 = ("-M", "isapc", "-cpu", "486,-fpu", "-m", "4", "-vga", "cirrus")  # Banked video.
PCI_486 = ("-M", "pc", "-cpu", "486,-fpu", "-m", "4", "-vga", "std")  # A linear framebuffer.
PCI_CIRRUS = (*PCI_486[:-1], "cirrus")  # Both.
FAST_PC = ("-M", "pc", "-m", "32", "-vga", "std")  # It can glow.

PROMPT = "phosphor> "
PATIENCE = 60  # Seconds. Only a failing test waits this long.

KEY_NAMES = {
    " ": "spc", "\n": "ret", "\t": "tab", "\b": "backspace", "\x1b": "esc", "-": "minus", "=": "equal",
    "[": "bracket_left", "]": "bracket_right", ";": "semicolon", "'": "apostrophe", "`": "grave_accent",
    "\\": "backslash", ",": "comma", ".": "dot", "/": "slash",
}
UNSHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./"))


def wait_until(condition, what, seconds=PATIENCE):
    """Returns the first true value of `condition()`. `what` is text, or a function that gives it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return value


def listen(path):
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(str(path))
    listener.listen()
    listener.settimeout(PATIENCE)
    return listener


class Terminal:
    """The far end of COM1."""

    def __init__(self, connection):
        self._connection = connection
        self._seen = 0
        self.received = bytearray()
        threading.Thread(target=self._receive, daemon=True).start()

    def _receive(self):
        with suppress(OSError), self._connection:
            while data := self._connection.recv(65536):
                self.received += data

    def serial(self):
        """All that has come, less carriage returns and ANSI escapes."""
        return re.sub(r"\x1b(\[[0-9;?]*([A-Za-z]|\Z)|\Z)|\r", "", self.received.decode("latin-1"))

    def send(self, text):
        """Types text, or bytes, on COM1."""
        self._connection.sendall(text.encode("latin-1") if isinstance(text, str) else text)

    def expect(self, pattern, seconds=PATIENCE):
        """Waits for a regular expression to match after the previous one's end. A panic fails at once."""
        def search():
            text = self.serial()[self._seen:]
            found = re.search(pattern, text)
            assert found or not re.search(r"(?s)PANIC:.*restart", text), text
            return found

        found = wait_until(search, lambda: f"{pattern!r} on COM1, which ends {self.serial()[-400:]!r}", seconds)
        self._seen += found.end()
        return found

    def wait_for_prompt(self, seconds=PATIENCE):
        """Returns what came before it."""
        return self.expect(rf"(?s)\A(.*?){PROMPT}", seconds)[1]

    def start(self, line):
        """Enters a command on COM1, and waits only for its echo."""
        self._seen = len(self.serial())
        self.send(line + "\r")
        self.expect("\n")

    def run(self, line, seconds=PATIENCE):
        """Enters a command on COM1, and returns what it printed."""
        self.start(line)
        return self.wait_for_prompt(seconds)


class Computer(Terminal):
    """What can be built on an emulator's `key` and `screenshot`."""

    @contextmanager
    def holding(self, *names):
        for name in names:
            self.key(name, True)
        yield
        for name in reversed(names):
            self.key(name, False)

    def tap(self, *names):
        """Presses the keys together and lets them go: tap("spc"), tap("ctrl", "c")."""
        with self.holding(*names):
            pass

    def type(self, text):
        """Types on a US keyboard."""
        for character in text:
            plain = UNSHIFTED.get(character, character.lower())
            self.tap(*(["shift"] if plain != character else []), KEY_NAMES.get(plain, plain))

    def wait_for_screen(self, condition, what="the screen to change", seconds=PATIENCE):
        """Returns the first screenshot that meets the condition."""
        def look():
            image = self.screenshot()
            return [image] if condition(image) else None

        return wait_until(look, what, seconds)[0]


class Pc(Computer):
    """Use as a context manager; leaving it cuts the power.

    `image` is an .img, .iso or .elf, or None to boot from `flags` alone. `floppy` goes in drive A: beside an
    .iso or .elf. Either floppy is copied to `self.floppy` first, unless `in_place`. A reset ends QEMU, unless
    `reboots`. Without `com1`, the port is missing, or is what a -serial in `flags` makes it.
    """

    def __init__(self, image=FLOPPY, machine=ISA_486, flags=(), floppy=None, in_place=False, write_protected=False,
                 reboots=False, com1=True, program="qemu-system-i386"):
        self._scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self._scratch.name)
        self.process = None
        arguments = [program, "-accel", "tcg", "-display", "none", "-nic", "none", *machine]
        arguments += self._disk_flags(image and Path(image), floppy, in_place, write_protected)
        arguments += ["-qmp", f"unix:{self.folder}/qmp", *([] if reboots else ["-no-reboot"])]
        if com1 or "-serial" not in flags:
            arguments += ["-serial", f"unix:{self.folder}/com1" if com1 else "none"]
        try:
            self._connect([*arguments, *flags], com1)
        except BaseException:
            self.close()
            raise

    def _disk_flags(self, image, floppy, in_place, write_protected):
        flags = []
        if image and image.suffix == ".img":
            floppy, flags = image, ["-boot", "a"]
        elif image:
            flags = ["-cdrom", image, "-boot", "d"] if image.suffix == ".iso" else ["-kernel", image]
        self.floppy = floppy
        if floppy and not in_place:
            self.floppy = Path(shutil.copyfile(floppy, self.folder / "floppy.img"))
        if floppy:
            access = "on" if write_protected else "off"
            flags += ["-drive", f"if=floppy,format=raw,readonly={access},file={self.floppy}"]
        return flags

    def _connect(self, arguments, com1):
        with listen(self.folder / "qmp") as qmp, listen(self.folder / "com1") as terminal:
            self.process = subprocess.Popen([str(argument) for argument in arguments], stdin=subprocess.DEVNULL)
            qmp.settimeout(0.1)
            self._qmp = wait_until(lambda: self._accept(qmp), "QEMU to start").makefile("rw")
            if com1:
                super().__init__(terminal.accept()[0])
        self._qmp.readline()
        self.command("qmp_capabilities")

    def _accept(self, listener):
        assert self.process.poll() is None, "QEMU would not start"
        with suppress(TimeoutError):
            return listener.accept()[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def cut_power(self):
        """Kills QEMU, but keeps `self.floppy`."""
        if self.process:
            self.process.kill()
            self.process.wait()

    def close(self):
        self.cut_power()
        self._scratch.cleanup()

    def wait_for_exit(self, seconds=PATIENCE):
        """Waits for the guest to switch off or reset. Returns "guest-shutdown" or "guest-reset"."""
        self.process.wait(seconds)
        return next(event["data"]["reason"] for event in map(json.loads, self._qmp) if event.get("event") == "SHUTDOWN")

    def command(self, name, /, **arguments):
        """Runs a QMP command."""
        self._qmp.write(json.dumps({"execute": name, "arguments": arguments}) + "\n")
        self._qmp.flush()
        for reply in map(json.loads, self._qmp):
            if "error" in reply:
                raise RuntimeError(reply["error"]["desc"])
            if "return" in reply:
                return reply["return"]
        raise RuntimeError("the machine reset or switched off")

    def monitor(self, line):
        """Runs a command of QEMU's human monitor, such as `change floppy0 FILE raw` or `eject -f floppy0`."""
        return self.command("human-monitor-command", **{"command-line": line})

    def key(self, name, down):
        """Presses or releases a key, by QEMU's name for it: "left", "spc", "esc", "ret", "ctrl", "a"."""
        event = {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
        self.command("input-send-event", events=[event])
        self._await_keyboard()

    def _await_keyboard(self):
        """QEMU's keyboard drops what does not fit 16 bytes, so let a running guest take each key."""
        deadline = time.monotonic() + 2
        while re.search(r"pic0: irr=.[2367abef]", self.monitor("info pic")) and time.monotonic() < deadline:
            time.sleep(0.002)

    def screenshot(self):
        """The screen as an RGB image."""
        path = self.folder / "screen.ppm"
        self.command("screendump", filename=str(path))
        with Image.open(path) as image:
            return image.convert("RGB")

    def memory(self, address, size):
        path = self.folder / "memory"
        self.command("pmemsave", val=address, size=size, filename=str(path))
        return path.read_bytes()

    def text_screen(self):
        """What the BIOS, GRUB or the loader has written, before there are graphics."""
        text = self.memory(0xB8000, 80 * 25 * 2)[::2].decode("cp437")
        return "\n".join(text[start:start + 80].rstrip() for start in range(0, len(text), 80))
