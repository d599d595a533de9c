from system.arcade import back_to_prompt
from system.pixels import CYAN, GREEN, GREY, MAGENTA, ORANGE, WHITE, YELLOW, blobs_across, bounds

THIRD_DIGIT = (68, 18, 90, 43)
MIDDLE = (380, 280, 420, 320)


def has_third_digit(image):
    """White rocks cross the score too, but none is as tall as a digit."""
    box = bounds(image, WHITE, THIRD_DIGIT)
    return box and box[3] - box[1] == 25


def test_title_card_turning_thrust_hyperspace_and_quitting(pc):
    pc.type("asteroids --seed 1\n")
    table = (40, 170, 760, 320)
    pc.wait_for_screen(lambda image: blobs_across(image, YELLOW, table, gap=30) == 5 and bounds(image, MAGENTA, table),
                       "the score table")
    pc.tap("ret")
    pc.expect("asteroids: wave 1\n")
    upright = (391, 286, 410, 311)
    pc.wait_for_screen(lambda image: bounds(image, CYAN) == upright and bounds(image, GREY, (0, 40, 800, 600)),
                       "the ship and the rocks")

    with pc.holding("right"):
        pc.wait_for_screen(lambda image: bounds(image, CYAN) not in (upright, None), "the ship to turn")
    with pc.holding("up"):
        pc.wait_for_screen(lambda image: bounds(image, ORANGE), "the flame")
        pc.wait_for_screen(lambda image: bounds(image, CYAN) and not bounds(image, CYAN, MIDDLE), "the ship to move")
    pc.tap("down")
    pc.wait_for_screen(lambda image: not bounds(image, CYAN), "the ship to vanish")

    back_to_prompt(pc)
    assert "asteroids: score " in pc.serial()


def test_shooting_in_a_storm_scores(pc):
    pc.start("asteroids storm fire=repeat --seed 1")
    pc.wait_for_screen(lambda image: bounds(image, MAGENTA, (40, 170, 760, 320)), "the title card")
    pc.tap("ret")
    pc.expect("asteroids: the storm\n")
    pc.wait_for_screen(lambda image: bounds(image, GREEN) and not bounds(image, MAGENTA), "a saucer")
    with pc.holding("spc", "a"):
        pc.wait_for_screen(has_third_digit, "100 points")
    pc.tap("esc")
    assert int(pc.expect(r"asteroids: score (\d+)")[1]) > 0
