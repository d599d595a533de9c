"""What comes out of the speaker, the AdLib and the sound cards, through QEMU's `wav` back end."""

import numpy
import pytest

from system.arcade import FLYING_CLOCK, back_to_prompt
from system.linked_kernel import patched_kernel, symbols
from system.microphone import (AUDIBLE, HD_AUDIO, MARCH, MELODY_BEGINS, RATE, Microphone, dma_is_running, notes_among,
                               spectra, stream_control)
from system.pc import ISA_486, KERNEL, PCI_486, wait_until
from system.playing import wait_for_movement

CARDS = {
    "HD Audio card": HD_AUDIO,
    "Sound Blaster 16 at 220h, IRQ 5, DMA 5": ["-device", "sb16,audiodev=microphone"],
    "Sound Blaster 16 at 260h, IRQ 7, DMA 6": ["-device", "sb16,audiodev=microphone,iobase=0x260,irq=7,dma16=6"],
    "Sound Blaster Pro at 240h, DMA 3": ["-device", "sb16,audiodev=microphone,version=0x302,iobase=0x240,dma=3"],
}
SB16 = CARDS["Sound Blaster 16 at 220h, IRQ 5, DMA 5"]


def march_under_warble(spectrum):
    """The warble sweeps from 700 to 1,100 Hz, and noise would reach higher."""
    return min(spectrum[MARCH].max() / 2, spectrum[700:1100].max()) > max(750, 10 * spectrum[1500:].max())


@pytest.mark.parametrize("device", ["PC speaker", "AdLib", *CARDS])
def test_the_march_has_its_four_pitches(boot, tmp_path, device):
    microphone = Microphone(tmp_path, adlib=device == "AdLib")
    machine = PCI_486 if device == "HD Audio card" else ISA_486
    pc = boot(KERNEL, machine, [*microphone.flags, *CARDS.get(device, []), *FLYING_CLOCK])
    assert pc.run("sound").startswith(f"sound: auto, on the {device}")
    pc.start("invaders")
    pc.send("\r")
    assert len(set(MARCH)) == 4 and max(MARCH) < 120
    march = [2 * hertz for hertz in MARCH] if device == "PC speaker" else MARCH
    wait_until(lambda: len(notes_among(march, microphone.heard())) >= 4, "four notes")
    pc.cut_power()
    samples = microphone.heard()
    assert notes_among(march, samples)[:4] == march
    if device in CARDS:  # The bass is smooth, so a gap or a stale block would show as a jump.
        assert abs(numpy.diff(samples[:(abs(samples) > AUDIBLE).argmax() + 3 * RATE], 2)).max() < 4000


def test_the_adlib_plays_the_march_and_the_mystery_ship_at_once_without_clipping(boot, tmp_path):
    microphone = Microphone(tmp_path)
    pc = boot(KERNEL, flags=[*microphone.flags, *FLYING_CLOCK])
    pc.start("demo invaders --seed 5")
    wait_until(lambda: any(map(march_under_warble, spectra(microphone.next(10)))), "both at once")
    pc.cut_power()
    samples = microphone.heard()
    opening = samples[(abs(samples) > AUDIBLE).argmax():][:5 * RATE]
    assert not any(map(march_under_warble, spectra(opening))), "there is no mystery ship so soon"
    assert abs(samples).max() < 32_000


def start_engine(pc):
    """Alone and with no sun, it runs for as long as the key is held."""
    pc.start("spacewar solo sun=off")
    pc.send("\r")
    pc.key("up", True)


def stop_engine(pc):
    pc.tap("esc")
    pc.expect("spacewar: score")
    pc.wait_for_prompt()
    pc.key("up", False)


@pytest.mark.parametrize("device", ["speaker", "adlib", "digital"])
def test_pause_mute_and_quitting_silence_it(boot, tmp_path, device):
    microphone = Microphone(tmp_path)
    pc = boot(KERNEL, PCI_486, [*microphone.flags, *HD_AUDIO])
    assert f"sound: {device}" in pc.run(f"sound {device}")
    start_engine(pc)
    for key in "pm":
        microphone.wait_for_sound()
        pc.tap(key)
        microphone.wait_for_silence()
        pc.tap(key)
    microphone.wait_for_sound()
    stop_engine(pc)
    microphone.wait_for_silence()


