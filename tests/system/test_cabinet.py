"""The cabinet in the kernel. Its screens and rules are tested in more detail on the host, in tests/unit/cabinet."""

import gzip
import os
import random
import re
import struct
import subprocess
from datetime import datetime

import pytest

from project import BUILD, ROOT, quick_or_soak
from system.arcade import FLYING_CLOCK, back_to_prompt, game_names, score_in_invaders, sign
from system.disks import get_file, put_file
from system.pc import wait_until
from system.playing import lit
from system.save_format import REPLAY_SLOT_BYTES, SLOT_BYTES, twins

HINTS = (0, 570, 800, 600)
GAME_KEYS = ["left", "right", "up", "down", "spc", "a", "d", "w", "s", "z", "x", "tab", "ctrl_r"]
# Without B and O no line can be, or complete to, `reboot` or `poweroff`; without Delete there is no Ctrl-Alt-Del.
ANY_KEYS = [*"acdefghijklmnpqrstuvwxyz0123456789", "ret", "ret", "esc", "backspace", "shift", "ctrl", "alt", "pause",
            "print", "caps_lock", "f2", "kp_8", "kp_enter", "home", "pgup", "insert", *GAME_KEYS * 3]


@pytest.fixture
def flying(boot):
    """A PC whose clock flies, with `pass_time(seconds)`."""
    pc = boot(flags=(*FLYING_CLOCK, "-rtc", "clock=vm"))

    def now():
        """By the PC's calendar chip, which unlike `sysinfo` can be read in the middle of a game."""
        time = pc.command("qom-get", path="/machine", property="rtc-time")
        return datetime(1900 + time["tm_year"], 1 + time["tm_mon"],
                        *(time[f"tm_{part}"] for part in ("mday", "hour", "min", "sec")))

    def pass_time(seconds):
        start = now()
        wait_until(lambda: (now() - start).total_seconds() >= seconds, "guest time", seconds=60 + seconds)

    pc.pass_time = pass_time
    return pc


def press_at_random(pc, choices, keys, events):
    held = set()
    for _ in range(events):
        key = choices.choice(sorted(held) if len(held) > 2 else keys)
        held ^= {key}
        pc.key(key, key in held)
    for key in held:
        pc.key(key, False)


def assert_best_game_replays_on_the_host(floppy, game):
    _, slot, size = struct.unpack_from("<IBI", twins(floppy)[0][f"replay.{game}".encode()])
    recording = get_file(floppy, "SAVE.DAT")[2 * SLOT_BYTES + slot * REPLAY_SLOT_BYTES:][:size]
    host = subprocess.run([BUILD / "unit/replay", "--no-skip", "--test-case=*from the kernel*"], input=recording,
                          env=os.environ | {"PHOSPHOR_GAME": game}, capture_output=True)
    assert host.returncode == 0 and b" 1 passed" in host.stdout, (game, host.stdout, host.stderr)


def assert_nothing_left_behind(pc):
    """No panic, no note sounding, no key held, and no pixel on the screen but the prompt's."""
    back_to_prompt(pc)
    assert "PANIC" not in pc.serial()
    speaker_gates = int(pc.monitor("i /b 0x61").split("=")[1], 16) & 3
    assert speaker_gates != 3
    pc.type("-\n")  # A stuck Shift, Ctrl or Alt would type something else.
    pc.expect("unknown command '-'.*\nphosphor> ")
    pc.run("clear")
    pc.wait_for_screen(lambda image: lit(image) == lit(image, right=0.15, bottom=0.06) > 0, "a bare prompt")


def test_a_held_enter_does_not_start_the_game_and_a_held_q_does_not_reach_the_prompt(pc):
    pc.type("invaders")
    for _ in range(5):
        pc.key("ret", True)  # The second and later ones are the keyboard's repeats.
    pc.wait_for_screen(lambda image: image.crop((0, 20, 800, 70)).getbbox() and image.crop(HINTS).getbbox())
    pc.key("ret", True)
    pc.key("ret", False)
    pc.key("q", True)
    pc.expect(r"invaders\ninvaders: score 0\nphosphor> ")
    for down in (True, True, False):
        pc.key("q", down)
    pc.type("-\n")
    pc.expect(r"\A-\nunknown command '-'")


