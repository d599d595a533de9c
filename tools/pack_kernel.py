#!/usr/bin/env python3
"""Makes KERNEL.BIN, as boot/floppy/loader.asm reads it, from the flat kernel and the code that unpacks it."""

import argparse
import struct
import subprocess
import zlib
from pathlib import Path

MAGIC = b"PHOS"
LOAD_ADDRESS = 0x100000
CALL_OPCODE = 0xE8
GZIP_BODY = slice(10, -8)  # Of a file with no name.
# In the header of boot/multiboot.inc.
MEMORY_END, CALLS_END, HEADER_BYTES = slice(32, 36), slice(36, 40), 40


def with_absolute_calls(kernel: bytes) -> bytes:
    """It then packs better. boot/unpack/start.asm undoes this."""
    changed = bytearray(kernel)
    at, end = HEADER_BYTES, int.from_bytes(kernel[CALLS_END], "little") - LOAD_ADDRESS
    while (at := kernel.find(CALL_OPCODE, at, end) + 1) > 0:
        (operand,) = struct.unpack_from("<I", kernel, at)
        struct.pack_into("<I", changed, at, (operand + LOAD_ADDRESS + at) % 2**32)
        at += 4
    return bytes(changed)


def as_lz4_block(data: bytes) -> bytes:
    """One run of bytes to copy. Its length is 15, and then the sum of as many bytes as it takes."""
    whole, rest = divmod(len(data) - 15, 255)
    return bytes([0xF0, *[255] * whole, rest]) + data


def pack(kernel: bytes, unpacker: bytes) -> bytes:
    # libdeflate searches harder than zlib, and gains 3%.
    deflated = subprocess.check_output(["libdeflate-gzip", "-12", "-c"], input=with_absolute_calls(kernel))[GZIP_BODY]
    body = MAGIC + kernel[MEMORY_END] + as_lz4_block(unpacker + struct.pack("<I", len(deflated)) + deflated)
    return body + zlib.crc32(body).to_bytes(4, "little")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernel", type=Path)
    parser.add_argument("unpacker", type=Path)
    parser.add_argument("packed", type=Path)
    options = parser.parse_args()
    options.packed.write_bytes(pack(options.kernel.read_bytes(), options.unpacker.read_bytes()))


if __name__ == "__main__":
    main()
