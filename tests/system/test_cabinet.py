"""The cabinet in the kernel. Its screens and rules are tested in more detail on the host, in tests/unit/cabinet."""

import os
import random
import re
import struct
import subprocess

import pytest

from project import BUILD, quick_or_soak
from system.arcade import FLYING_CLOCK, back_to_prompt, game_names, score_in_invaders, sign, symbol
from system.pc import KERNEL, wait_until

TICKS_PER_SECOND = 100
HINTS = (0, 570, 800, 600)
GAME_KEYS = ["left", "right", "up", "down", "spc", "a", "d", "w", "s", "z", "x", "tab", "ctrl_r"]
# Without B and O no line can be, or complete to, `reboot` or `poweroff`; without Delete there is no Ctrl-Alt-Del.
ANY_KEYS = [*"acdefghijklmnpqrstuvwxyz0123456789", "ret", "ret", "esc", "backspace", "shift", "ctrl", "alt", "pause",
            "print", "caps_lock", "f2", "kp_8", "kp_enter", "home", "pgup", "insert", *GAME_KEYS * 3]


@pytest.fixture(scope="module")
def symbols():
    return subprocess.run(["nm", "--demangle", KERNEL], capture_output=True, text=True, check=True).stdout


@pytest.fixture
def flying(boot, symbols):
    """A PC whose clock flies, with `pass_time(seconds)`."""
    pc = boot(flags=FLYING_CLOCK)

    def ticks():
        return struct.unpack("<I", pc.memory(symbol(symbols, "tick_count"), 4))[0]

    def pass_time(seconds):
        start = ticks()
        wait_until(lambda: (ticks() - start) % 2**32 >= seconds * TICKS_PER_SECOND, "guest time", seconds=60 + seconds)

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


def assert_nothing_left_behind(pc):
    """No panic, no note sounding, no key held, and no pixel on the screen but the prompt's."""
    back_to_prompt(pc)
    assert "PANIC" not in pc.serial()
    speaker_gates = int(pc.monitor("i /b 0x61").split("=")[1], 16) & 3
    assert speaker_gates != 3
    pc.type("-\n")  # A stuck Shift, Ctrl or Alt would type something else.
    pc.expect("unknown command '-'.*\nphosphor> ")
    pc.run("clear")
    pc.wait_for_screen(lambda image: image.getbbox()
                       and image.getbbox()[2] <= 88 and image.getbbox()[3] <= 24, "a bare prompt")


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
    pc.start("demo invaders --seed 1")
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
def test_every_games_recording_ends_in_the_same_state_on_the_host(flying, symbols):
    for game in game_names(flying):
        flying.start(game)
        flying.tap("ret")
        press_at_random(flying, random.Random(game), GAME_KEYS, quick_or_soak(30, 600))
        back_to_prompt(flying)
        recording = flying.memory(*struct.unpack("<II", flying.memory(symbol(symbols, "last_game"), 8)))
        host = subprocess.run([BUILD / "unit/replay", "--no-skip", "--test-case=*from the kernel*"], input=recording,
                              env=os.environ | {"PHOSPHOR_GAME": game}, capture_output=True)
        assert host.returncode == 0 and b" 1 passed" in host.stdout, (game, host.stdout, host.stderr)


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
