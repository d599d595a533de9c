"""Moves QEMU's mice."""

import re

import numpy

from system.pixels import GREEN, bounds, mask

PLANET_RIM = (60, 145, 159)
COCKPIT_CURSOR = (380, 240, 420, 280)
UP_AND_LEFT = (200, 100, 380, 240)
RIGHT_HALF = (400, 26, 800, 492)
LEFT_GUN = (130, 400, 240, 492)


def move(pc, right, down):
    pc.command("input-send-event", events=[{"type": "rel", "data": {"axis": axis, "value": value}}
                                           for axis, value in (("x", right), ("y", down))])


def button(pc, name, down):
    pc.command("input-send-event", events=[{"type": "btn", "data": {"button": name, "down": down}}])


def shows_cursor(image, box):
    """It is a hollow square, 17 pixels a side."""
    green = mask(image, GREEN, box).convert("L")
    rows = green.tobytes()
    side = b"\xff" * 17
    return any(rows.startswith(side, top.start() + 16 * green.width) for top in re.finditer(side, rows))


def fly_dstar_by_mouse(pc, name):
    """From its title card, on the plain display. `name` is part of what QEMU calls the mouse."""
    pc.wait_for_screen(lambda image: shows_cursor(image, COCKPIT_CURSOR) or pc.tap("ret"), "the cockpit")
    assert re.search(rf"\* .*{name}", pc.monitor("info mice")), "QEMU would move another mouse"

    move(pc, -120, 0)
    pc.wait_for_screen(lambda image: numpy.sum(mask(image, PLANET_RIM, RIGHT_HALF)) > 200, "the planet to swing right")
    move(pc, 0, -50)
    pc.wait_for_screen(lambda image: shows_cursor(image, UP_AND_LEFT), "the cursor to rise")
    button(pc, "right", True)
    pc.wait_for_screen(lambda image: bounds(image, GREEN, LEFT_GUN), "the lasers")
