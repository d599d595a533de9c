"""A phone, with real touch events."""

import pytest
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from system.arcade import game_names
from system.pc import wait_until
from system.pixels import GREEN, WHITE, bounds, mask
from system.playing import cannon_between, wait_for_cannon
from web.browser import chromium_only
from web.scoring import INVADERS_SCORE

# Those that are cut off, too small for a finger, or covered by something else.
OUT_OF_REACH = """
    return [...document.querySelectorAll(arguments[0])].filter(each => each.offsetWidth).filter(each => {
        const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
            || Math.min(width, height) < arguments[1]
            || !each.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    }).map(each => each.outerHTML);
"""


@pytest.fixture
def phone(new_tab):
    tab = new_tab().resize(390, 844, phone=True).load()
    tab.await_true("remote.hints.includes('choose')")
    tab.touch("quit")
    tab.await_screen("prompt")
    tab.run("display plain")
    return tab


def play(tab, link):
    tab.script("location.hash = arguments[0]; await remote.next('keys')", link)
    tab.touch("start")
    tab.await_screen("play")


@chromium_only
@pytest.mark.quick
def test_touch_alone_goes_from_the_menu_to_a_signed_score(phone):
    phone.touch("menu")
    phone.touch("play")
    phone.touch("start")
    wait_for_cannon(phone)
    none_yet = mask(phone.screenshot(), WHITE, INVADERS_SCORE)
    with phone.touching("fire"):
        with phone.touching(".pad", -0.9, 0.3):
            phone.wait_for_screen(lambda image: cannon_between(image, 0, 0.46), "the cannon to move")
        phone.wait_for_screen(lambda image: mask(image, WHITE, INVADERS_SCORE) != none_yet, "a hit")
    phone.touch("pause")
    phone.await_screen("paused")
    phone.touch("resume")
    phone.await_screen("play")
    phone.touch("quit")
    phone.await_screen("letters")
    phone.touch(".pad", 0, -0.8)
    phone.touch("sign")
    phone.expect("rank 1 as BAA")
    assert phone.script("return [...keyboard.held]") == []


@chromium_only
def test_every_games_controls_are_in_reach_either_way_up(phone):
    for link in [*game_names(phone), "battlezone&treads", "spacewar&duel"]:
        play(phone, link)
        basic = phone.script("return remote.game.actions.filter(a => !a.advanced && a.stick).map(a => a.name)")
        assert set(basic) <= set(phone.texts(".hand .key, .pad span"))
        for size in (390, 844), (844, 390), (375, 553), (740, 300):
            phone.resize(*size, phone=True)
            assert phone.script(OUT_OF_REACH, "#deck .key, .pad, #monitor", 36) == [], (link, size)


@chromium_only
def test_dstar_has_an_analogue_pad_and_its_other_actions_on_request(phone):
    def cursor_across():
        box = bounds(phone.screenshot(), GREEN, (0, 26, 800, 490))
        return box[0] if box and (box[2] - box[0], box[3] - box[1]) == (17, 17) else 0

    play(phone, "dstar&solo")
    for lean, least, most in (0.3, 410, 520), (0.8, 560, 800):
        with phone.touching(".pad.analogue", lean, 0):
            wait_until(lambda: least < cursor_across() < most, lambda: f"the cursor, not {cursor_across()}")
    wait_until(lambda: cursor_across() == 392, "the cursor to come back")
    phone.touch("more")
    with phone.touching("look back"):
        assert phone.script("return [...keyboard.held]") == ["V"]


@chromium_only
def test_the_prompt_takes_a_phones_keyboard_with_its_corrections(phone):
    phone.touch("#typing input")
    phone.await_true("document.activeElement.matches('input')")
    for guess in "verb", "vers":
        phone.driver.execute_cdp_cmd("Input.imeSetComposition", {"text": guess, "selectionStart": 4, "selectionEnd": 4})
    phone.driver.execute_cdp_cmd("Input.insertText", {"text": "version"})
    phone.tap("ret")
    phone.expect(r"\nPhosphor \d")


@chromium_only
def test_a_narrow_window_has_its_buttons_and_keys_in_view(tab):
    tab.launch("asteroids")
    for size in (900, 700), (500, 800), (700, 500):
        tab.resize(*size)
        assert tab.script(OUT_OF_REACH, "#monitor, #games a, #menu, #full-screen, #game-keys", 12) == [], size


def test_touching_the_picture_brings_the_controls_and_a_key_sends_them_away(tab):
    def touch(element):
        actions = ActionBuilder(tab.driver, mouse=PointerInput("touch", "finger"))
        actions.pointer_action.click(element)
        actions.perform()

    tab.launch("asteroids")
    touch(tab.find("#monitor"))
    wait_until(lambda: tab.find(".key.main").text == "start", "the controls")
    touch(tab.find(".key.main"))
    tab.await_screen("play")
    tab.tap("left")
    assert not tab.find(".key.main").is_displayed()
