"""Links, and Back and Forward."""

import re

import pytest

from web.scoring import start


def link_of(tab):
    return tab.script("return location.hash")


@pytest.mark.quick
def test_a_challenge_opens_the_very_same_game_and_a_link_can_do_nothing_else(tab):
    start(tab, "asteroids wave=5")
    seed = re.findall(r"_game asteroids seed=(\d+)", tab.script("return com1"))[-1]
    tab.find("#challenge").click()
    tab.await_notice("very same game")
    link = tab.find("#notice p").text.rpartition(tab.address)[2]
    assert link == f"#asteroids&seed={seed}&wave=5"
    tab.load(link).await_screen("card", "asteroids")
    tab.tap("ret")
    tab.await_screen("play")
    assert f"_game asteroids seed={seed} wave=5\x1b" in tab.script("return com1")

    before = tab.serial()
    for bad in ["save%20reset", "poweroff", "dstar&10.0.0.1", "dstar&name=eve", "asteroids&--help", "<img%20src=x>",
                "asteroids%0Dreboot", "asteroids&%1B%5C%1B_run%20reboot", "asteroids&" + "x" * 200]:
        tab.script("location.hash = arguments[0]", bad)
        tab.await_notice("This link")
        tab.find("#dismiss").click()
    tab.script("location.hash = 'Asteroids/wave=banana'")
    tab.expect("wave cannot be 'banana'")
    assert re.findall("phosphor> (.+)", tab.serial()[len(before):]) == ["asteroids wave=banana"]


def test_a_links_options_are_not_remembered(new_tab):
    tab = new_tab().load("#spacewar-3060&keys=dos")
    tab.await_screen("card", "spacewar")
    assert "Insert" in tab.texts("#game-keys kbd")
    tab.tap("esc")
    tab.await_screen("prompt")
    assert tab.script("return localStorage.length") == 0


def test_back_and_forward_follow_the_games_however_they_were_started(tab):
    tab.launch("invaders")
    tab.launch("dstar")
    tab.tap("esc")
    tab.await_true("location.hash == ''")
    tab.await_screen("prompt")
    tab.type("asteroids\n")
    tab.await_true("location.hash == '#asteroids'")
    for step, game in (-1, None), (-1, "dstar"), (-1, "invaders"), (-1, None), (1, "invaders"), (1, "dstar"):
        tab.script(f"history.go({step})")
        tab.await_screen("card" if game else "prompt", game)
        assert link_of(tab) == (f"#{game}" if game else "")
