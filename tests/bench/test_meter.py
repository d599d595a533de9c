"""The meter itself must be right. It judges no speeds here: those belong to `make bench`."""

import pytest

from bench.meter import MeteredPc, NothingToMeasure
from bench.report import FULL_BLIT
from system.pc import KERNEL


def test_a_full_blit_is_charged_for_every_pixel():
    with MeteredPc(**FULL_BLIT) as pc:
        frames = [burst for burst in pc.play("demo invaders --seed 1", seconds=1, skip_seconds=0) if burst.video_bytes]
        costs = dict(pc.profile(frames))
    assert {frame.video_bytes for frame in frames} == {800 * 600}
    bus_milliseconds = 800 * 600 / 2 * 0.0005
    assert max(costs.values()) > bus_milliseconds, "the function that writes the pixels pays for them"


def test_a_command_that_the_shell_refuses_has_no_figures():
    with MeteredPc(KERNEL) as pc:
        for command, skip_seconds, reason in ("invader", 0, "unknown command"), ("demo invaders wave=(", 1, "wave"):
            with pytest.raises(NothingToMeasure, match=f"prompt: .*{reason}"):
                pc.play(command, seconds=1, skip_seconds=skip_seconds)
