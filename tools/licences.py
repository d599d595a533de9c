#!/usr/bin/env python3
"""Writes LICENCES.txt, from the Debian packages that the build took GRUB and SeaBIOS from.

As a program, it prints the site's, given the folder of v86's npm package.
"""

import json
import platform
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

ROOT = Path(__file__).resolve().parent.parent
COMMON = Path("/usr/share/common-licenses")
SOURCE_ARCHIVES = {"debian": "https://snapshot.debian.org/package", "ubuntu": "https://launchpad.net/ubuntu/+source"}
RULE = "=" * 79


class Part(NamedTuple):
    notice: str
    texts: list[Path]


def source_offer(system: dict[str, str], source: str, version: str) -> str:
    """`system` is from os-release. A derivative may have changed the package, so only its own archive is sure."""
    name = system["NAME"]
    archive = SOURCE_ARCHIVES.get(system["ID"])
    where = f"at\n  {archive}/{source}/{quote(version)}/\nand" if archive else f"in\nthe archive of {name},"
    return (f"It is unmodified, from {name}'s {source} {version}.\n"
            "Its complete corresponding source code, with the patches and build scripts,\n"
            f"is offered at no charge {where} by `apt-get source {source}={version}`.\n"
            "If you pass it on, you must see that its source stays available.")


def from_package(package: str, what: str, licences: list[str]) -> Part:
    query = ["dpkg-query", "-W", "-f=${source:Package} ${source:Version}", package]
    try:
        source, version = subprocess.check_output(query, text=True, stderr=subprocess.DEVNULL).split()
    except (FileNotFoundError, subprocess.CalledProcessError, ValueError):
        sys.exit(f"LICENCES.txt names the source of the package {package}, so this needs Debian or a derivative that "
                 "has it installed.")
    notice = f"{what}\n{source_offer(platform.freedesktop_os_release(), source, version)}"
    return Part(notice, [Path("/usr/share/doc", package, "copyright"), *(COMMON / name for name in licences)])


def in_images() -> list[Part]:
    return [
        Part("Phosphor, which is all of phosphor.img, is under the MIT licence.", [ROOT / "LICENSE"]),
        from_package("grub-pc-bin", "GNU GRUB, which boots phosphor.iso, is under the GNU GPL, version 3 or later.",
                     ["GPL-3"]),
    ]


def in_emulator(v86: Path) -> list[Part]:
    version = json.loads((v86 / "package.json").read_text())["version"]
    return [
        Part(f"v86 {version} (libv86.js and v86.wasm) is under the 2-clause BSD licence. It includes\n"
             "Berkeley SoftFloat, Zstandard's decoder and floppy code from QEMU, whose own\n"
             "notices are with its source at https://github.com/copy/v86", [v86 / "LICENSE"]),
        from_package("seabios", "SeaBIOS (bios.bin and vgabios-stdvga.bin) is under the GNU LGPL, version 3.",
                     ["LGPL-3"]),
    ]


def document(parts: list[Part]) -> str:
    """Every notice, and then every full text."""
    texts = [f"{RULE}\n{part.notice.splitlines()[0]}\n{RULE}\n\n" + "\n".join(map(Path.read_text, part.texts))
             for part in parts]
    return "\n\n".join([*(part.notice for part in parts), *texts])


if __name__ == "__main__":
    print(document(in_images() + in_emulator(Path(sys.argv[1]))))
