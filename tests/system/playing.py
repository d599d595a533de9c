"""What it means for a machine to work, shared by the tests of many machines."""

import numpy

from system.pc import wait_until
from system.pixels import middle


def lit(image, left=0.0, top=0.0, right=1.0, bottom=1.0):
    """How many pixels are not black, in a part of the screen given in fractions."""
    part = image.crop([round(edge * size) for edge, size in zip((left, top, right, bottom), image.size * 2)])
    return int(numpy.asarray(part).any(axis=2).sum())


def difference(first, second):
    """How many pixels differ."""
    if first.size != second.size:
        return first.width * first.height
    return int((numpy.asarray(first) != numpy.asarray(second)).any(axis=2).sum())


def wait_for_movement(pc):
    """Two changes, so that the first need not count."""
    for _ in range(2):
        before = pc.screenshot()
        pc.wait_for_screen(lambda image: difference(before, image) > 0, "the picture to move")


def start_invaders(pc):
    """With Enter, which does not fire, so that there is no score to sign."""
    def started():
        pc.tap("ret")
        return "invaders: wave 1" in pc.serial()[seen:]

    seen = len(pc.serial())
    pc.type("invaders\n")
    wait_until(started, "the game to start")


def cannon_place(image):
    """How far across the screen the green cannon is, from 0 to 1; None while there is none."""
    lane = numpy.asarray(image, dtype=int)[round(0.89 * image.height):round(0.925 * image.height)]
    red, green, blue = lane.transpose(2, 0, 1)
    place = middle(green > numpy.maximum(red, blue) + 64)
    return place and place[0] / image.width


def cannon_between(image, left, right):
    place = cannon_place(image)
    return place is not None and left <= place <= right


def wait_for_cannon(pc):
    """In a game of Invaders that has just begun."""
    pc.wait_for_screen(lambda image: cannon_between(image, 0.48, 0.52), "the cannon to appear")


def steer_left(pc):
    with pc.holding("left"):
        pc.wait_for_screen(lambda image: cannon_between(image, 0, 0.46), "the cannon to move left")


def steer_left_and_quit(pc):
    wait_for_cannon(pc)
    steer_left(pc)
    pc.tap("esc")
    pc.expect(r"invaders: score \d+")
    pc.wait_for_prompt()


def play_invaders(pc):
    """With real keys: starts it, steers the cannon into the left of the screen, and quits."""
    start_invaders(pc)
    steer_left_and_quit(pc)
