"""The site, in a browser. `make test-web` runs these; the file's name keeps them out of `make test`."""

import re
import shutil
from urllib.request import urlopen

import pytest
from selenium.webdriver import ActionChains

from project import BUILD
from system.arcade import game_names
from system.disks import get_file, put_file
from system.pc import FLOPPY, ISO, wait_until
from system.pixels import GREEN, WHITE, bounds, mask
from system.playing import play_invaders, start_invaders, wait_for_movement
from web.browser import Tab, serving, start_chromium

INVADERS_SCORE = (100, 0, 220, 40)
CANNON_LANE = (0, 540, 800, 560)


@pytest.fixture(scope="module")
def chromium():
    with start_chromium() as driver:
        yield driver


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(BUILD / "web", tmp_path / "phosphor")


@pytest.fixture
def new_tab(chromium, site):
    """Each test's server has its own port, and so its own stored scores and network."""
    first = chromium.current_window_handle
    chromium.get_log("browser")
    with serving(site) as address:
        yield lambda: Tab(chromium, address)
    for handle in set(chromium.window_handles) - {first}:
        chromium.switch_to.window(handle)
        chromium.close()
    chromium.switch_to.window(first)


@pytest.fixture
def tab(new_tab):
    return new_tab().load()


def earn_a_score(tab):
    start_invaders(tab)
    start = tab.wait_for_screen(lambda image: bounds(image, GREEN, CANNON_LANE), "the cannon")
    with tab.holding("spc"):
        tab.wait_for_screen(lambda image: mask(image, WHITE, INVADERS_SCORE) != mask(start, WHITE, INVADERS_SCORE))
    tab.tap("esc")
    tab.tap("esc")  # Skips the initials.
    score = tab.expect(r"invaders: score (\d+), rank \d+ as \S+\n")[1]
    tab.wait_for_prompt()
    return score


def stored_scores(tab):
    return sorted(re.findall(r"(?m)^ ?\d+  \S+ +(\d+)", tab.run("scores invaders")))


def stored_copies(tab):
    return tab.script("return Object.values(localStorage)")


