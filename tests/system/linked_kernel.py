"""Looks inside build/phosphor.elf."""

import re
import subprocess
from functools import cache

from system.pc import KERNEL

LOAD_ADDRESS = 0x100000
MULTIBOOT_MAGIC = (0x1BADB002).to_bytes(4, "little")


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@cache
def symbols(program=KERNEL):
    """Addresses by demangled name, without `(anonymous namespace)::`."""
    listing = output_of("nm", "--demangle", program).replace("(anonymous namespace)::", "")
    return {name: int(address, 16) for address, name in re.findall(r"(?m)^(\w+) . (.*)", listing)}


def address_of(function, program=KERNEL):
    """Whatever its parameters are."""
    start = function.partition("(")[0] + "("
    (address,) = (address for name, address in symbols(program).items() if name.startswith(start))
    return address


def patched_kernel(folder, function, source):
    """A copy of the kernel in which a function begins with some assembly code."""
    address = address_of(function)
    (folder / "patch.asm").write_text(f"bits 32\norg {address}\n{source}\n")
    subprocess.run(["nasm", "patch.asm", "-o", "patch.bin"], cwd=folder, check=True)
    patch = (folder / "patch.bin").read_bytes()
    kernel = bytearray(KERNEL.read_bytes())
    offset = kernel.index(MULTIBOOT_MAGIC) + address - LOAD_ADDRESS
    kernel[offset:offset + len(patch)] = patch
    (folder / "patched.elf").write_bytes(kernel)
    return folder / "patched.elf"
