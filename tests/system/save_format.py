"""SAVE.DAT, written from docs/formats.md alone. Released saves look like this: add to it, but never change it."""

import struct
import zlib
from collections import defaultdict
from itertools import islice

from system.disks import get_file, put_file

SLOT_BYTES = 4096
REPLAY_SLOT_BYTES = 32768
SAVE_BYTES = 524288


def text(characters):
    return bytes([len(characters)]) + characters


def slot(records, version=1, generation=7):
    packed = b"".join(text(name) + struct.pack("<H", len(value)) + value for name, value in records.items())
    body = struct.pack("<HHI", version, len(packed), generation) + packed
    return (b"PHOSSAVE" + struct.pack("<I", zlib.crc32(body)) + body).ljust(SLOT_BYTES, b"\0")


def read_slot(data):
    magic, checksum, _, size, _ = struct.unpack_from("<8sIHHI", data)
    assert magic == b"PHOSSAVE" and checksum == zlib.crc32(data[12:20 + size])
    records, rest = {}, data[20:20 + size]
    while rest:
        name, (length,) = rest[1:1 + rest[0]], struct.unpack_from("<H", rest, 1 + rest[0])
        records[name], rest = rest[3 + len(name):][:length], rest[3 + len(name) + length:]
    return records


def put_save(image, first, second=None, replays=()):
    replay_slots = b"".join(replay.ljust(REPLAY_SLOT_BYTES, b"\0") for replay in replays)
    put_file(image, "SAVE.DAT", (first + (second or first) + replay_slots).ljust(SAVE_BYTES, b"\0"))


def twins(image):
    save = get_file(image, "SAVE.DAT")
    return [read_slot(save[start:]) for start in (0, SLOT_BYTES)]


def scores(*entries):
    return b"".join(struct.pack("<3sIH", initials, score, stamp) for stamp, (initials, score) in enumerate(entries))


def binding(name, *keys, player=0, condition=0xFF):
    return struct.pack("<H4B", zlib.crc32(bytes([player, condition]) + name) & 0xFFFF, *keys)


def recording(game, rules_version, options, inputs, frames, score, digest=0, seed=1):
    body = b"PHRC\1" + text(game) + struct.pack("<HI", rules_version, seed) + text(bytes(options)) + text(b"")
    body += inputs + struct.pack("<III", frames, score, digest)
    return body + struct.pack("<I", zlib.crc32(body))


def listing(replay, score, replay_slot):
    return struct.pack("<IBII", score, replay_slot, len(replay), zlib.crc32(replay))


def coded_inputs(data):
    """Each frame of a recording in format 2, as both players' (held, pressed, x, y)."""
    assert data[:5] == b"PHRC\2"
    at = 6 + data[5] + 6
    at += 1 + data[at]
    at += 1 + data[at]
    stream = iter(data[at + 4:-16])
    low, high, window = 0, 2**32 - 1, int.from_bytes(data[at:at + 4], "big")
    odds = defaultdict(lambda: 32768)

    def answer(*question):
        nonlocal low, high, window
        split = low + ((high - low) >> 16) * odds[question]
        yes = window <= split
        low, high = (low, split) if yes else (split + 1, high)
        odds[question] += (65535 - odds[question]) >> 5 if yes else -(odds[question] >> 5)
        while low >> 24 == high >> 24:
            low, high, window = ((n << 8 | byte) % 2**32 for n, byte in ((low, 0), (high, 255), (window, next(stream))))
        return yes

    def actions(kind, detail, was_held):
        found, more = 0, answer(kind, "any", detail)
        for action in range(32):
            if more and answer(kind, "in", action, was_held >> action & 1):
                found, more = found | 1 << action, answer(kind, "more", action)
        return found

    def move(last):
        speed, bits = ((last > 0) - (last < 0)) * (1 + (abs(last) > 2) + (abs(last) > 6)), 1
        while bits < 256:
            bits = bits * 2 + answer("move", speed, bits)
        return signed(bits)

    def signed(byte):
        return (byte + 128) % 256 - 128

    def frames_of(player):
        held = quiet = x = y = move_x = move_y = 0
        while True:
            flips = actions((player, "held"), quiet, held)
            pressed = flips & ~held ^ actions((player, "pressed"), None, held)
            held, quiet = held ^ flips, 0 if flips else min(quiet + 1, 15)
            moves = answer(player, "moves", bool(move_x or move_y))
            move_x, move_y = (move(move_x), move(move_y)) if moves else (0, 0)
            x, y = signed(x + move_x), signed(y + move_y)
            yield held, pressed, x, y

    frames = list(islice(zip(frames_of(0), frames_of(1)), *struct.unpack_from("<I", data, len(data) - 16)))
    assert next(stream, None) is None
    return frames