def test_com1_stops_a_demo_and_a_command_typed_straight_after_it_is_run(pc):
    pc.start("demo invaders")
    pc.expect("wave 1\n")
    pc.send("x q\x1b[A\rversion\r")
    assert re.fullmatch(r"invaders: score \d+\n", pc.wait_for_prompt())
    assert pc.wait_for_prompt().startswith("version\nPhosphor ")


def test_a_score_its_replay_and_new_keys_outlive_the_power(boot, floppy):
    pc = boot(floppy, in_place=True)
    pc.start("keys invaders")
    for key in ("up", "ret", "f", "esc"):
        pc.tap(key)
    assert "fire: F" in pc.wait_for_prompt()

    score_in_invaders(pc, "f")
    pc.tap("q")
    sign(pc, "joe")
    score = pc.expect(r"invaders: score (\d+), rank 1 as JOE\nphosphor> ")[1]
    pc.cut_power()

    pc = boot(floppy, in_place=True, flags=FLYING_CLOCK)
    assert re.search(rf" 1  JOE +{score}\b", pc.run("scores invaders"))
    assert "fire: F" in pc.run("keys")
    assert f"invaders: score {score}, replayed to state" in pc.run("replay invaders")


@pytest.mark.soak
@pytest.mark.parametrize("game", ["invaders", "asteroids"])  # Random keys soon score in these, and so are saved.
def test_a_game_of_random_keys_ends_in_the_same_state_on_the_host(flying, game):
    choices = random.Random(game)

    def ranks():
        flying.start(game)
        flying.tap("ret")
        for _ in range(quick_or_soak(3, 60)):
            press_at_random(flying, choices, GAME_KEYS, 10)
            flying.tap("spc")
            flying.pass_time(1)
        back_to_prompt(flying)
        return re.search(rf"{game}: score .*, rank ", flying.serial())

    wait_until(ranks, "a score")
    assert_best_game_replays_on_the_host(flying.floppy, game)


def test_every_games_released_recording_ends_in_the_same_state_on_the_host(floppy):
    """test_saves.py has the kernel replay the same ones."""
    put_file(floppy, "SAVE.DAT", gzip.decompress((ROOT / "tests/system/saves/1.0.0.dat.gz").read_bytes()))
    for game in ("invaders", "asteroids", "spacewar", "battlezone", "dstar"):
        assert_best_game_replays_on_the_host(floppy, game)


def test_bench_names_the_machine_and_plays_the_same_recording_each_time(flying):
    first, second = (flying.run("bench invaders") for _ in range(2))
    assert re.search(r"CPU: .*486", first) and "800x600" in first
    row = r"invaders +600 +(\d+\.\d\d) +(\d+\.\d\d)  (\w{8})\n"
    mean, slowest, state = re.search(row, first).groups()
    assert 0 < float(mean) <= float(slowest)
    assert re.search(row, second)[3] == state


@pytest.mark.soak
def test_attract_mode_runs_on_and_enters_no_scores(flying):
    scores = flying.run("scores")
    flying.start("attract")
    flying.pass_time(quick_or_soak(45, 3600))
    assert "invaders: wave 1" in flying.serial()
    flying.tap("x")
    flying.wait_for_prompt()
    assert flying.run("scores") == scores
    assert_nothing_left_behind(flying)


@pytest.mark.soak
def test_launching_and_quitting_over_and_over(flying):
    games = game_names(flying)
    choices = random.Random(1)
    for launch in range(quick_or_soak(20, 1000)):
        game = games[launch % len(games)]
        demo = launch % 3 == 0
        flying.start(f"demo {game}" if demo else game)
        for key in [] if demo else choices.choice([[], ["ret"], ["ret", "spc", "up"], ["ret", "spc", "p"]]):
            flying.tap(key)
        start = len(flying.serial())
        back_to_prompt(flying)
        assert flying.serial()[start:].count(f"{game}: score ") == 1
    assert_nothing_left_behind(flying)


@pytest.mark.soak
def test_random_keys_break_nothing(flying):
    games = game_names(flying)
    commands = [*games, "menu", "menu", "replay", "attract", *(f"keys {game}" for game in games[-2:])]
    choices = random.Random(2)
    events_a_round = 100
    for _ in range(quick_or_soak(600, 100_000) // events_a_round):
        flying.start(choices.choice(commands))
        press_at_random(flying, choices, ANY_KEYS, events_a_round)
        flying.pass_time(1)
        back_to_prompt(flying)
    assert_nothing_left_behind(flying)
