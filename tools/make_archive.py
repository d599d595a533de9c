#!/usr/bin/env python3
"""Packs the release: make_archive.py BUILD ARCHIVE.zip"""

import hashlib
import stat
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import emulator
import licences
import run

TOOLS = Path(__file__).resolve().parent
DATE = (2000, 1, 1, 0, 0, 0)


def launcher(template: str, audio_drivers: list[str], driver_variable: str) -> str:
    """The scripts start the same PC as `make run` does."""
    blanks = {
        "@MACHINE@": [*emulator.PC, *run.NETWORK],
        "@SOUND_CARD@": [f'"{flag}"' if driver_variable in flag else flag for flag in run.sound_card(driver_variable)],
        "@COM1_ON_TERMINAL@": emulator.COM1_ON_TERMINAL,
        "@HOW_TO_QUIT@": [emulator.HOW_TO_QUIT],
        "@AUDIO_DRIVERS@": audio_drivers,
    }
    text = (TOOLS / "dist" / template).read_text()
    for blank, words in blanks.items():
        text = text.replace(blank, " ".join(words))
    return text


def contents(build: Path) -> dict[str, bytes]:
    texts = {
        "README.txt": (TOOLS / "dist/README.txt").read_text(),
        "LICENCES.txt": licences.document(licences.in_images()),
        "play-linux.sh": launcher("play.sh", run.AUDIO_DRIVERS, "$audio"),
        "play-macos.command": launcher("play.sh", ["coreaudio"], "$audio"),
        "play-windows.bat": launcher("play.bat", ["dsound"], "%%A").replace("\n", "\r\n"),
    }
    images = [build / name for name in ("phosphor.img", "phosphor-1200.img", "phosphor.iso")]
    copied = [*images, TOOLS / "bochsrc.txt", *TOOLS.parent.glob("CHANGELOG.md")]
    files = {name: text.encode() for name, text in texts.items()} | {path.name: path.read_bytes() for path in copied}
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    return files | {"SHA256SUMS": sums.encode()}


def main(build: Path, archive: Path) -> None:
    files = contents(build)
    with ZipFile(archive, "w") as packed:
        for name, data in files.items():
            entry = ZipInfo(f"{archive.stem}/{name}", DATE)
            entry.external_attr = (stat.S_IFREG | (0o755 if data.startswith(b"#!") else 0o644)) << 16
            packed.writestr(entry, data, ZIP_DEFLATED)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
