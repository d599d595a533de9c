#!/usr/bin/env python3
"""Fails, and says why, if a loader would refuse the kernel: flat, as GRUB reads it, or packed, as KERNEL.BIN."""

import argparse
import re
import struct
import sys
import zlib
from pathlib import Path

FLOPPY_SOURCE = Path(__file__).resolve().parent.parent / "boot/floppy/floppy.asm"
HEADER = struct.Struct("<8I")  # As in boot/multiboot.inc.
MULTIBOOT_MAGIC = 0x1BADB002
MEGABYTE = 0x100000
CRC_BYTES = 4


def flat_problem(kernel: bytes) -> str:
    magic, flags, checksum, address, start, end, _, entry = HEADER.unpack_from(kernel.ljust(HEADER.size, b"\0"))
    if magic != MULTIBOOT_MAGIC or (magic + flags + checksum) % 2**32:
        return "it does not begin with a Multiboot header"
    if not address == start == MEGABYTE or not start <= entry < end:
        return "it is not linked to run at 1 MB"
    if len(kernel) != end - start:
        return f"it has {len(kernel):,} bytes, and its header says {end - start:,}"
    return ""


def packed_problem(packed: bytes) -> str:
    (limit,) = (int(size, 0) for size in re.findall(r"(?m)^KERNEL_FILE_MAX +equ (\w+)", FLOPPY_SOURCE.read_text()))
    if len(packed) > limit:
        return f"it has {len(packed):,} bytes, and the floppy's loader has room for {limit:,}"
    if zlib.crc32(packed[:-CRC_BYTES]).to_bytes(CRC_BYTES, "little") != packed[-CRC_BYTES:]:
        return "its checksum is wrong; `make clean` starts afresh"
    return ""


def main() -> None:
    checks = {"flat": flat_problem, "packed": packed_problem}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=checks)
    parser.add_argument("kernel", type=Path)
    options = parser.parse_args()
    if problem := checks[options.kind](options.kernel.read_bytes()):
        sys.exit(f"{options.kernel} would not boot: {problem}.")


if __name__ == "__main__":
    main()
