"""Prints what `make bench` measures, as the tables of docs/performance.md.

Arguments narrow it to the rows that contain one of them: make bench ONLY="invaders help"
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bench.dstar_lan import network_game
from bench.meter import TICKS_PER_SECOND, Figures, MeteredPc, MeteredUefiPc
from project import BUILD, ROOT
from system.pc import FAST_PC, FLOPPY, KERNEL, Pc

SECONDS = 20
FULL_BLIT_SECONDS = 10
SEEDS = (101, 102, 103)
STEERING = ("left", "right", "up", "spc")

ADLIB = ("-audiodev", "none,id=silent", "-device", "adlib,audiodev=silent")
SVGA = {"flags": ADLIB}
PLAIN_VGA = {"image": KERNEL, "floppy": FLOPPY, "flags": (*ADLIB, "-append", "vga")}
HD_AUDIO = ("-audiodev", "none,id=silent", "-device", "intel-hda", "-device", "hda-output,audiodev=silent")
GLOW = {"glow": True, "flags": HD_AUDIO}
PAGE_TURN = "index 0x9,"  # In QEMU's trace, a write to the register that holds the first row shown.
FULL_BLIT = {"image": BUILD / "bench/full_blit.elf", "kernel": BUILD / "bench/full_blit.elf", "flags": ADLIB}


class Scene(NamedTuple):
    command: str
    what: str = ""
    keys: tuple = ()
    seeds: tuple = SEEDS
    seconds: float = SECONDS
    skip_seconds: float = 2

    def title(self):
        return f"`{self.command}`" + (f", {self.what}" if self.what else "")

    def figures(self, machine, seeds=None, seconds=None):
        """Of all the seeds' frames together."""
        seeds, seconds, bursts = seeds or self.seeds, seconds or self.seconds, []
        for seed in seeds:
            with MeteredPc(real_time=bool(self.keys), **machine) as pc:
                taps = ["ret"] if self.keys else []
                bursts += pc.play(f"{self.command} --seed {seed}", seconds, taps, self.keys, self.skip_seconds)
                assert pc.newer_instructions() == 0, "an instruction ran that a 486SX lacks"
        return Figures.of(bursts, seconds * len(seeds))


HEAVY_SCENES = [
    Scene("demo invaders wave=9"),
    Scene("demo asteroids wave=9"),
    Scene("demo asteroids storm", "27 rocks and a saucer"),
    Scene("demo spacewar 3060"),
    Scene("demo spacewar 3060 level=9 barrage", "32 torpedoes, 8 asteroids, an explosion", seeds=(6,)),
    Scene("battlezone point-blank harmless", "a tank at point-blank range", keys=("left", "right"), seeds=(25,)),
    Scene("demo battlezone point-blank", "explosions"),
    Scene("demo dstar wave=9"),
    Scene("demo dstar match"),
    Scene("demo dstar siege"),
    Scene("demo dstar start=dive", "a dive into a planet", seconds=6, skip_seconds=0.5),
]
HEAVIEST_FOR_GLOW = ("demo asteroids storm", "demo battlezone point-blank", "demo dstar match", "demo dstar start=dive")


def game_scenes():
    games = [line[len("GAME("):-1] for line in (BUILD / "include/game_list.h").read_text().split()]
    for game in games:
        yield Scene(f"demo {game}")
        yield Scene(game, "by keys", keys=STEERING, seeds=SEEDS[:1])
        yield from (scene for scene in HEAVY_SCENES if game in scene.command.split())


def game_row(scene):
    svga, vga = scene.figures(SVGA), scene.figures(PLAIN_VGA, scene.seeds[:1])
    full_blit = scene.figures(FULL_BLIT, scene.seeds[:1], min(scene.seconds, FULL_BLIT_SECONDS)).median
    return (f"{svga.median:.1f} | {svga.p99:.1f} | {svga.worst:.1f} | {svga.load_percent:.0f}% | "
            f"{full_blit:.0f} ({full_blit / svga.median:.0f}×) | {vga.median:.1f} | {vga.p99:.1f}")


def glow_row(scene):
    glow = scene.figures(GLOW, scene.seeds[:2])
    return f"{glow.median:.1f} | {glow.p99:.1f} | {glow.worst:.1f}"


def uefi_row(scene):
    with MeteredUefiPc(HD_AUDIO) as pc:
        bursts = pc.play(f"{scene.command} --seed {scene.seeds[0]}", scene.seconds, skip_seconds=scene.skip_seconds)
    uefi = Figures.of(bursts, scene.seconds)
    between = sum(burst.milliseconds for burst in bursts if not burst.video_bytes) / scene.seconds
    return f"{uefi.median:.1f} | {uefi.p99:.1f} | {uefi.worst:.1f} | {between / uefi.redraws_per_second:.1f}"


