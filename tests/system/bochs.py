"""Bochs on an X server of its own, with as much of Pc's interface as playing needs."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

from project import ROOT
from system.pc import FLOPPY, PATIENCE, Computer

X_KEYS = {"spc": "space", "ret": "Return", "esc": "Escape", "left": "Left"}
TOOLBAR_HEIGHT = 32


@contextmanager
def running(*command, stop=signal.SIGKILL, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.send_signal(stop)


@contextmanager
def x_server():
    """Gives the display's name. A server that reset after its last client would turn away the next."""
    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x768x24",
                 stdout=subprocess.PIPE, stop=signal.SIGTERM) as server:
        yield f":{int(server.stdout.readline())}"


class XComputer(Computer):
    """An emulator whose window is in the top left corner of an X display."""

    def __init__(self, connection, display):
        super().__init__(connection)
        self._display = display

    def xdotool(self, *arguments):
        environment = {**os.environ, "DISPLAY": self._display}
        return subprocess.check_output(["xdotool", *arguments], env=environment, text=True)

    def key(self, name, down):
        self.xdotool("mousemove", "100", "100", "keydown" if down else "keyup", X_KEYS.get(name, name))


class Bochs(XComputer):
    def screenshot(self):
        return ImageGrab.grab((0, TOOLBAR_HEIGHT, 800, TOOLBAR_HEIGHT + 600), xdisplay=self._display)


@contextmanager
def start_bochs(folder, *settings):
    """Boots the floppy by tools/bochsrc.txt, with some of its lines replaced."""
    shutil.copyfile(FLOPPY, folder / "phosphor.img")
    (folder / "commands").write_text("continue\n")
    with ExitStack() as stack:
        display = stack.enter_context(x_server())
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(PATIENCE)
        com1 = f"com1: enabled=1, mode=socket-client, dev=127.0.0.1:{listener.getsockname()[1]}"
        stack.enter_context(running("bochs", "-q", "-f", ROOT / "tools/bochsrc.txt", "-rc", "commands", com1,
                                    "sound: driver=dummy", "cpu: ips=15000000", *settings,
                                    cwd=folder, env={**os.environ, "DISPLAY": display}))
        yield Bochs(listener.accept()[0], display)
