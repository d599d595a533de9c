"""Keyboards, mice, sound and the network under UEFI."""

import re
from contextlib import ExitStack

import numpy
import pytest

from system.arcade import FLYING_CLOCK, back_to_prompt
from system.lan import Lan
from system.mice import fly_dstar_by_mouse
from system.microphone import HD_AUDIO, MARCH, MELODY_BEGINS, RATE, Microphone, dma_is_running, notes_among
from system.ovmf import USB_MOUSE, UefiPc, odd_firmware
from system.pc import wait_until
from system.playing import cannon_between, steer_left, wait_for_cannon
from system.responding import expect_response

SPACEWAR_GAUGES = ((0, 0, 0.125, 1), (0.875, 0, 1, 1))


@pytest.fixture
def boot_uefi():
    """To the prompt, with the plain display at 800×600, which costs least and is what other tests know."""
    def to_prompt(**options):
        pc = running.enter_context(UefiPc(screen=(800, 600), **options))
        pc.banner = pc.wait_for_prompt()
        pc.run("display plain")
        return pc

    with ExitStack() as running:
        yield to_prompt


def found(pc, part):
    return re.search(rf"{part} +(.*)", pc.run("sysinfo"))[1]


def await_keyboards(pc, description):
    wait_until(lambda: found(pc, "Keyboard") == description, f"the keyboards to be {description}")


def plug_keyboard(pc, description, bus="xhci.0"):
    """QEMU gives the keys to the newest."""
    pc.command("device_add", driver="usb-kbd", id="late", bus=bus)
    await_keyboards(pc, description)


def unplug_keyboard(pc, description):
    pc.command("device_del", id="late")
    await_keyboards(pc, description)


def strike(pc, *names):
    """Down and up in one go, so that a busy host cannot make a key repeat."""
    changes = [(name, True) for name in names] + [(name, False) for name in reversed(names)]
    pc.command("input-send-event", events=[
        {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}} for name, down in changes])


def expect_typing(pc, chords, text):
    """Each chord, such as "shift+a", must type the next character. Ctrl-C then drops the line."""
    for chord, character in zip(chords.split(), text, strict=True):
        for keys in chord.split(","):
            strike(pc, *keys.split("+"))
        assert pc.expect(r"(?s).")[0] == character
    pc.send("\x03")
    pc.wait_for_prompt()


def start_invaders(pc):
    pc.start("invaders")
    pc.send("\r")
    wait_for_cannon(pc)


def steer_both_ways(pc):
    """A later key stops a key's repeats, so only a key that is truly held steers on. Were it stuck, the other could
    not steer back."""
    start_invaders(pc)
    with pc.holding("left"):
        strike(pc, "f1")
        pc.wait_for_screen(lambda image: cannon_between(image, 0, 0.35), "the cannon to move left")
    with pc.holding("right"):
        pc.wait_for_screen(lambda image: cannon_between(image, 0.4, 1), "the cannon to come back")
    strike(pc, "esc")
    pc.expect("invaders: score")
    pc.wait_for_prompt()


def test_usb_keyboards_and_mice_come_and_go_on_a_pc_without_ps2(boot_uefi):
    pc = boot_uefi(ps2=False)
    assert "No keyboard was found" in pc.banner
    assert [found(pc, part) for part in ("Keyboard", "Mouse", "Network")] == ["none", "none", "no card found"]

    plug_keyboard(pc, "USB")
    expect_typing(pc, "a shift+1 caps_lock,b caps_lock,c num_lock,kp_7", "a!Bc7")
    pc.run("keymap de")
    expect_typing(pc, "y less alt_r+less", "z<|")
    with pc.holding("x"):
        pc.expect("xxxx")
    back_to_prompt(pc)
    steer_both_ways(pc)

    pc.key("shift", True)
    expect_typing(pc, "a", "A")
    unplug_keyboard(pc, "none")
    plug_keyboard(pc, "USB")
    expect_typing(pc, "a", "a")

    pc.command("device_add", driver="usb-mouse")
    wait_until(lambda: found(pc, "Mouse") == "USB", "the mouse")
    pc.start("dstar solo")
    fly_dstar_by_mouse(pc, "HID")
    strike(pc, "ctrl", "alt", "delete")
    assert pc.wait_for_exit() == "guest-reset"


def test_a_ps2_keyboard_and_mouse_work_beside_a_usb_keyboard(boot_uefi):
    pc = boot_uefi()
    assert [found(pc, part) for part in ("Keyboard", "Mouse")] == ["PS/2", "PS/2"]
    expect_typing(pc, "a shift+1 caps_lock,b caps_lock,c", "a!Bc")
    steer_both_ways(pc)

    with pc.holding("shift"):
        plug_keyboard(pc, "USB, PS/2")
        expect_typing(pc, "a shift+b c", "ABC")
        pc.key("shift", True)
        unplug_keyboard(pc, "PS/2")
        expect_typing(pc, "d", "D")
    expect_typing(pc, "e", "e")

    pc.start("dstar solo")
    fly_dstar_by_mouse(pc, "PS/2")


