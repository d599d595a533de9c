"""What the tests of the cabinet share."""

import itertools

from system.pc import PROMPT, wait_until
from system.pixels import MAGENTA, WHITE, YELLOW, bounds, rewritten
from system.playing import cannon_between

# The guest's clock leaps over every halt, so minutes of play take seconds.
FLYING_CLOCK = ("-icount", "shift=4,sleep=off")

TITLE_ART = (40, 100, 760, 320)  # GameSpec::title_art, on the title card and in the menu.
TOP_LEFT = (0, 0, 300, 45)  # Where most games show the score.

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


def wait_for_title_card(pc, *colours):
    """Its picture has these colours."""
    pc.wait_for_screen(lambda image: all(bounds(image, colour, TITLE_ART) for colour in colours), "the title card")


def wait_for_initials(pc):
    """Only that screen has a yellow headline over a table with a yellow row."""
    def wide_and_yellow(image, top, bottom):
        box = bounds(image, YELLOW, (0, top, image.width, bottom))
        return box and box[2] - box[0] > image.width / 4

    return pc.wait_for_screen(lambda image: wide_and_yellow(image, 80, 120) and wide_and_yellow(image, 120, 540),
                              "initials")


def sign(pc, initials):
    wait_for_initials(pc)
    pc.send(initials + "\r")


def score_in_invaders(pc, fire_key):
    """Starts a game, and fires until something is hit."""
    pc.start("invaders")
    pc.send(" ")
    pc.expect("wave 1\n")
    nought = pc.wait_for_screen(lambda image: cannon_between(image, 0, 1) and bounds(image, MAGENTA)
                                and bounds(image, WHITE, TOP_LEFT), "the cannon, the fleet and the score")
    pc.wait_for_screen(lambda image: pc.tap(fire_key) or rewritten(nought, image, WHITE, TOP_LEFT), "a hit")
