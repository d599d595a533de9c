"""Listens to a PC through QEMU's `wav` back end."""

import re
from itertools import groupby

import numpy

from project import ROOT
from system.pc import wait_until

RATE = 22050
HEADER_BYTES = 44
AUDIBLE = 500  # Of 32,768.
WINDOW = RATE // 20

MARCH = [int(hertz) for hertz in re.search(r"march_hertz\{(.*?)\}", (ROOT / "games/invaders/sounds.h").read_text())[1]
         .split(",")]
MELODY_BEGINS = [440, 659, 880, 784, 659, 523, 659, 587]

HD_AUDIO = ["-device", "intel-hda,id=hda", "-device", "hda-output,bus=hda.0,audiodev=microphone"]


class Microphone:
    """QEMU leaves out the speaker's silences, unless there is an AdLib to keep the recording going."""

    def __init__(self, folder, adlib=True):
        self._path = folder / "sound.wav"
        self.flags = ["-audiodev", f"wav,id=microphone,path={self._path},out.frequency={RATE}",
                      "-M", "pcspk-audiodev=microphone", *(["-device", "adlib,audiodev=microphone"] if adlib else [])]

    def heard(self):
        """The left channel. For a mono recording QEMU would add the two, and clip."""
        data = self._path.read_bytes()[HEADER_BYTES:]
        return numpy.frombuffer(data, "<i2", len(data) // 2)[::2].astype(float)

    def next(self, seconds):
        start, length = len(self.heard()), int(seconds * RATE)
        wait_until(lambda: len(self.heard()) >= start + length, "more of the recording")
        return self.heard()[start:start + length]

    def wait_for_sound(self):
        wait_until(lambda: self.next(0.05).std() > AUDIBLE, "a sound")

    def wait_for_silence(self):
        wait_until(lambda: not self.next(0.2).any(), "silence")


def spectra(samples):
    """For each twentieth of a second that is audible, the amplitude at each whole hertz up to 4,000."""
    for start in range(0, len(samples) - WINDOW, WINDOW // 4):
        window = samples[start:start + WINDOW]
        if window.std() > AUDIBLE:
            yield numpy.abs(numpy.fft.rfft(window * numpy.hanning(WINDOW), RATE)[:4000]) * 4 / WINDOW


def notes_among(pitches, samples, lowest=0):
    """Each must last, since a window that holds only the edge of a note gives a false pitch."""
    loudest = (lowest + spectrum[lowest:].argmax() for spectrum in spectra(samples))
    runs = groupby(note for hertz in loudest for note in set(pitches) if abs(hertz - note) <= 1)
    return [note for note, _ in groupby(note for note, run in runs if len(list(run)) >= 3)]


def stream_control(pc):
    """The address of the first output stream's control register."""
    card = next(device for device in pc.command("query-pci")[0]["devices"] if device["qdev_id"] == "hda")
    return card["regions"][0]["address"] + 0x100


def dma_is_running(pc):
    return int(pc.monitor(f"xp /b {stream_control(pc)}").split()[1], 16) & 2 != 0
