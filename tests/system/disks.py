"""Looks at and changes floppy images with the tools that a user would have."""

import shutil
import subprocess
from pathlib import Path

FSCK = shutil.which("fsck.fat", path="/usr/sbin:/sbin") or "fsck.fat"

# Cylinders, heads and sectors a track, by kilobytes.
FORMATS = {180: (40, 1, 9), 320: (40, 2, 8), 360: (40, 2, 9), 720: (80, 2, 9), 1200: (80, 2, 15), 1440: (80, 2, 18),
           1680: (80, 2, 21), 1722: (82, 2, 21), 2880: (80, 2, 36)}


def put_file(image, name, contents):
    subprocess.run(["mcopy", "-o", "-i", image, "-", f"::{name}"], input=contents, check=True)


def get_file(image, name):
    return subprocess.run(["mcopy", "-i", image, f"::{name}", "-"], capture_output=True, check=True).stdout


def assert_sound(image):
    check = subprocess.run([FSCK, "-n", image], capture_output=True, text=True)
    assert check.returncode == 0, check.stdout


def formatted(image, kilobytes, label="PHOSPHOR"):
    """Makes an empty floppy, as FORMAT would."""
    cylinders, heads, sectors = map(str, FORMATS[kilobytes])
    subprocess.run(["mformat", "-C", "-i", image, "-t", cylinders, "-h", heads, "-s", sectors, "-v", label, "::"],
                   check=True)
    return image


def floppy_of_1_0_0(image):
    """Makes an empty floppy as that release laid it out, with its loader in four reserved sectors."""
    loader = (Path(__file__).parent / "loader-1.0.0.dat").read_bytes()
    fat = b"\xf0\xff\xff".ljust(9 * 512, b"\0")
    image.write_bytes((loader + 2 * fat + b"PHOSPHOR   \x08").ljust(1440 * 1024, b"\0"))
    return image
