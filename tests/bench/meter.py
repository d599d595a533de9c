"""Prices one command's frames on a modelled 486SX-25 with an ISA video card, and shows where the time goes.

    make bench-needs
    PYTHONPATH=tests python3 -m bench.meter "demo invaders --seed 5" --profile
    PYTHONPATH=tests python3 -m bench.meter invaders --taps ret --keys left right spc

With --glow it counts instructions on a faster PC instead, and each "millisecond" is a million of them. So it does with
--uefi, under OVMF at 1920×1080.
"""

import argparse
import random
import re
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from project import BUILD
from system.ovmf import PROGRAM, SYMBOLS, USB_KEYBOARD, UefiPc
from system.pc import FAST_PC, FLOPPY, ISA_486, KERNEL, PROMPT, Pc, wait_until

TICKS_PER_SECOND = 100
TICK_COUNTER = "pit::(anonymous namespace)::tick_count"
UEFI_TICK = "uefi::tick::(anonymous namespace)::on_tick(void*, void*)"
UEFI_SHOW = "uefi::video::Framebuffer::show_page(int)"
CURSOR_BYTES = 8 * 16


class NothingToMeasure(Exception):
    pass


class Burst(NamedTuple):
    """The work from one hlt to the next. It is a frame if it writes to video memory."""

    tick: int
    milliseconds: float
    video_bytes: int
    newer_instructions: int
    by_function: str


class Figures(NamedTuple):
    redraws_per_second: float
    median: float
    p99: float
    worst: float
    load_percent: float

    @classmethod
    def of(cls, bursts, seconds):
        frames = sorted(burst.milliseconds for burst in bursts if burst.video_bytes)
        costs = frames or [0.0]
        return cls(len(frames) / seconds, statistics.median(costs), costs[int(len(costs) * 0.99)],
                   max(burst.milliseconds for burst in bursts),
                   sum(burst.milliseconds for burst in bursts) / seconds / 10)


def read_symbols(kernel):
    """Every address by name, and the functions as (address, name) in order."""
    listing = subprocess.run(["nm", "--demangle", "--numeric-sort", kernel], capture_output=True, text=True, check=True)
    symbols = [line.split(" ", 2) for line in listing.stdout.splitlines()]
    addresses = {name: int(address, 16) for address, _, name in symbols}
    functions = {int(address, 16): name for address, kind, name in symbols if kind in "tTW"}
    return addresses, sorted((functions | {0: "(firmware)", addresses["code_end"]: "(firmware)"}).items())


class Meter:
    """What a PC with the plugin can do. Its clock counts instructions, so a busy host cannot make it miss a frame."""

    counts_per_tick = 1

    def meter_flags(self, kernel, count, watched, shift, real_time):
        """Unless `real_time`, the clock also leaps over every halt."""
        self._meter_folder = tempfile.TemporaryDirectory()
        log, symbol_map = Path(self._meter_folder.name, "log"), Path(self._meter_folder.name, "map")
        addresses, self._functions = read_symbols(kernel)
        numbers = [*(addresses[name] if name else 0 for name in watched), *dict(self._functions)]
        symbol_map.write_text(" ".join(map(str, numbers)))
        log.touch()
        self._log = log.open()
        self._partial_line = ""
        self._bursts = []
        return ["-plugin", f"{BUILD}/bench/plugin.so,log={log},map={symbol_map},count={count}",
                "-icount", f"shift={shift},sleep={'on' if real_time else 'off'}"]

    def close(self):
        super().close()
        self._meter_folder.cleanup()

    def now(self):
        """The guest's clock, in ticks."""
        *lines, self._partial_line = (self._partial_line + self._log.read()).split("\n")
        for line in lines:
            tick, nanoseconds, video_bytes, newer, by_function = line.split(" ", 4)
            self._bursts.append(Burst(int(tick) // self.counts_per_tick, int(nanoseconds) / 1e6, int(video_bytes),
                                      int(newer), by_function))
        return self._bursts[-1].tick if self._bursts else 0

    def wait_for_tick(self, tick):
        wait_until(lambda: self.now() > tick, "the guest's clock", seconds=600)

    def between(self, first_tick, last_tick):
        self.wait_for_tick(last_tick)
        return [burst for burst in self._bursts if first_tick < burst.tick <= last_tick]

    def during(self, action, settle_seconds=0.5):
        """The bursts from the start of `action()` until a little after it."""
        self.now()
        first = len(self._bursts)
        action()
        self.wait_for_tick(self.now() + int(settle_seconds * TICKS_PER_SECOND))
        return self._bursts[first:]

    def first_frame_after(self, action):
        self.now()
        first = len(self._bursts)
        action()
        return wait_until(lambda: self.now() and next(
            (burst.tick for burst in self._bursts[first:] if burst.video_bytes), None), "a frame")

    def play(self, command, seconds, taps=(), keys=(), skip_seconds=2.0):
        """Runs `command`, taps `taps`, lets `skip_seconds` pass, then holds `keys` at random for `seconds`."""
        typed = len(self.serial())
        self.send(command)
        self.expect(re.escape(command.split()[-1]))
        self.wait_for_tick(self.now() + 10)
        start = self.first_frame_after(lambda: self.send("\r"))
        for key in taps:
            self.wait_for_tick(self.now() + 30)
            start = self.now()
            self.tap(key)
        start += int(skip_seconds * TICKS_PER_SECOND)
        end = start + int(seconds * TICKS_PER_SECOND)
        choices, held = random.Random(command), set()
        for tick in range(start, end, 10) if keys else ():
            self.wait_for_tick(tick)
            key = choices.choice(keys)
            held ^= {key}
            self.key(key, key in held)
        bursts = self.between(start, end)
        said, prompt, _ = self.serial()[typed:].partition(PROMPT)
        said = said.partition("\n")[2].strip()
        # The shell answers any mistake with one line.
        if prompt and ("\n" not in said or not any(burst.video_bytes > CURSOR_BYTES for burst in bursts)):
            raise NothingToMeasure(f"`{command}` came back to the prompt: {said}")
        return bursts

    def so_far(self):
        """Every burst."""
        self.now()
        return list(self._bursts)

    def newer_instructions(self):
        self.now()
        return sum(burst.newer_instructions for burst in self._bursts)

    def profile(self, bursts):
        """(function, mean milliseconds a burst), slowest first."""
        totals = Counter()
        for burst in bursts:
            for entry in burst.by_function.split():
                index, nanoseconds = entry.split(":")
                totals[self._functions[int(index)][1]] += int(nanoseconds) / 1e6 / len(bursts)
        return totals.most_common()


