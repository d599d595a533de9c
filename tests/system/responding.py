"""Checks that a key does something on the screen, whatever the colours and shapes. Regions are fractions of it."""

import time

import numpy

from system.pc import wait_until

EVERYWHERE = (0, 0, 1, 1)
LOOKS_IN_A_SPELL = 5


def look(pc, region):
    image = pc.screenshot()
    return numpy.asarray(image.crop([round(edge * size) for edge, size in zip(region, image.size * 2)]))


def watch(pc, region):
    """The region as it is now, and which of its pixels change over the next few frames."""
    first = look(pc, region)
    moving = numpy.zeros(first.shape[:2], bool)
    for _ in range(LOOKS_IN_A_SPELL):
        time.sleep(0.03)  # A frame.
        moving |= (look(pc, region) != first).any(axis=2)
    return first, moving


def wait_for_rest(pc, region=EVERYWHERE):
    """Until nothing moves but what twinkles in place, in one spell as in the next. Returns as `watch` does."""
    def at_rest():
        spells.append(watch(pc, region))
        (_, earlier), (picture, later) = spells.pop(0), spells[0]
        either = earlier | later
        return (earlier ^ later).sum() <= max(either.sum() / 4, either.size / 2000) and (picture, either)

    spells = [watch(pc, region)]
    return wait_until(at_rest, "the picture to come to rest")


def expect_response(pc, keys, region=EVERYWHERE, watchers=(), times=1):
    """Holds the keys until the region, which was at rest, changes. `watchers` are other PCs that must see it too.

    While the picture may also change by itself, as when a game begins, ask for more `times` than it does.
    """
    for _ in range(times):
        rests = [(screen, *wait_for_rest(screen, region)) for screen in (pc, *watchers)]
        with pc.holding(*keys):
            for screen, picture, moving in rests:
                wait_until(lambda: ((look(screen, region) != picture).any(axis=2) & ~moving).sum() > 8 + moving.sum(),
                           f"{keys} to change the picture")
