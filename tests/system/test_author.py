"""What the author of a game is told when it does not build, or goes wrong. It all happens in a copy of the tree."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from project import BUILD, ROOT
from system.disks import put_file
from system.launcher import QMP, Launcher, saved_floppy
from system.pc import FLOPPY
from system.playing import lit

SOURCE = (ROOT / "tests/system/faulty_game.cpp").read_text()


class Tree:
    """With a game in games/lander, and the objects that are already built."""

    def __init__(self, folder):
        self.folder = folder
        for part in "boot", "kernel", "drivers", "cabinet", "shell", "games/lib", "mk", "tools", "iso":
            shutil.copytree(ROOT / part, folder / part)
        for file in "Makefile", "games/catalogue.h", "games/catalogue.cpp":
            shutil.copy(ROOT / file, folder / file)
        shutil.copytree(BUILD / "kernel", folder / "build/kernel",
                        ignore=shutil.ignore_patterns("*.d", "catalogue.*", "lander"))
        self._built = [f"--assume-old={path.relative_to(folder)}" for path in folder.rglob("*.o")]

    def write(self, source, game="lander"):
        path = self.folder / "games" / game / "spec.cpp"
        path.parent.mkdir(exist_ok=True)
        path.write_text(source)

    def make(self, *arguments):
        return ["make", "-C", self.folder, *self._built, "--assume-old=build/phosphor.iso", *arguments]

    def advice(self, *arguments):
        result = subprocess.run(self.make("build/phosphor.elf", *arguments), env={"PATH": os.environ["PATH"]},
                                capture_output=True, text=True)
        assert result.returncode != 0
        return re.findall(r"(?m)^\*\*\* (.*)", result.stderr) or result.stderr


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    return Tree(tmp_path_factory.mktemp("tree"))


def stand_in(body, before="", namespace="lander"):
    """Links as a game does, and compiles at once."""
    return f"{before}\nnamespace {namespace} {{\nvolatile int n;\nauto spec = +[] {{ {body} }};\n}}\n"


MISTAKES = {
    "float": (stand_in("n = n * 1.5f;"), r"games/lander/spec.cpp:4: a 486SX has no floating point: use Fixed"),
    "double": (stand_in("n = half(n);", "[[gnu::noinline]] double half(double x) { return x / 2; }"), "use Fixed"),
    "float to Fixed": (stand_in("n = Fixed(n * 0.5).round();", '#include "games/lib/fixed.h"'), "no floating point"),
    "float member": (SOURCE.replace("int steps_", "float wind_;\nFixed drift() { return wind_; } int steps_"),
                     r"spec.cpp:\d+: a float, .* only on constants"),
    "actions": (SOURCE.replace("actions[] = {", 'actions[] = {{32, "more", {Key::a}}, '), "may list 32 actions"),
    "cmath": (stand_in("", "#include <cmath>"), "spec.cpp:1: there is no maths library: use Fixed"),
    "sqrtf": (stand_in("n = sqrtf(n);"), "spec.cpp:4: there is no maths library"),
    "vector": (stand_in("", "#include <vector>"), "spec.cpp:1: there is no standard library: use FixedVector"),
    "stdio.h": (stand_in("", "#include <stdio.h>"), "there is no standard library"),
    "std": (stand_in("", "std::vector<int> rocks;"), "there is no standard library"),
    "new": (stand_in("kept = new int;", "int* volatile kept;"), "spec.cpp:4: there is no heap"),
    "throw": (stand_in("throw 1;"), "there are no exceptions"),
    "constructor": (stand_in("n = pad.x;", "volatile int v; struct Pad { int x = v; } pad;"),
                    "^games/lander/spec.cpp: nothing constructs or destroys globals"),
    "huge global": (stand_in("n = map[n]++;", "char map[3 << 20];"), "make large globals members of the game"),
    "huge local": (stand_in("volatile char map[1 << 18]; n = map[n]++;"), "must fit the stack"),
    "huge member": (SOURCE.replace("int steps_", "char map_[1 << 20]; int steps_"), "shrink its arrays"),
    "namespace": (stand_in("", namespace="bricks"), "games/lander must define .* in `namespace lander`"),
    "name": (SOURCE.replace('"lander"', '"bricks"'), 'spec.cpp: change the spec.s .name from "bricks" to "lander"'),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_in_the_code_gets_one_line_of_advice(tree, mistake):
    source, expected = MISTAKES[mistake]
    tree.write(source)
    advice = tree.advice("GAMES=lander")
    assert len(advice) == 1 and re.search(expected, advice[0]), advice


@pytest.mark.parametrize("setting, expected", [
    ("GAMES=landr", "GAMES names 'landr', but there is no game in games/landr; did you mean 'lander'?"),
    ("GAMES=lander lander", "'lander' twice"),
    ("GAMES=moon-base", "Rename games/moon-base"),
    ("GAMES=Moon", "Rename games/Moon"),
    ("GAMES=ping", "Rename games/ping: the shell has a command"),
    ("PLAY=it's", "PLAY names 'it's', but there is no game"),
])
def test_a_mistake_in_a_name_gets_one_line_of_advice(tree, setting, expected):
    for game in "lander", "moon-base", "Moon", "ping":
        tree.write(SOURCE, game)
    (advice,) = tree.advice(setting)
    assert expected in advice


@contextmanager
def playing(tree, home, command):
    tree.write(SOURCE)
    # A virtual clock, so that a loop need not be waited for.
    flags = " ".join([*QMP, "-icount shift=8 -no-reboot"]).replace("unix:", f"unix:{home}/")
    with Launcher(tree.make("run", "GAMES=", f"PLAY={command}", f"QEMU_FLAGS={flags}"), home) as terminal:
        assert "***" not in terminal.expect(r"an arcade on one floppy|make: \*\*\*")[0], terminal.serial()
        yield terminal


def test_play_boots_into_the_game_with_the_players_floppy(tree, tmp_path):
    saved_floppy(tmp_path).parent.mkdir(parents=True)
    put_file(shutil.copyfile(FLOPPY, saved_floppy(tmp_path)), "STARTUP.TXT", b"rem the player's own\r\nmenu\r\n")
    with playing(tree, tmp_path, "lander fault=none") as terminal:
        terminal.attach().wait_for_screen(lambda image: lit(image, top=0.8), "the title card")
        terminal.tap("esc")
        assert "lander: score 0" in terminal.wait_for_prompt()
        assert "the player's own" in terminal.run("cat startup.txt")
        terminal.switch_off()


def line_of(comment):
    return SOURCE[:SOURCE.index(f"// {comment}.")].count("\n") + 1


@pytest.mark.parametrize("fault, cause", [
    ("index", "index 7 is out of range for size 5"),
    ("negative", "index -1 is out of range for size 5"),
    ("division", "division by zero"),
    ("null", "page fault reading 00000000"),
    ("loop", "stuck in a loop"),
    ("busy", "stuck in a loop"),
])
def test_a_fault_is_traced_to_its_lines_and_ctrl_alt_del_restarts(tree, tmp_path, fault, cause):
    with playing(tree, tmp_path, f"demo lander fault={fault}") as terminal:
        assert terminal.expect(r"PANIC: (.*)\n")[1].startswith(cause)
        terminal.expect("restart")
        trace = terminal.expect(r"(?s)innermost first:\n(.*boot/main.cpp:\d+ +kernel_main)\n")[1]
        places = re.findall(r"(?m)^  (\S+):(\d+)", trace)
        assert [int(line) for file, line in places if file == "games/lander/spec.cpp"][:3] == [
            line_of(f"Fault: {fault}"), line_of("In descend"), line_of("In step")], trace
        after_game = trace.rpartition("games/lander/")[2]
        assert not re.search("kernel/(display|x86)|drivers/", after_game), "what ran earlier is no caller"
        keys = [{"type": "qcode", "data": key} for key in ("ctrl", "alt", "delete")]
        terminal.attach().command("send-key", keys=keys)
        terminal.await_exit()
