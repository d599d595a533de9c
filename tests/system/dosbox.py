"""DOSBox on an X server of its own, with as much of Pc's interface as playing needs."""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager

from PIL import ImageGrab

from system.bochs import XComputer, running, x_server
from system.pc import PATIENCE

SETTINGS = """
[sdl]
output=surface
usescancodes=false
mapperfile=mapper
[dosbox]
machine={machine}
memsize=4
[render]
scaler=none
[cpu]
core=normal
cputype=486_slow
cycles=fixed 20000
[mixer]
nosound=true
[midi]
mididevice=none
[serial]
serial1=nullmodem server:127.0.0.1 port:{port} transparent:1
serial2=disabled
[autoexec]
boot {floppy}
"""


class DosBox(XComputer):
    def screenshot(self):
        """Its window is in the corner, and is as large as the mode."""
        found = self.xdotool("search", "--onlyvisible", "--name", "DOSBox", "getwindowgeometry", "--shell")
        window = dict(line.split("=") for line in found.split())
        return ImageGrab.grab((0, 0, int(window["WIDTH"]), int(window["HEIGHT"])), xdisplay=self._display)


@contextmanager
def start_dosbox(floppy, machine):
    """Boots a floppy in place. DOSBox calls us, because as a server it would listen on every interface."""
    settings = floppy.parent / "dosbox.conf"
    with ExitStack() as stack:
        display = stack.enter_context(x_server())
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        listener.settimeout(PATIENCE)
        settings.write_text(SETTINGS.format(machine=machine, port=listener.getsockname()[1], floppy=floppy.name))
        environment = {**os.environ, "DISPLAY": display, "HOME": str(floppy.parent), "SDL_VIDEODRIVER": "x11",
                       "SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_WINDOW_POS": "0,0"}
        stack.enter_context(running("dosbox", "-conf", settings, cwd=floppy.parent, env=environment,
                                    stdout=subprocess.DEVNULL))
        yield DosBox(listener.accept()[0], display)