def host_row(scene):
    """This one is measured, with no meter in the way, and so depends on the host."""
    def cpu_seconds():
        user, system = Path(f"/proc/{pc.process.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with Pc(machine=FAST_PC, flags=[*HD_AUDIO, "-D", log, "-trace", "vga_vbe_write"]) as pc:
            pc.wait_for_prompt()
            assert "glow" in pc.run("display") and "HD Audio" in pc.run("sound")
            pc.start(f"{scene.command} --seed {scene.seeds[0]}")
            time.sleep(scene.skip_seconds)
            start = cpu_seconds(), log.read_text().count(PAGE_TURN)
            time.sleep(scene.seconds)
            used, pictures = cpu_seconds() - start[0], log.read_text().count(PAGE_TURN) - start[1]
    return f"{pictures / scene.seconds:.1f} | {used / scene.seconds:.0%}"


def network_row(players):
    figures = Figures.of(network_game(players, SECONDS), SECONDS)
    return f"{figures.median:.1f} | {figures.p99:.1f} | {figures.worst:.1f} | {figures.load_percent:.0f}% | | |"


class Step(NamedTuple):
    """`before` is typed at the prompt, and then `key` is priced. A tuple in `before` is a key to tap."""

    title: str
    before: tuple
    key: str = "ret"


STEPS = [
    Step("A typed character", ("sysinf",), "o"),
    Step("`help`, on a full screen", ("cat screen.txt", ("ret",), "help")),
    Step("`cat` of a screenful, on a full screen", ("help", ("ret",), "help", ("ret",), "cat screen.txt")),
    Step("Opening the menu", ("menu",)),
    Step("An arrow in the menu", ("menu", ("ret",)), "right"),
    Step("The slowest title card, from a full screen", ("cat screen.txt", ("ret",), "spacewar 3060")),
    Step("The slowest start, from a full screen", ("cat screen.txt", ("ret",), "demo spacewar 3060 seed=1")),
    Step("Pausing", ("battlezone", ("ret",), ("spc",)), "p"),
    Step("Leaving a game", ("help", ("ret",), "invaders", ("ret",), ("spc",)), "esc"),
]


def floppy_with_a_screenful(folder):
    prose = (ROOT / "LICENSE").read_text().split("\n")
    text = Path(folder, "SCREEN.TXT")
    text.write_text("\n".join((prose * 2)[:36]))
    floppy = Path(folder, "floppy.img")
    floppy.write_bytes(FLOPPY.read_bytes())
    subprocess.run(["mcopy", "-i", floppy, text, "::"], check=True)
    return floppy


def step_row(step):
    def slowest_burst(machine, disk_argument):
        with tempfile.TemporaryDirectory() as folder:
            with MeteredPc(real_time=True, **machine | {disk_argument: floppy_with_a_screenful(folder)}) as pc:
                for action in step.before:
                    pc.during(partial(pc.tap, *action) if isinstance(action, tuple) else partial(pc.type, action))
                bursts = pc.during(partial(pc.tap, step.key), settle_seconds=1)
        return max(burst.milliseconds for burst in bursts if burst.video_bytes)

    return f"{slowest_burst(SVGA, 'image'):.1f} | {slowest_burst(PLAIN_VGA, 'floppy'):.1f}"


def idle_row():
    def load(machine):
        with MeteredPc(**machine) as pc:
            start = pc.now() + TICKS_PER_SECOND
            return Figures.of(pc.between(start, start + SECONDS * TICKS_PER_SECOND), SECONDS).load_percent

    return f"{load(SVGA):.1f}% of the CPU | {load(PLAIN_VGA):.1f}%"


def print_table(header, rows, at_once=None):
    rows = {title: row for title, row in rows.items() if any(word in title for word in sys.argv[1:] or [""])}
    print(f"\n| {header} |\n|{'---|' * (header.count('|') + 1)}")
    with ThreadPoolExecutor(at_once or os.cpu_count()) as pool:
        for title, cells in zip(rows, pool.map(lambda row: row(), rows.values())):
            print(f"| {title} | {cells} |", flush=True)


def main():
    print("Milliseconds on a modelled 486SX-25 with ISA video and an AdLib. A frame at 33 FPS has 30.")
    print_table("Scene | Median | p99 | Worst | CPU | Full blit | VGA median | VGA p99",
                {scene.title(): partial(game_row, scene) for scene in game_scenes()}
                | {f"`demo dstar ADDRESS`, {players} players on a network": partial(network_row, players)
                   for players in (8, 20)})
    print_table("Screen | SVGA | Plain VGA",
                {"The idle prompt": idle_row} | {step.title: partial(step_row, step) for step in STEPS})
    print("\nMillions of instructions a frame, with glow and HD Audio.")
    print_table("Scene | Median | p99 | Worst",
                {f"glow: {scene.title()}": partial(glow_row, scene) for scene in game_scenes()})
    print("\nThe same in QEMU on this host, without KVM.")
    print_table("Scene | Pictures a second | One core",
                {f"QEMU: {scene.title()}": partial(host_row, scene) for scene in game_scenes()
                 if not scene.keys and scene not in HEAVY_SCENES}, at_once=1)
    print("\nMillions of instructions a frame under OVMF at 1920×1080, with glow and HD Audio.")
    print_table("Scene | Median | p99 | Worst | Between frames",
                {f"UEFI: {scene.title()}": partial(uefi_row, scene) for scene in game_scenes()
                 if not scene.keys and (scene not in HEAVY_SCENES or scene.command in HEAVIEST_FOR_GLOW)})


if __name__ == "__main__":
    main()
