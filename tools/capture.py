#!/usr/bin/env python3
"""Films Phosphor in QEMU, for the README: capture.py BUILD FOLDER

Each take boots the floppy with its command in STARTUP.TXT. gdb stops the machine at every frame, and its clock counts
instructions, so the film has every frame and is the same on any host. The same frames are filmed on both displays.
"""

import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from emulator import PC, QEMU
from player_floppy import scratch_floppy

FRAME_MILLISECONDS = 30
QEMU_FLAGS = ["-display", "none", "-nic", "none", "-icount", "shift=0,sleep=off", "-S", "-gdb", "stdio"]
FILMS = {"glow": "glow.webp", "plain": "plain.gif"}  # A GIF has just enough colours for the plain display.
WEBP_QUALITY = 60


class Take(NamedTuple):
    command: str
    first_frame: int
    frames: int = 1
    stop_at: str = "DrawList::present"


FILM = [
    Take("demo invaders --seed 1", 130, 70),
    Take("demo asteroids wave=5 --seed 1", 200, 70),
    Take("demo spacewar rules=3060 level=4 --seed 1", 120, 70),
    Take("demo battlezone --seed 1", 30, 75),
    Take("demo dstar wave=3 --seed 1", 150, 75),
]
STILLS = {"prompt.png": Take("", 1, stop_at="idle"), "menu.png": Take("menu", 20)}


def shoot(build: Path, take: Take, display: str = "glow") -> list[Image.Image]:
    print(f"  FILM  {take.command or 'the prompt'}, {display}", flush=True)
    with scratch_floppy(build) as floppy:
        if take.command:
            script = f"display {display}\n{take.command}".encode()
            subprocess.run(["mcopy", "-i", floppy, "-", "::STARTUP.TXT"], input=script, check=True)
        qemu = [QEMU, *PC, *QEMU_FLAGS, "-drive", f"if=floppy,format=raw,file={floppy.name}"]
        names = [f"{frame}.ppm" for frame in range(take.frames)]
        steps = [f"target remote | exec {shlex.join(qemu)}", f"hbreak {take.stop_at}", f"ignore 1 {take.first_frame}",
                 *(step for name in names for step in ("continue", f"monitor screendump {name}")), "kill"]
        gdb = ["gdb", "-batch", "-nx", str(build.absolute() / "phosphor.elf"), *(f"-ex={step}" for step in steps)]
        result = subprocess.run(gdb, cwd=floppy.parent, capture_output=True, text=True)
        if not floppy.with_name(names[-1]).exists():
            sys.exit(result.stderr)
        return [Image.open(floppy.with_name(name)).copy() for name in names]


def main(build: Path, folder: Path) -> None:
    for name, take in STILLS.items():
        shoot(build, take)[0].save(folder / name, optimize=True)
    for display, name in FILMS.items():
        first, *rest = (frame for take in FILM for frame in shoot(build, take, display))
        first.save(folder / name, save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, loop=0,
                   quality=WEBP_QUALITY)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
