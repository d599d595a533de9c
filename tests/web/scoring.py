import re

from system.pixels import WHITE, mask
from system.playing import cannon_place

INVADERS_SCORE = (100, 0, 220, 40)


def start(tab, command):
    tab.start(command)
    tab.await_screen("card", command.split()[0])
    tab.tap("ret")
    tab.await_screen("play")


def hit_invaders(tab, hits=1):
    """On the plain display."""
    def score(image):
        return mask(image, WHITE, INVADERS_SCORE)

    tab.wait_for_screen(lambda image: cannon_place(image) and score(image).getbbox(), "the game")
    with tab.holding("spc"):
        for _ in range(hits):
            before = score(tab.screenshot())
            tab.wait_for_screen(lambda image: score(image) != before, "a hit")


def leave_unsigned(tab):
    tab.tap("esc")
    tab.await_screen("letters")
    tab.tap("esc")
    score = tab.expect(r"invaders: score (\d+), rank \d+ as \S+\n")[1]
    tab.wait_for_prompt()
    return int(score)


def earn_a_score(tab, hits=1):
    start(tab, "invaders")
    hit_invaders(tab, hits)
    return leave_unsigned(tab)


def scores_of(pc):
    return [int(score) for score in re.findall(r"(?m)^ ?\d+  \S+ +(\d+)", pc.run("scores invaders"))]


def best_replay_of(pc):
    pc.start("replay invaders")
    score = pc.expect(r"replaying the best game, (\d+)")[1]
    pc.send("\x03")
    pc.wait_for_prompt()
    return int(score)
