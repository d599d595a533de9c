#!/usr/bin/env python3
"""Writes the table by which kernel/x86/call_stack.cpp finds return addresses, for lack of frame pointers.

It follows the stack pointer through the linked code. The compiler's own tables would not do: they are many times
larger, and find an aligned frame only through saved registers.
"""

import argparse
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

WORD = 4
LOAD_ADDRESS = 0x100000
LENGTH_UNIT = 2  # No two stopping places are closer.
SHORTFALL_MAX = 5
UNKNOWN = -1  # The depth in assembly code.


class Frame(NamedTuple):
    """In words below the return address. Aligning the stack may add to `depth`."""

    depth: int = 0
    pushed: int = 0  # How many at the top were pushed, and so cannot hold an old return address.
    copies: dict[str, int] = {}  # The depth when the stack pointer was copied to each register.

    def at(self, depth: int) -> "Frame":
        return Frame(depth, min(self.pushed, depth), self.copies)

    def after(self, mnemonic: str, operands: str) -> "Frame":
        source, _, target = operands.rpartition(",")
        if mnemonic in ("push", "pushf"):
            return Frame(self.depth + 1, self.pushed + (self.pushed == self.depth), self.copies)
        if mnemonic in ("pop", "popf"):
            return self.at(self.depth - 1)
        if mnemonic == "leave":
            return self.at(self.copies["%ebp"] - 1)
        if (mnemonic, source) == ("mov", "%esp"):
            return self._replace(copies=self.copies | {target: self.depth})
        if target != "%esp":
            return self
        if mnemonic == "mov":
            return self.at(self.copies.get(source, self.depth))
        amount = re.match(r"\$?(-?0x\w+)", source)
        words = ((int(amount[1], 16) + 2**31) % 2**32 - 2**31) // WORD if amount else 0
        if mnemonic == "and":
            return self._replace(pushed=max(0, self.pushed + words + 1))
        if mnemonic == "sub":
            return self.at(self.depth + words)
        if mnemonic == "add" or source.endswith("(%esp)"):
            return self.at(self.depth - words)
        # In an aligned frame, a register other than EBP points at the arguments, just above the return address.
        return self.at((self.copies["%ebp"] if source.endswith("(%ebp)") else -1) - words)


class Instruction(NamedTuple):
    mnemonic: str
    operands: str

    def target(self) -> int:
        return int(self.operands, 16) if re.fullmatch("[0-9a-f]+", self.operands) else 0


Code = dict[int, Instruction]


def disassemble(objdump: str, kernel: Path) -> tuple[Code, dict[int, Code]]:
    """All of it, and the compiled functions by their addresses."""
    listing = subprocess.check_output([objdump, "-td", "--no-show-raw-insn", kernel], text=True)
    compiled = re.findall(r"(?m)^(\w+) .* F \.text\t.*(?<!\.cold)$", listing)
    parts = {int(start, 16): {int(address, 16): Instruction(mnemonic, operands) for address, mnemonic, operands
                              in re.findall(r"(?m)^ +(\w+):\t(\S+) *(\S*)", lines)}
             for start, lines in re.findall(r"(?m)^(\w+) <.*>:\n((?:.+\n)+)", listing)}
    code = {address: instruction for part in parts.values() for address, instruction in part.items()}
    return code, {start: parts[start] for start in sorted(int(address, 16) for address in compiled)}


def may_return(function: Code) -> bool:
    return any(step.mnemonic == "ret" or (step.mnemonic.startswith("j") and step.target() not in function)
               for step in function.values())


def follow(code: Code, functions: dict[int, Code]) -> dict[int, Frame]:
    """The frame before each instruction that a compiled function can reach."""
    following = dict(zip(code, list(code)[1:]))
    never_return = {start for start, function in functions.items() if not may_return(function)}
    frames: dict[int, Frame] = {}
    for start, function in functions.items():
        paths = [(start, Frame())]
        while paths:
            address, frame = paths.pop()
            if address in frames or address not in code or (address in functions and address != start):
                continue
            frames[address] = frame
            step = code[address]
            if step.mnemonic == "jmp" and step.operands.startswith("*"):
                # A switch. Its cases are whatever is left when every other path has been followed.
                paths[:0] = [(case, frame) for case in reversed(function)]
            elif step.mnemonic.startswith("j"):
                paths.append((step.target(), frame))
            if step.mnemonic not in ("jmp", "ret", "ud2") and step.target() not in never_return:
                paths.append((following.get(address, 0), frame.after(*step)))
    return frames


def is_stopping_place(address: int, step: Instruction) -> bool:
    """Calls, divisions, and the jumps back at which kernel/x86/exceptions.cpp stops a loop. Listing every
    instruction would take four times the room."""
    jumps_back = step.mnemonic.startswith("j") and 0 < step.target() <= address
    return jumps_back or step.mnemonic.startswith(("call", "div", "idiv"))


def runs(code: Code, frames: dict[int, Frame]) -> Iterator[tuple[int, int]]:
    """(address, depth) wherever the depth must change. One that falls short by words that were pushed still serves,
    because the kernel looks a little further up."""
    start, least, most = LOAD_ADDRESS, UNKNOWN, UNKNOWN
    for address in (address for address, step in code.items() if is_stopping_place(address, step)):
        depth, pushed, _ = frames.get(address, Frame(UNKNOWN))
        enough = depth - min(pushed, SHORTFALL_MAX) if depth > 0 else depth
        if enough > most or depth < least:
            yield start, most
            start, least, most = address, enough, depth
        least, most = max(least, enough), min(most, depth)
    yield start, most


def number(value: int) -> bytes:
    """Seven bits a byte, lowest first. The top bit says that more follow."""
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("objdump")
    parser.add_argument("kernel", type=Path)
    parser.add_argument("table", type=Path, help="for NASM")
    options = parser.parse_args()
    code, functions = disassemble(options.objdump, options.kernel)
    starts, depths = zip(*runs(code, follow(code, functions)))
    lengths = (end // LENGTH_UNIT - start // LENGTH_UNIT for start, end in zip(starts, [*starts[1:], max(code) + 16]))
    table = b"".join(number(length) + number(depth + 1) for length, depth in zip(lengths, depths))
    options.table.write_text("section .frame_table\n" + "".join(f"db {byte}\n" for byte in table))


if __name__ == "__main__":
    main()
