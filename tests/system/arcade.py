"""What the tests of the cabinet share."""

import itertools
import re

from system.pc import PROMPT, wait_until
from system.pixels import YELLOW, bounds

# The guest's clock leaps over every halt, so minutes of play take seconds.
FLYING_CLOCK = ("-icount", "shift=4,sleep=off")

MARKS = itertools.count()


def game_names(pc):
    return [line.split()[0] for line in pc.run("games").splitlines()]


def back_to_prompt(pc):
    """From any screen, however deep: Ctrl-C on COM1 is Esc, and at the prompt it gives another prompt."""
    start = len(pc.received)
    wait_until(lambda: pc.send("\x03" * 3) or PROMPT.encode() in pc.received[start:], "the prompt")
    mark = f"zz{next(MARKS)}"
    pc.send(f"\x03{mark}\r")
    pc.expect(rf"unknown command '{mark}'.*\n{PROMPT}")


def wait_for_initials(pc):
    """Only that screen has a line of yellow text above the table."""
    return pc.wait_for_screen(lambda image: bounds(image, YELLOW, (250, 88, 550, 108)) and ruled(image), "initials")


def ruled(image):
    colours = image.crop((170, 120, 630, 122)).getcolors()
    return len(colours) == 1 and colours[0][1] != (0, 0, 0)


def sign(pc, initials):
    wait_for_initials(pc)
    pc.send(initials + "\r")


def symbol(listing, name):
    """The address of a kernel variable, from the output of `nm --demangle`."""
    return int(re.search(rf"(?m)^(\w+) . (.*::)?{name}$", listing)[1], 16)


def score_in_invaders(pc, fire_key):
    """Starts a game, and fires until something is hit."""
    pc.start("invaders --seed 1")
    pc.send(" ")
    pc.expect("wave 1\n")
    score_area = (0, 0, 250, 40)
    nought = pc.wait_for_screen(lambda image: image.crop(score_area).getbbox() and image.getbbox()[0] == 0)
    pc.wait_for_screen(lambda image: pc.tap(fire_key) or image.crop(score_area) != nought.crop(score_area), "a hit")