def test_a_keyboard_that_cannot_be_taken_is_left_to_the_firmware_and_still_plays(boot_uefi):
    """There is room for eight. Those here at boot are taken from the firmware's drivers, on each kind of bus."""
    controllers = ["-device", "piix3-usb-uhci,id=uhci", "-device", "usb-ehci,id=ehci"]
    buses = ["xhci", "uhci", "ehci", "ehci", "ehci", "ehci", "ehci"]
    keyboards = [word for bus in buses for word in ("-device", f"usb-kbd,bus={bus}.0")]
    pc = boot_uefi(ps2=False, flags=[*USB_MOUSE, *controllers, *keyboards])
    assert found(pc, "Keyboard") == "7 USB"
    expect_typing(pc, "a", "a")

    plug_keyboard(pc, "7 USB, the firmware's text input")
    expect_typing(pc, "a shift+b shift+1 spc c c", "aB! cc")
    strike(pc, "ctrl", "c")
    pc.wait_for_prompt()
    start_invaders(pc)
    steer_left(pc)


@pytest.mark.parametrize("habit", ["", "fixed 8254 tick"], ids=["1 ms tick", "55 ms tick"])
def test_hd_audio_plays_without_gaps_and_stops_for_a_restart(boot_uefi, tmp_path, habit):
    """The guest's clock counts instructions, so a busy host makes no gap."""
    microphone = Microphone(tmp_path, adlib=False)
    no_output = ["-device", "ich9-intel-hda"]
    pc = boot_uefi(image=odd_firmware(tmp_path, habit),
                   flags=[*microphone.flags, *no_output, *HD_AUDIO, *FLYING_CLOCK, "-no-shutdown"])
    assert found(pc, "Sound") == "HD Audio card (digital)"
    assert not dma_is_running(pc)
    pc.start("attract")
    microphone.wait_for_sound()
    microphone.next(4)
    samples = microphone.heard()
    sounding = samples.nonzero()[0]
    assert sounding[-1] - sounding[0] > 3.9 * RATE and numpy.diff(sounding).max() < 4, "it has no gaps"
    assert notes_among(MELODY_BEGINS, samples, lowest=400)[:6] == MELODY_BEGINS[:6]
    back_to_prompt(pc)
    microphone.wait_for_silence()

    pc.run("sound speaker")
    wait_until(lambda: not dma_is_running(pc), "the card to stop")
    start = len(microphone.heard())
    start_invaders(pc)
    march = [2 * hertz for hertz in MARCH]
    wait_until(lambda: set(notes_among(march, microphone.heard()[start:])) == set(march), "the speaker's march")
    back_to_prompt(pc)

    pc.run("sound digital")
    pc.start("demo battlezone")
    wait_until(lambda: dma_is_running(pc), "the card to start")
    strike(pc, "ctrl", "alt", "delete")
    wait_until(lambda: not pc.command("query-status")["running"], "the restart")
    assert not dma_is_running(pc)


def test_dstar_and_spacewar_are_played_against_a_486(boot, boot_uefi):
    """The firmware has started neither card, and the first has no cable."""
    card = "virtio-net-pci,romfile="  # With OVMF's own driver.
    unplugged = ["-netdev", "hubport,id=nowhere,hubid=0", "-device", f"{card},netdev=nowhere,id=unplugged"]
    with Lan() as lan:
        new = boot_uefi(flags=[*unplugged, *lan.card(card)])
        new.command("set_link", name="unplugged", up=False)
        assert "quiet until it is used" in found(new, "Network")
        old = boot(flags=lan.card())
        assert not lan.frames
        assert "52:54:00:00:00:01" in new.run("net 192.168.7.1")
        old.run("net 192.168.7.2")

        for pc, name in (new, "ada"), (old, "bob"):
            pc.start(f"dstar name={name}")
            pc.send("\r")
        new.expect("dstar: bob has arrived")
        old.expect("dstar: ada has arrived")
        for pc in (new, old):
            back_to_prompt(pc)

        for pc, role in (new, "host sun=off"), (old, "join"):
            pc.start(f"spacewar {role}")
            pc.send("\r")
        for pc in (new, old):
            pc.expect("spacewar: 2 players")
        expect_response(new, ["spc"], SPACEWAR_GAUGES[0], watchers=[old], times=2)
        expect_response(old, ["spc"], SPACEWAR_GAUGES[1], watchers=[new])
        old.tap("esc")
        new.expect("spacewar: 1 players\nspacewar: the other player left")
