"""Starts a launcher as a user would, on a terminal of its own, with nothing of the real user's in reach."""

import os
import signal
import socket
import subprocess
import sys
import termios
from contextlib import chdir, suppress

from project import BUILD, ROOT
from system.pc import PATIENCE, Pc, Terminal, wait_until

POWER_CUT = "\x1dx"
THREADS_FIELD = 17
UNDER_A_SHELL = ("sh", "-c", '"$@"; exec sleep 600', "sh")  # Keeps the terminal open when the launcher has gone.
QMP = ("-qmp", "unix:qmp,server=on,wait=off")


def run_py(how, *flags, build=BUILD):
    return [sys.executable, ROOT / "tools/run.py", "--build", build, how, "--", *flags]


def saved_floppy(home, name="phosphor.img"):
    return home / ".local/share/phosphor" / name


def environment(home):
    """No desktop, no sound server and no saved scores."""
    return {"PATH": os.environ["PATH"], "HOME": home, "PULSE_SERVER": f"unix:{home}/none",
            "PIPEWIRE_RUNTIME_DIR": home, "ALSA_CONFIG_PATH": home.parent / "alsa.conf", "TMPDIR": home.parent}


def status(pid):
    """Its state, its parent and so on, or nothing if it has gone."""
    with suppress(FileNotFoundError, ProcessLookupError), open(f"/proc/{pid}/stat") as fields:
        return fields.read().rpartition(") ")[2].split()
    return []


def is_running(pid):
    """A zombie keeps its files until its last thread has gone."""
    fields = status(pid)
    return bool(fields) and (fields[0] != "Z" or fields[THREADS_FIELD] != "1")


class Pty:
    """A terminal's near end, with as much of a socket's interface as Terminal needs."""

    def __init__(self, descriptor):
        self._descriptor = descriptor

    def recv(self, size):
        return os.read(self._descriptor, size)

    def sendall(self, data):
        os.write(self._descriptor, data)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.close(self._descriptor)


class Launcher(Pc):
    """Use as a context manager; leaving it kills all that it started."""

    def __init__(self, command, home, **variables):
        self.folder = home
        near, self._tty = os.openpty()
        self._modes = self.modes()
        # Only a controlling terminal turns Ctrl-C into a signal, and tests run in the background inherit ignoring it.
        command = ["setsid", "--ctty", "env", "--default-signal", *command]
        self.process = subprocess.Popen(command, cwd=home, env=environment(home) | variables,
                                        stdin=self._tty, stdout=self._tty, stderr=self._tty)
        Terminal.__init__(self, Pty(near))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self._tty)

    def modes(self):
        return termios.tcgetattr(self._tty), os.get_blocking(self._tty)

    def at_prompt(self):
        self.banner = self.wait_for_prompt()
        return self

    def children(self, parent=None):
        parent = parent or self.process.pid
        return [pid for pid in map(int, filter(str.isdigit, os.listdir("/proc"))) if status(pid)[1:2] == [str(parent)]]

    def await_exit(self, code=0):
        """Also checks that the terminal is as it was."""
        assert self.process.wait(PATIENCE) == code, self.serial()
        assert self.modes() == self._modes

    def switch_off(self):
        self.start("poweroff")
        self.await_exit()

    def attach(self):
        """Gives it Pc's keyboard and screen, if QEMU was started with `QMP`."""
        with socket.socket(socket.AF_UNIX) as connection, chdir(self.folder):
            connection.connect("qmp")
            self._qmp = connection.makefile("rw")
        self._qmp.readline()
        self.command("qmp_capabilities")
        return self


def await_end(pid):
    wait_until(lambda: not is_running(pid), f"process {pid} to end")
