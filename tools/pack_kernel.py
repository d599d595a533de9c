#!/usr/bin/env python3
"""Makes KERNEL.BIN, as boot/floppy/loader.asm reads it, from the flat kernel."""

import argparse
import struct
import subprocess
import zlib
from pathlib import Path

MAGIC = b"PHOS"
LOAD_ADDRESS = 0x100000
CALL_OPCODE = 0xE8
# In the header of boot/multiboot.inc.
ENTRY, MEMORY_END, PACKED_ENTRY, CALLS = slice(28, 32), slice(32, 36), slice(36, 40), slice(40, 48)
LZ4_FRAME_BYTES = 8  # The legacy frame is a magic number, a length and one block.


def with_absolute_calls(kernel: bytes) -> bytes:
    """It then packs 3% smaller, and starts at restore_calls in boot/entry.asm, which undoes this."""
    changed = bytearray(kernel)
    changed[ENTRY] = kernel[PACKED_ENTRY]
    at, end = (address - LOAD_ADDRESS for address in struct.unpack("<2I", kernel[CALLS]))
    while (at := kernel.find(CALL_OPCODE, at, end) + 1) > 0:
        (operand,) = struct.unpack_from("<I", kernel, at)
        struct.pack_into("<I", changed, at, (operand + LOAD_ADDRESS + at) % 2**32)
        at += 4
    return bytes(changed)


def pack(kernel: bytes) -> bytes:
    kernel = with_absolute_calls(kernel)
    frame = subprocess.run(["lz4", "-l", "-12", "-c"], input=kernel, stdout=subprocess.PIPE, check=True).stdout
    body = MAGIC + kernel[MEMORY_END] + frame[LZ4_FRAME_BYTES:]
    return body + zlib.crc32(body).to_bytes(4, "little")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernel", type=Path)
    parser.add_argument("packed", type=Path)
    options = parser.parse_args()
    options.packed.write_bytes(pack(options.kernel.read_bytes()))


if __name__ == "__main__":
    main()
