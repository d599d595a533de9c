"""What docs/writing-a-game.md promises: a folder, and its name in GAMES, bring everything else."""

import re
import shutil
import subprocess

from project import BUILD, ROOT
from system.arcade import TITLE_ART, TOP_LEFT, sign, wait_for_title_card
from system.pixels import BLUE, CYAN, MAGENTA, WHITE, bounds, middle, rewritten, where

SOURCE = ROOT / "games/bricks/spec.cpp"
BAT_LANE = (0, 550, 800, 600)


def build_with_bricks(folder):
    """Starts from the objects already built. Only the catalogue knows the list of games."""
    shutil.copytree(BUILD / "kernel", folder / "kernel", ignore=shutil.ignore_patterns("*.d", "catalogue.*"))
    reused = [f"--assume-old={path}" for path in folder.rglob("*.o")]
    games = re.findall(r"GAME\((\w+)\)", (BUILD / "include/game_list.h").read_text())
    subprocess.run(["make", f"GAMES={' '.join(dict.fromkeys([*games, 'bricks']))}", f"BUILD={folder}",
                    *reused, f"{folder}/phosphor.img"], cwd=ROOT, check=True)
    return folder / "phosphor.img"


def bat_x(image):
    place = middle(where(image, BLUE, BAT_LANE))
    return place and place[0]


def test_the_page_quotes_the_example_truly():
    lines = [line.strip() for line in SOURCE.read_text().splitlines()]
    quoted = "".join(re.findall(r"(?s)```cpp\n(.*?)```", (ROOT / "docs/writing-a-game.md").read_text())).splitlines()
    assert quoted
    assert [line for line in quoted if line.strip() not in [*lines, "..."]] == []


def test_one_word_brings_command_completion_scores_replay_menu_and_bench(boot, tmp_path):
    pc = boot(build_with_bricks(tmp_path))
    assert "bricks" in pc.banner
    assert "narrow" in pc.run("help bricks")

    pc.type("bri\t\n")
    wait_for_title_card(pc, BLUE)
    pc.tap("ret")
    start = pc.wait_for_screen(lambda image: bounds(image, CYAN) and bat_x(image), "the wall and the bat")
    with pc.holding("left"):
        pc.wait_for_screen(lambda image: bat_x(image) and bat_x(image) < bat_x(start) - 50, "the bat to move")
    pc.tap("spc")
    pc.wait_for_screen(lambda image: rewritten(start, image, WHITE, TOP_LEFT), "a brick to break")
    pc.tap("esc")
    sign(pc, "joe")
    score = pc.expect(r"bricks: score ([1-9]\d*), rank 1")[1]
    pc.wait_for_prompt()

    assert re.search(rf" 1 .* {score}\b", pc.run("scores bricks"))
    assert f"bricks: score {score}, replayed" in pc.run("replay bricks")
    assert re.search(r"bricks +600 .* [0-9A-F]{8}\n", pc.run("bench bricks"))

    pc.start("menu")
    pc.wait_for_screen(lambda image: bounds(image, MAGENTA, TITLE_ART), "the menu, on Invaders")
    pc.tap("left")  # Round to the last game.
    pc.tap("ret")
    pc.tap("esc")
    pc.expect("bricks: score 0")
