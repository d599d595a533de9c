"""Follows what a machine writes on COM1, and adds the file and line of each address in a panic report."""

import os
import re
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path

# The UEFI program is loaded anywhere, so it gives an offset instead of EIP, and none for a fault in the firmware.
REPORT = re.compile(r"(?s)PANIC: (\w*).*(?:(?:EIP=|In Phosphor at )([0-9A-F]{8})|Outside Phosphor)"
                    r".*Called from:([0-9A-F\s]*)Press [^\n]*\n\Z")
REPORT_LINES_MAX = 16


def source_lines(addr2line: str, kernel: Path, addresses: Sequence[str]) -> list[str]:
    """Innermost first, with a line for each inlined function too."""
    listing = subprocess.check_output([addr2line, "-Cfie", kernel, *addresses], text=True).splitlines()
    lines = []
    for function, place in zip(listing[::2], listing[1::2]):
        place = re.sub(r"^(\./)+| \(discriminator.*", "", place)
        lines.append(f"  {place}  {function.replace('(anonymous namespace)::', '').partition('(')[0]}")
    return lines


def follow(log: int, addr2line: str, kernel: Path) -> None:
    recent: list[str] = []
    with open(log, encoding="latin-1") as com1:
        for line in com1:
            recent = [*recent, line][-REPORT_LINES_MAX:]
            if report := REPORT.search("".join(recent)):
                cause, eip, calls = report.groups()
                # After a failed check, EIP is only in the code that reports it.
                place = [eip] if eip else []
                addresses = ([] if cause in ("assertion", "index") else place) + calls.split() or place
                lines = source_lines(addr2line, kernel, addresses) if addresses else ["  in the firmware"]
                # QEMU has the terminal in raw mode.
                print("", "Where it happened, innermost first:", *lines, "", sep="\r\n", end="", flush=True)


def watch_com1(addr2line: str, kernel: Path) -> int:
    """Gives a pipe, for QEMU to copy COM1 to."""
    log, copy = os.pipe()
    threading.Thread(target=follow, args=(log, addr2line, kernel), daemon=True).start()
    return copy
