from itertools import groupby

import numpy

from system.arcade import TOP_LEFT, wait_for_title_card
from system.pixels import CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW, blobs_across, middle, rewritten
from system.playing import cannon_between, cannon_place

SKY = (0, 90, 800, 450)
TOP_RIGHT = (500, 0, 800, 45)
INVADER_SIZE_MIN = 16  # Wider than a star or a bomb.


def fleet(image):
    """The sky's bright, coloured pixels."""
    sky = numpy.asarray(image.crop(SKY))
    return sky.max(axis=2) - sky.min(axis=2) > 128


def columns_and_rows(pixels):
    return [sum(lit and len(list(run)) >= INVADER_SIZE_MIN for lit, run in groupby(pixels.any(axis)))
            for axis in (0, 1)]


def has_marched(start, image):
    place = middle(fleet(image))
    return place and abs(place[0] - middle(fleet(start))[0]) > 10


def test_title_card_march_steering_shooting_and_quitting(pc):
    pc.type("invaders lives=6\n")
    wait_for_title_card(pc, RED, MAGENTA, CYAN, YELLOW)
    pc.tap("ret")
    pc.expect("invaders: wave 1\n")
    start = pc.wait_for_screen(lambda image: columns_and_rows(fleet(image)) == [11, 5] and cannon_place(image)
                               and blobs_across(image, GREEN, TOP_RIGHT, gap=4) > 3,
                               "five rows of eleven, the cannon and its extra spares")
    pc.wait_for_screen(lambda image: has_marched(start, image), "the fleet to march")

    with pc.holding("left"):
        pc.wait_for_screen(lambda image: cannon_between(image, 0, 0.45), "the cannon to go left")
    with pc.holding("d"):
        pc.wait_for_screen(lambda image: cannon_between(image, 0.5, 1), "the cannon to go right")
    with pc.holding("spc"):
        pc.wait_for_screen(lambda image: rewritten(start, image, WHITE, TOP_LEFT), "a hit")

    pc.tap("q")
    assert int(pc.expect(r"invaders: score (\d+)")[1]) >= 10
    pc.wait_for_prompt()
    pc.wait_for_screen(lambda image: not image.crop((400, 500, 800, 600)).getbbox(), "the ground to go")
