"""Writes the ISO to a stick, and looks at it with the tools that a user would have."""

import json
import random
import shutil
import subprocess
from collections import namedtuple

from system.disks import assert_sound
from system.pc import ISO

SECTOR_BYTES = 512
USED_BYTES = 8 << 20  # Of a stick, which is sparse beyond them.

Partition = namedtuple("Partition", "type start size")


def system_tool(name, *arguments, script=None):
    program = shutil.which(name, path="/usr/sbin:/sbin") or name
    return subprocess.run([program, *arguments], input=script, capture_output=True, text=True, check=True).stdout


def partitions(image):
    table = json.loads(system_tool("sfdisk", "--json", image))["partitiontable"]["partitions"]
    return [Partition(entry["type"], entry["start"], entry["size"]) for entry in table]


def usb_stick(image, name="stick", options="", read_only=False):
    return ["-drive", f"if=none,id={name}-image,format=raw,readonly={'on' if read_only else 'off'},file={image}",
            "-device", f"usb-storage,id={name},drive={name}-image{options}"]


class Stick:
    """One of 8 GB that has been used before."""

    def __init__(self, path):
        self.path = path
        with path.open("wb") as stick:
            stick.write(random.Random(1).randbytes(USED_BYTES))
            stick.truncate(8 << 30)
        self.write(ISO.read_bytes())
        self._scores = partitions(ISO)[0]
        self.volume = f"{path}@@{self._scores.start * SECTOR_BYTES}"  # For mtools.

    def write(self, data, sector=0):
        with self.path.open("r+b") as stick:
            stick.seek(sector * SECTOR_BYTES)
            stick.write(data)

    def add_partition(self, volume):
        start = ISO.stat().st_size // SECTOR_BYTES
        system_tool("sfdisk", "--append", self.path, script=f"{start},{len(volume) // SECTOR_BYTES},1")
        self.write(volume, start)

    def contents(self):
        with self.path.open("rb") as stick:
            return stick.read(USED_BYTES)

    def split(self):
        """The partition for scores, and all that is not in it."""
        data = self.contents()
        start, end = self._scores.start * SECTOR_BYTES, (self._scores.start + self._scores.size) * SECTOR_BYTES
        return data[start:end], (data[:start], data[end:])

    def assert_sound(self):
        copy = self.path.with_suffix(".partition")
        copy.write_bytes(self.split()[0])
        assert_sound(copy)
