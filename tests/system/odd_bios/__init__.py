"""Builds rom.asm with a choice of quirks, and reads its log."""

import struct
import subprocess
from collections import namedtuple
from pathlib import Path

Call = namedtuple("Call", "ax cx dx")
HABITS = ("SPOILS", "CLOSES_A20", "AWAITS_TICK", "AWAITS_RTC")  # See habits.asm.


class OddBios:
    def __init__(self, folder, *quirks):
        rom = folder / "odd.rom"
        self._log = folder / "odd.log"
        defines = [f"-D{quirk}" for quirk in quirks] + ["-DHAS_HABITS"] * any(quirk in HABITS for quirk in quirks)
        subprocess.run(["nasm", "-Werror", *defines, "rom.asm", "-o", rom], cwd=Path(__file__).parent, check=True)
        code = rom.read_bytes()[:-1]
        rom.write_bytes(code + bytes([-sum(code) % 256]))
        self.flags = ["-option-rom", rom, "-debugcon", f"file:{self._log}"]

    def calls(self, letter):
        """The records that one `log` line of the ROM has made."""
        log = self._log.read_bytes()
        records = struct.iter_unpack("<c3H", log[:len(log) - len(log) % 7])
        return [Call(*registers) for kind, *registers in records if kind == letter.encode()]