def test_sound_off_is_silent_and_saved_and_comes_and_goes_with_its_disk(boot, floppy, tmp_path):
    pc = boot(floppy, in_place=True)
    assert pc.run("sound") == "sound: auto, on the PC speaker\n"
    assert pc.run("sound off") == "sound: off\n"
    pc.cut_power()
    assert boot(floppy).run("sound") == "sound: off\n"

    microphone = Microphone(tmp_path)
    pc = boot(KERNEL, flags=microphone.flags)
    assert pc.run("sound") == "sound: auto, on the AdLib (OPL2)\n"
    pc.monitor(f"change floppy0 {floppy} raw read-write")
    pc.run("save")
    start_engine(pc)
    wait_for_movement(pc)
    microphone.next(0.5)
    stop_engine(pc)
    assert not microphone.heard().any()

    pc.start("save reset")
    pc.expect(r"\(y/n\) ")
    pc.run("y")
    start_engine(pc)
    microphone.wait_for_sound()


@pytest.mark.parametrize("card", [HD_AUDIO, SB16], ids=["hda", "sb16"])
def test_the_tune_plays_on_through_a_frame_that_never_ends_until_the_panic_stops_it(boot, tmp_path, card):
    microphone = Microphone(tmp_path)
    pc = boot(patched_kernel(tmp_path, "Stage::present", "jmp $"), PCI_486,
              [*microphone.flags, *card, "-icount", "shift=5,sleep=off"])
    pc.start("attract")
    pc.expect("PANIC: stuck")
    microphone.wait_for_silence()
    pc.cut_power()
    samples = microphone.heard()
    sounding = samples.nonzero()[0]
    tune = samples[sounding[0]:sounding[-1]]
    assert 4.8 < len(tune) / RATE < 5.3, "the watchdog allows five seconds"
    assert numpy.diff(sounding).max() < 4, "it has no gaps"
    assert abs(tune).max() < 27_000
    assert notes_among(MELODY_BEGINS, tune, lowest=400)[:len(MELODY_BEGINS)] == MELODY_BEGINS


def test_dma_runs_only_while_there_is_sound_and_not_over_a_restart(boot, tmp_path):
    microphone = Microphone(tmp_path)
    pc = boot(KERNEL, PCI_486, [*microphone.flags, *HD_AUDIO, "-no-shutdown"])
    assert not dma_is_running(pc)
    pc.start("demo battlezone")
    wait_until(lambda: dma_is_running(pc), "the card to start")
    back_to_prompt(pc)
    wait_until(lambda: not dma_is_running(pc), "the card to stop")
    pc.start("demo battlezone")
    microphone.wait_for_sound()
    pc.command("send-key", keys=[{"type": "qcode", "data": key} for key in ("ctrl", "alt", "delete")])
    wait_until(lambda: not pc.command("query-status")["running"], "the restart")
    assert not dma_is_running(pc)


def test_dma_stops_for_the_disk_and_starts_again(boot, floppy, tmp_path):
    microphone = Microphone(tmp_path)
    flags = [*microphone.flags, *HD_AUDIO]
    pc = boot(KERNEL, PCI_486, flags)
    fault_if_running = (f"cmp dword [{symbols()['digital::card']}], 0\nje fine\n"
                        f"test byte [{stream_control(pc)}], 2\njz fine\nud2\nfine: ret")
    pc.cut_power()
    pc = boot(patched_kernel(tmp_path, "disk::stop_motor", fault_if_running), PCI_486, flags, floppy=floppy)
    for _ in range(2):
        pc.start("attract")
        microphone.wait_for_sound()
        pc.send("\x03ls\r")
        pc.expect("KERNEL")
        pc.wait_for_prompt()
        microphone.wait_for_silence()


def test_controllers_and_codecs_without_an_output_are_passed_over(boot, tmp_path):
    microphone = Microphone(tmp_path)
    cards = ["-device", "ich9-intel-hda", "-device", "intel-hda,id=hda",
             "-device", "hda-duplex,bus=hda.0,cad=3,audiodev=microphone"]
    pc = boot(KERNEL, PCI_486, [*microphone.flags, *cards])
    assert "HD Audio" in pc.run("sysinfo")
    pc.start("attract")
    microphone.wait_for_sound()
    assert "PC speaker\n" in boot(KERNEL, PCI_486, cards[:2]).run("sound")


@pytest.mark.parametrize("shift, forced", [(7, "sound: digital, on the Sound Blaster 16"), (9, "sound: this CPU")],
                         ids=["like a 486SX-25", "slower"])
def test_a_slow_cpu_keeps_its_adlib_unless_told_otherwise(boot, tmp_path, shift, forced):
    pc = boot(KERNEL, flags=[*Microphone(tmp_path).flags, *SB16, "-icount", f"shift={shift},sleep=off"])
    assert pc.run("sound") == "sound: auto, on the AdLib (OPL2), as this CPU is too slow for digital sound\n"
    assert pc.run("sound digital").startswith(forced)
