"""What the tests of the floppy's loader share."""

import re

from project import BUILD
from system.pc import wait_until

KERNEL_FILE = (BUILD / "floppy/KERNEL.BIN").read_bytes()


def wait_for_words(pc, pattern):
    return wait_until(lambda: re.search(pattern, pc.text_screen()), lambda: f"{pattern!r} in {pc.text_screen()!r}")