def test_each_game_has_a_button_that_starts_it_and_shows_its_keys(tab):
    games = game_names(tab)
    assert len(games) >= 5 and tab.texts("#games button") == games
    for game in games:
        tab.launch(game)
        assert tab.texts("#game-keys h2") == [f"Keys for {game}"]
        assert "Space" in tab.texts("#game-keys kbd") and "Insert" not in tab.texts("#game-keys kbd")
        tab.tap("spc")
        wait_for_movement(tab)
    fetched = tab.script("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched and all(address.startswith(tab.address) for address in fetched)
    assert [line for line in tab.driver.get_log("browser") if line["level"] == "SEVERE"] == []


@pytest.mark.parametrize("device, loudest_max", [("digital", 0.8), ("speaker", 0.5)])
def test_the_keys_play_and_the_sound_is_heard(tab, device, loudest_max):
    assert tab.run(f"sound {device}").startswith(f"sound: {device}, on the ")
    tab.script("""
        const { mixer, audio_context } = emulator.speaker_adapter;
        const ear = new AnalyserNode(audio_context, { fftSize: 32768 });
        const samples = new Float32Array(ear.fftSize);
        mixer.node_merger.connect(ear);
        window.loudest = 0;
        setInterval(() => { ear.getFloatTimeDomainData(samples); loudest = Math.max(loudest, ...samples); }, 200);
    """)
    play_invaders(tab)
    start_invaders(tab)
    wait_until(lambda: tab.script("return loudest") > 0.05, "a sound")
    assert tab.script("return loudest") < loudest_max


def test_a_score_outlives_a_reload_and_a_new_image(tab, site):
    score = earn_a_score(tab)
    assert stored_scores(tab.load()) == [score]

    image = site / "phosphor.img"
    save_file = get_file(image, "SAVE.DAT")
    put_file(image, "SAVE.DAT", b"")
    put_file(image, "NEWS.TXT", b"A release in which SAVE.DAT has moved")
    put_file(image, "SAVE.DAT", save_file)
    assert stored_scores(tab.load()) == [score]
    assert "has moved" in tab.run("cat news.txt")


def test_two_tabs_keep_each_others_scores(tab, new_tab):
    other = new_tab().load()
    scores = [earn_a_score(tab), earn_a_score(other), earn_a_score(tab)]
    assert stored_scores(other.load()) == sorted(scores)
    assert len(stored_copies(other)) == 1
    scores.append(earn_a_score(tab))
    assert stored_scores(tab.load()) == sorted(scores)


def test_copies_that_cannot_be_read_are_kept_and_cost_nothing(tab):
    tab.run("keymap de")
    unreadable = {"phosphor/save/0": '{"4096": "anVuaw=="}', "phosphor/save/8": "junk",
                  "phosphor/save/9": '{"4096": "bW9yZQ=="}'}
    tab.script("Object.assign(localStorage, arguments[0])", unreadable)
    assert "keymap: de" in tab.load().run("keymap")
    assert "damaged" in tab.find("#problem").text
    tab.run("keymap fr")
    assert set(unreadable.values()) < set(stored_copies(tab))
    assert "keymap: fr" in tab.load().run("keymap")


def test_full_storage_is_reported_and_keeps_the_last_copy(tab):
    tab.run("keymap de")
    tab.script("""
        for (let size = 1 << 22; size >= 1; size >>= 1)
            try { localStorage[size] = "x".repeat(size); } catch (full) {}
    """)
    tab.run("keymap fr")
    assert "Scores cannot be kept" in tab.find("#problem").text
    assert "keymap: de" in tab.load().run("keymap")


def test_two_tabs_meet_in_dstar(tab, new_tab):
    tabs = [tab, new_tab().load()]
    for each in tabs:
        each.launch("dstar")
        each.tap("spc")
        each.expect("dstar: [12] players")
    for each in tabs:
        wait_until(lambda: "dstar: 2 players" in each.serial(), "the other tab")


def test_a_hidden_tab_waits_for_its_player(tab, new_tab):
    tab.script("emulator.add_listener('emulator-stopped', () => { localStorage.stopped = 'yes'; })")
    other = new_tab().load()
    wait_until(lambda: other.script("return localStorage.stopped"), "the first PC to stop")
    assert "Phosphor" in tab.run("version")


def test_the_mouse_aims_in_dstar(tab):
    def cursor_across():
        """None while other green things are in sight."""
        box = bounds(tab.screenshot(), GREEN, (0, 26, 800, 490))
        return box[0] if box and (box[2] - box[0], box[3] - box[1]) == (17, 17) else None

    tab.start("dstar solo")
    tab.tap("spc")
    assert wait_until(cursor_across, "the cursor") == 392
    tab.find("#monitor").click()
    wait_until(lambda: tab.script("return document.pointerLockElement !== null"), "the mouse to be captured")
    for step, arrived in [(80, lambda x: x > 500), (-80, lambda x: x < 300)]:
        for _ in range(6):
            ActionChains(tab.driver, duration=0).move_by_offset(step, 0).perform()
        wait_until(lambda: arrived(cursor_across() or 400), "the cursor to follow")


def test_a_gamepad_opens_the_menu_steers_and_quits(tab):
    def press_until(button, condition, what):
        def toggle():
            tab.script("pad.buttons[arguments[0]].pressed ^= true", button)
            tab.script("for (let frame = 0; frame < 4; ++frame) await new Promise(requestAnimationFrame)")
            return condition()

        wait_until(toggle, what)
        tab.script("pad.buttons[arguments[0]].pressed = false", button)

    tab.script("""
        window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
        navigator.getGamepads = () => [null, pad];
    """)
    press_until(9, lambda: "phosphor> menu" in tab.serial(), "Start to open the menu")
    press_until(0, lambda: "invaders: wave 1" in tab.serial(), "A to start a game")
    tab.script("pad.axes[0] = -1")
    tab.wait_for_screen(lambda image: (bounds(image, GREEN, CANNON_LANE) or [400])[0] < 300, "the cannon to go left")
    press_until(8, lambda: "invaders: score" in tab.serial(), "Back to quit")


def test_the_picture_is_scaled_evenly_and_goes_full_screen(tab):
    def resize(width, height):
        tab.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                   {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def shown():
        enlarged = tab.find("#enlarged")
        return tab.find("#tube canvas").size["height"], enlarged.is_displayed() and enlarged.get_property("height")

    for window, expected in [((1366, 700), (600, False)), ((2560, 1300), (1200, False)), ((1920, 1080), (1080, 1200))]:
        resize(*window)
        wait_until(lambda: shown() == expected, lambda: f"{expected}, not {shown()}")
    tab.find("#full-screen").click()
    wait_until(lambda: tab.script("return document.fullscreenElement?.id == 'monitor'"), "full screen")
    tab.type("version\n")
    tab.expect("Phosphor")


def test_both_images_and_the_licences_are_offered(tab):
    links = tab.script("return [...document.querySelectorAll('footer a')].map(link => link.href)")
    floppy, iso, licences = (urlopen(link).read() for link in links)
    assert (floppy, iso) == (FLOPPY.read_bytes(), ISO.read_bytes())
    for words in ("the Phosphor authors", "The v86 contributors", "GNU LESSER GENERAL PUBLIC LICENSE",
                  "GNU GENERAL PUBLIC LICENSE", "apt-get source seabios=", "apt-get source grub2="):
        assert words in licences.decode()


def test_a_missing_file_is_named(new_tab, site):
    (site / "bios.bin").unlink()
    tab = new_tab()
    tab.driver.get(tab.address)
    wait_until(lambda: "bios.bin could not be loaded" in tab.find("#loading").text, "the complaint")
