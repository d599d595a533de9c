"""The floppy's unpacker, built for the host, against zlib."""

import ctypes
import random
import subprocess
import zlib

from project import BUILD, ROOT

MEMORY_BYTES = 132 * 1024  # As boot/unpack/linker.ld allows.


def test_it_unpacks_every_kind_of_block(tmp_path):
    library = tmp_path / "inflate.so"
    subprocess.run(["g++", "-O1", "-shared", "-fPIC", "-I", ROOT, ROOT / "boot/unpack/inflate.cpp", "-o", library],
                   check=True)
    inflate = ctypes.CDLL(library).inflate
    inflate.restype = ctypes.c_void_p
    noise = random.Random(1)
    rare_letters = bytes(noise.choices(range(24), [2**-letter for letter in range(24)], k=200_000))
    for data in b"", b"a", bytes(70_000), noise.randbytes(70_000), rare_letters, (BUILD / "phosphor.bin").read_bytes():
        for level, strategy in (0, 0), (1, 0), (9, 0), (9, zlib.Z_FIXED), (9, zlib.Z_HUFFMAN_ONLY), (9, zlib.Z_RLE):
            packer = zlib.compressobj(level, wbits=-15, strategy=strategy)
            output, memory = ctypes.create_string_buffer(len(data) + 1), ctypes.create_string_buffer(MEMORY_BYTES)
            end = inflate(packer.compress(data) + packer.flush() + bytes(4), output, memory)
            assert output.raw[:end - ctypes.addressof(output)] == data
