"""Keys, mouse and gamepads, and what happens when the player looks away."""

import pytest
from selenium.webdriver import ActionChains

from system.arcade import game_names
from system.pc import wait_until
from system.pixels import GREEN, bounds
from system.playing import cannon_between, steer_left, wait_for_cannon, wait_for_movement
from web.browser import chromium_only
from web.scoring import hit_invaders, start

# Notes each scancode that reaches the PC.
OVERHEAR = "window.codes = []; emulator.emulator_bus.register('keyboard-code', code => codes.push(code))"
LEFT_RELEASED = [0xE0, 0xCB]


def press_until(tab, button, condition, what):
    def toggle():
        tab.script("pad.buttons[arguments[0]].pressed ^= true", button)
        tab.script("for (let frame = 0; frame < 4; ++frame) await new Promise(requestAnimationFrame)")
        return condition()

    wait_until(toggle, what)
    tab.script("pad.buttons[arguments[0]].pressed = false", button)


@pytest.mark.quick
def test_each_games_button_opens_it_whatever_keys_are_being_tapped(tab):
    games = game_names(tab)
    assert len(games) >= 5 and tab.texts("#games a") == games
    tab.script("""setInterval(() => {
        for (const [code, key] of [["KeyA", "a"], ["ArrowUp", "ArrowUp"]])
            for (const type of ["keydown", "keyup"])
                document.body.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
    }, 15)""")
    for game in games:
        tab.launch(game)
        assert tab.texts("#keys h2") == [f"Keys for {game}"] and "Space" in tab.texts("#game-keys kbd")
        tab.tap("spc")
        tab.await_screen("play", game)
        wait_for_movement(tab)
    assert "unknown" not in tab.serial() and not tab.find("#notice").is_displayed()
    fetched = tab.script("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched and all(address.startswith(tab.address) for address in fetched)


def test_the_key_help_is_that_of_the_game_and_options_now_running(tab):
    tab.type("spacewar keys=dos\n")
    tab.await_screen("card", "spacewar")
    assert "Insert" in tab.texts("#game-keys kbd") and "Space" not in tab.texts("#game-keys kbd")
    tab.find("#menu").click()
    wait_until(lambda: tab.texts("#keys h2") == ["Keys"], "the keys to go")
    tab.await_true("remote.hints.includes('choose')")
    for key in "left", "left", "ret":
        tab.tap(key)
    tab.await_screen("card", "battlezone")
    assert "turn left" in tab.texts("#game-keys dt")
    for key in "down", "right":
        tab.tap(key)
    wait_until(lambda: "left forward" in tab.texts("#game-keys dt"), "the treads' keys")


def test_a_hidden_tab_pauses_and_stops_even_after_it_has_used_the_network(tab, new_tab):
    start(tab, "dstar")
    tab.launch("invaders")
    tab.tap("ret")
    tab.await_screen("play", "invaders")
    tab.script("emulator.add_listener('emulator-stopped', () => { localStorage.stopped = remote.screen; })")
    other = new_tab().load()
    assert wait_until(lambda: other.script("return localStorage.stopped"), "the first PC to stop") == "paused"
    tab.tap("p")
    wait_for_cannon(tab)
    steer_left(tab)


def test_another_window_pauses_a_game_and_holds_a_match_that_has_nobody_else_in_it(tab):
    start(tab, "asteroids")
    tab.script("dispatchEvent(new Event('blur'))")
    tab.await_screen("paused")
    tab.script("location.hash = 'dstar&match'")
    tab.await_screen("card", "dstar")
    tab.tap("ret")
    tab.await_screen("shared")
    tab.script("dispatchEvent(new Event('blur'))")
    tab.await_true("!emulator.is_running()")
    tab.script("dispatchEvent(new Event('focus'))")
    wait_for_movement(tab)


@pytest.mark.parametrize("game, links", [("dstar", ["#dstar"] * 2),
                                         ("spacewar", ["#spacewar&mode=host", "#spacewar&mode=join"])])
def test_two_tabs_meet_though_the_first_was_left_waiting(tab, new_tab, game, links):
    tabs = []
    for link in links:
        tabs.append(new_tab().load(link))
        tabs[-1].await_screen("card", game)
        tabs[-1].tap("ret")
        tabs[-1].await_true("remote.inGame()")
    for each in reversed(tabs):
        wait_until(lambda: f"{game}: 2 players" in each.serial(), "the other tab")
    tabs[0].await_screen("shared")
    if game == "dstar":
        tabs[1].script("emulator.add_listener('emulator-stopped', () => { localStorage.stopped = remote.screen; })")
        tabs[0].tap("esc")
        assert wait_until(lambda: tabs[0].script("return localStorage.stopped"), "the lone game to wait") == "paused"


def test_keys_come_back_after_a_link_and_do_not_stick_under_a_menu(tab):
    start(tab, "invaders")
    wait_for_cannon(tab)
    tab.find("footer a").click()
    steer_left(tab)
    tab.script(OVERHEAR)
    with tab.holding("left"):
        tab.script("document.querySelector('h2').dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }))")
        assert tab.script("return codes")[-2:] == LEFT_RELEASED
    tab.await_screen("paused")


def test_shift_tab_reaches_the_buttons_and_a_game_key_comes_back(tab):
    tab.tap("shift", "tab")
    tab.tap("tab")
    tab.tap("ret")
    tab.await_screen("card", "asteroids")
    tab.tap("shift", "tab")
    tab.tap("q")
    tab.await_screen("prompt")


@chromium_only
def test_in_full_screen_a_tap_of_esc_quits_and_holding_it_only_pauses(tab):
    def escape(kind, repeat=False):
        tab.driver.execute_cdp_cmd("Input.dispatchKeyEvent",
                                   {"type": kind, "key": "Escape", "code": "Escape", "autoRepeat": repeat})

    def go_full_screen():
        tab.find("#full-screen").click()
        tab.await_true("document.fullscreenElement?.id == 'monitor'")

    start(tab, "asteroids")
    go_full_screen()
    tab.script(OVERHEAR)
    escape("keyDown")
    escape("keyDown", repeat=True)
    tab.script("await document.exitFullscreen()")
    escape("keyDown", repeat=True)
    escape("keyUp")
    tab.await_screen("paused")
    assert tab.script("return codes") == []
    go_full_screen()
    escape("keyDown")
    escape("keyUp")
    tab.expect("asteroids: score")


@chromium_only
def test_the_mouse_aims_in_dstar_and_is_given_back(tab):
    def cursor_across():
        """None while other green things are in sight."""
        box = bounds(tab.screenshot(), GREEN, (0, 26, 800, 490))
        return box[0] if box and (box[2] - box[0], box[3] - box[1]) == (17, 17) else None

    start(tab, "dstar solo")
    assert wait_until(cursor_across, "the cursor") == 392
    tab.find("#monitor").click()
    tab.await_true("document.pointerLockElement !== null")
    for step, arrived in [(80, lambda x: x > 500), (-80, lambda x: x < 300)]:
        for _ in range(6):
            ActionChains(tab.driver, duration=0).move_by_offset(step, 0).perform()
        wait_until(lambda: arrived(cursor_across() or 400), "the cursor to follow")
    tab.script("location.hash = 'asteroids'")
    tab.await_screen("card", "asteroids")
    tab.find("#monitor").click()
    tab.await_true("document.pointerLockElement !== null")
    tab.tap("q")
    tab.await_true("document.pointerLockElement === null")


def test_a_gamepad_opens_the_menu_steers_pauses_quits_and_signs(tab):
    def shows(screen):
        return lambda: tab.script("return remote.screen") == screen

    tab.script("""
        window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
        navigator.getGamepads = () => [null, pad];
    """)
    press_until(tab, 9, shows("card"), "Start to open the menu")
    press_until(tab, 0, shows("play"), "A to start a game")
    hit_invaders(tab)
    tab.script("pad.axes[0] = -1")
    tab.wait_for_screen(lambda image: cannon_between(image, 0, 0.4), "the cannon to go left")
    tab.script("pad.axes[0] = 0")
    press_until(tab, 9, shows("paused"), "Start to pause")
    press_until(tab, 8, shows("letters"), "Back to quit")
    press_until(tab, 9, lambda: "invaders: score" in tab.serial(), "Start to sign")
    tab.expect("rank 1 as AAA")