class MeteredPc(Meter, Pc):
    """A 486 at the prompt, or with `glow` a faster PC."""

    def __init__(self, image=FLOPPY, kernel=KERNEL, machine=ISA_486, flags=(), real_time=False, glow=False, **options):
        meter = self.meter_flags(kernel, "on" if glow else "off", [TICK_COUNTER, None], 1 if glow else 4, real_time)
        super().__init__(image, FAST_PC if glow else machine, [*flags, *meter], **options)
        self.wait_for_prompt()
        assert not glow or "glow (auto)" in self.run("display")


class MeteredUefiPc(Meter, UefiPc):
    """OVMF at the prompt, with glow at 1920×1080. The firmware's instructions are counted too."""

    counts_per_tick = 10

    def __init__(self, flags=(), real_time=False, image=PROGRAM, symbols=SYMBOLS, screen=(1920, 1080), shift=0):
        meter = self.meter_flags(symbols, "uefi", [UEFI_TICK, UEFI_SHOW], shift, real_time)
        super().__init__(image, screen=screen, flags=[*USB_KEYBOARD, *flags, *meter])
        self.wait_for_prompt(600)
        facts = self.run("display glow") + self.run("sysinfo")
        assert "glow (chosen)" in facts and f"on a {screen[0]}x{screen[1]} screen" in facts


def print_profile(title, pc, bursts, rows):
    print(f"{title}: {statistics.mean(burst.milliseconds for burst in bursts):.2f} ms")
    for name, milliseconds in pc.profile(bursts)[:rows]:
        print(f"{milliseconds:8.3f}  {name.replace('(anonymous namespace)::', '')[:110]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", help="what to type at the prompt")
    parser.add_argument("--taps", nargs="*", default=[], help="QEMU key names to press once, first")
    parser.add_argument("--keys", nargs="*", default=[], help="QEMU key names to hold at random")
    parser.add_argument("--seconds", type=float, default=20, help="of the guest's time")
    parser.add_argument("--skip", type=float, default=2, help="seconds to let pass first; 0 includes the launch")
    parser.add_argument("--vga", action="store_true", help="on plain VGA")
    parser.add_argument("--glow", action="store_true", help="count instructions on the glow display")
    parser.add_argument("--uefi", action="store_true", help="count instructions under UEFI")
    parser.add_argument("--profile", type=int, nargs="?", const=20, metavar="ROWS", help="list the slowest functions")
    options = parser.parse_args()

    machine = {"image": KERNEL, "flags": ("-append", "vga")} if options.vga else {}
    power_on = MeteredUefiPc if options.uefi else partial(MeteredPc, glow=options.glow, **machine)
    with power_on(real_time=bool(options.keys or options.taps)) as pc:
        try:
            bursts = pc.play(options.command, options.seconds, options.taps, options.keys, options.skip or -0.01)
        except NothingToMeasure as problem:
            sys.exit(str(problem))
    print(", ".join(f"{name} {value:.2f}" for name, value in Figures.of(bursts, options.seconds)._asdict().items()))
    if options.profile:
        frames = sorted((burst for burst in bursts if burst.video_bytes), key=lambda burst: -burst.milliseconds)
        print_profile("The middle half of the frames", pc, frames[len(frames) // 4:len(frames) * 3 // 4 + 1],
                      options.profile)
        print_profile("The slowest 1%", pc, frames[:max(len(frames) // 100, 1)], options.profile)


if __name__ == "__main__":
    main()
