import numpy

from system.arcade import FLYING_CLOCK, back_to_prompt, wait_for_title_card
from system.pc import wait_until
from system.pixels import GREEN, RED, amount, blobs_across
from system.playing import wait_for_movement

SPARES = (480, 0, 800, 50)
SCORE = (480, 50, 800, 120)
SKY = (0, 130, 800, 340)
GROUND = (0, 360, 800, 600)
LONG_PATIENCE = 240  # Seconds. It can take minutes of play, which fly past only as fast as the host can emulate them.


def spares(image):
    return blobs_across(image, RED, SPARES)


def begin(pc, options):
    pc.start(f"battlezone {options}")
    wait_for_title_card(pc, RED)
    pc.tap("ret")
    pc.wait_for_screen(lambda image: spares(image) >= 2, "the battlefield")
    wait_for_movement(pc)


def slide(before, after):
    """How far right the sky has moved; zero if it is not the same sky."""
    first, second = (numpy.asarray(image.crop(SKY)).max(axis=2) > 96 for image in (before, after))
    width = 2 * first.shape[1]
    matches = numpy.fft.irfft((numpy.fft.rfft(first, width).conj() * numpy.fft.rfft(second, width)).sum(axis=0))
    shift = (matches.argmax() + width // 2) % width - width // 2
    return shift if matches.max() > max(first.sum(), second.sum()) / 2 else 0


def slide_from_tapping(pc, key):
    pictures = [pc.screenshot()]

    def tap():
        pc.tap(key)
        pictures.append(pc.screenshot())
        return slide(pictures.pop(0), pictures[0])

    return wait_until(tap, f"{key} to turn the tank")


def cracked(image):
    """Nothing else puts much white or grey below the horizon."""
    ground = numpy.asarray(image.crop(GROUND))
    return (ground.min(axis=2) > 128).sum() > 100


def test_the_arrows_and_the_treads_turn_the_tank(pc):
    for drive, key, sky_goes_right in (("arrows", "left", True), ("arrows", "right", False),
                                       ("treads", "up", True), ("treads", "w", False)):
        begin(pc, f"{drive} harmless")
        assert (slide_from_tapping(pc, key) > 0) == sky_goes_right, key
        back_to_prompt(pc)


def test_a_shell_destroys_a_tank_and_scores(boot):
    """Whoever keeps turning and firing hits something in the end."""
    pc = boot(flags=FLYING_CLOCK)
    begin(pc, "point-blank harmless")
    nought = amount(pc.wait_for_screen(lambda image: amount(image, RED, SCORE), "the score"), RED, SCORE)
    with pc.holding("left", "spc"):
        pc.wait_for_screen(lambda image: amount(image, GREEN, GROUND) > 200, "a tank close by", LONG_PATIENCE)
        pc.wait_for_screen(lambda image: amount(image, RED, SCORE) not in (0, nought), "a hit", LONG_PATIENCE)
    pc.tap("q")
    assert int(pc.expect(r"battlezone: score (\d+)\n")[1]) >= 1000


def test_standing_still_cracks_the_glass_and_costs_a_tank(pc):
    begin(pc, "ace point-blank lives=5")
    pc.wait_for_screen(lambda image: 0 < spares(image) < 5 and cracked(image), "cracks, and the loss of a tank")
