"""Loading, the picture and the sound, faults, and working offline."""

import os
import subprocess
import sys
from urllib.request import urlopen

import pytest

from project import ROOT
from system.disks import put_file
from system.pc import FLOPPY, ISO, wait_until
from system.playing import play_invaders, start_invaders
from web.browser import GECKODRIVER, chromium_only

KEPT = "navigator.serviceWorker.controller && (await caches.keys()).length == 1 && (await caches.keys())[0]"


@pytest.mark.skipif(GECKODRIVER and not os.environ.get("PULSE_SERVER"), reason="Firefox needs a sound server")
@pytest.mark.parametrize("device, loudest_max", [("digital", 0.8), ("speaker", 0.5)])
def test_the_keys_play_and_the_sound_is_heard(tab, device, loudest_max):
    assert tab.run(f"sound {device}").startswith(f"sound: {device}, on the ")
    tab.script("""
        const { mixer, audio_context } = emulator.speaker_adapter;
        const ear = new AnalyserNode(audio_context, { fftSize: 32768 });
        const samples = new Float32Array(ear.fftSize);
        mixer.node_merger.connect(ear);
        window.loudest = 0;
        setInterval(() => {
            ear.getFloatTimeDomainData(samples);
            window.loudest = Math.max(window.loudest, ...samples);
        }, 200);
    """)
    play_invaders(tab)
    start_invaders(tab)
    wait_until(lambda: tab.script("return loudest") > 0.05, "a sound")
    assert tab.script("return loudest") < loudest_max


@chromium_only
def test_the_picture_is_scaled_evenly_and_goes_full_screen(tab):
    def shown():
        enlarged = tab.find("#enlarged")
        return tab.find("#tube canvas").size["height"], enlarged.is_displayed() and enlarged.get_property("height")

    for window, expected in [((1366, 700), (600, False)), ((2560, 1300), (1200, False)), ((1920, 1112), (1080, 1200))]:
        tab.resize(*window)
        wait_until(lambda: shown() == expected, lambda: f"{expected}, not {shown()}")
    tab.find("#full-screen").click()
    wait_until(lambda: tab.script("return document.fullscreenElement?.id == 'monitor'"), "full screen")
    tab.type("version\n")
    tab.expect("Phosphor")


def test_a_browser_that_keeps_skipping_pictures_gives_up_glow_and_then_digital_sound(new_tab):
    tab = new_tab().load()
    assert "glow (auto)" in tab.run("display") and "(digital)" in tab.run("sound")
    tab.start("demo invaders")
    tab.script("""
        setInterval(() => remote.tell("skipped"), 30);
        const send = remote.send.bind(remote);
        remote.send = message => send(window.lastRequest = message);
    """)
    tab.await_true("window.lastRequest == 'speaker'")
    tab.tap("esc")
    tab.wait_for_prompt()
    assert "plain (auto): glow could not keep" in tab.run("display") and "PC speaker" in tab.run("sound")


def test_both_images_and_the_licences_are_offered(tab):
    links = tab.script("return [...document.querySelectorAll('footer a')].map(link => link.href)")
    floppy, iso, licences = (urlopen(link).read() for link in links)
    assert (floppy, iso) == (FLOPPY.read_bytes(), ISO.read_bytes())
    for words in ("the Phosphor authors", "The v86 contributors", "GNU LESSER GENERAL PUBLIC LICENSE",
                  "GNU GENERAL PUBLIC LICENSE", "apt-get source seabios=", "apt-get source grub2="):
        assert words in licences.decode()


@pytest.mark.parametrize("name", ["bios.bin", "libv86.js", "saves.js"])
@pytest.mark.parametrize("fault", ["missing", "cut off"])
def test_a_file_that_fails_to_load_is_named_and_can_be_tried_again(new_tab, site, server, name, fault):
    contents = (site / name).read_bytes()
    if fault == "missing":
        (site / name).unlink()
    else:
        server.unreachable.add(name)
    tab = new_tab()
    tab.driver.get(tab.address)
    wait_until(lambda: f"{name} could not be loaded" in tab.find("#loading").text, lambda: tab.find("#loading").text)
    (site / name).write_bytes(contents)
    server.unreachable.clear()
    tab.script("window.old = true")
    tab.find("#loading button").click()
    tab.await_true("!window.old")
    assert "Phosphor" in tab.await_boot().run("version")


def test_a_browser_that_rejects_v86s_usual_build_gets_its_other_one(new_tab, site):
    (site / "v86.wasm").write_bytes(b"\0asm\2\0\0\0")
    assert "Phosphor" in new_tab().load().run("version")


def test_the_page_still_follows_after_a_reboot_and_offers_to_switch_on_again(tab):
    tab.start("reboot")
    tab.expect("Type a game's name")
    tab.wait_for_prompt()
    tab.launch("asteroids")
    tab.tap("esc")
    tab.wait_for_prompt()
    tab.start("poweroff")
    tab.await_notice("The PC is off")
    assert tab.find("#retry").is_displayed()


def test_it_works_offline_and_a_new_release_replaces_the_one_that_was_kept(tab, site, server):
    old = tab.await_true(KEPT)
    server.unreachable.add("*")
    tab.load("index.html#asteroids").await_screen("card", "asteroids")

    put_file(site / "phosphor.img", "NEWS.TXT", b"A new release")
    subprocess.run([sys.executable, ROOT / "tools/stamp_site.py", site], check=True)
    server.unreachable.clear()
    assert "new release" in tab.load().run("cat news.txt")
    wait_until(lambda: tab.script(f"return {KEPT}") not in (old, False), "the new release to be kept")
    server.unreachable.add("*")
    assert "new release" in tab.load().run("cat news.txt")


@chromium_only
def test_it_can_be_installed_and_logs_no_error(tab):
    assert tab.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})["installabilityErrors"] == []
    assert [line for line in tab.driver.get_log("browser") if line["level"] == "SEVERE"] == []
