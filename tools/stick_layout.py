"""What makes the ISO a disk as well: two FAT12 volumes and a partition table. docs/formats.md has the layout."""

import os
import struct
import subprocess
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Optional, Union

from fat12 import LABEL, SECTOR_BYTES, SLOT_BYTES

SCORES_TYPE, EFI_TYPE, HIDDEN_TYPE = 0x01, 0xEF, 0x17
SCORES_SECTORS = 4096
ISO_DESCRIPTOR_SECTOR = 64
ISO_BLOCK_SECTORS = 4

# A cluster is a slot of SAVE.DAT, and lies on a 4 KB boundary, so no disk has both slots in one physical sector.
CLUSTER_SECTORS = 8
RESERVED_SECTORS, FAT_COPIES, FAT_SECTORS, ROOT_SECTORS = 1, 2, 4, 31
DATA_START = RESERVED_SECTORS + FAT_COPIES * FAT_SECTORS + ROOT_SECTORS
FIXED_DISK, FIRST_HARD_DRIVE, HAS_LABEL = 0xF8, 0x80, 0x29
HEADS, TRACK_SECTORS = 64, 32
BOOT_SECTOR = struct.Struct("<3s8sHBHBHHBHHHIIBxBI11s8s448s2s")
JUMP_TO_CODE = b"\xeb\x3c\x90"
TRY_NEXT_DISK = b"\xcd\x18\xeb\xfe"  # INT 18h, and a loop.
BOOT_SIGNATURE = b"\x55\xaa"

DISK_ID_OFFSET, ENTRIES_OFFSET = 440, 446
TABLE = struct.Struct("<I2x64s2s")
ENTRY = struct.Struct("<B3sB3sII")
ACTIVE = 0x80

# Every file bears the same date, as on the floppy.
FIXED_DATE = {"TZ": "UTC", "SOURCE_DATE_EPOCH": "946684800"}


class Partition(NamedTuple):
    type: int
    start: int
    sectors: int


def round_up(value: int, unit: int) -> int:
    return -(-value // unit) * unit


def empty_volume(label: str, start: int, sectors: int) -> bytes:
    """mformat would put a partition table in the boot sector, which some firmware takes for a disk within a disk."""
    name = label.encode().ljust(11)
    boot_sector = BOOT_SECTOR.pack(
        JUMP_TO_CODE, b"MSWIN4.1", SECTOR_BYTES, CLUSTER_SECTORS, RESERVED_SECTORS, FAT_COPIES,
        ROOT_SECTORS * SECTOR_BYTES // SLOT_BYTES, sectors, FIXED_DISK, FAT_SECTORS, TRACK_SECTORS, HEADS, start, 0,
        FIRST_HARD_DRIVE, HAS_LABEL, zlib.crc32(name), name, b"FAT12   ", TRY_NEXT_DISK, BOOT_SIGNATURE)
    fat = bytes([FIXED_DISK, 0xFF, 0xFF]).ljust(FAT_SECTORS * SECTOR_BYTES, b"\0")
    return (boot_sector + FAT_COPIES * fat + name + bytes([LABEL])).ljust(sectors * SECTOR_BYTES, b"\0")


def mtools(*command: Union[str, Path]) -> None:
    subprocess.run(command, env={**os.environ, **FIXED_DATE}, check=True)


def make_efi_volume(image: Path, program: Path) -> None:
    """It is both the CD's boot image for UEFI and the disk's system partition."""
    folders = ["::EFI", "::EFI/BOOT"]
    clusters = len(folders) + -(-program.stat().st_size // (CLUSTER_SECTORS * SECTOR_BYTES))
    sectors = round_up(DATA_START + clusters * CLUSTER_SECTORS, TRACK_SECTORS)
    image.write_bytes(empty_volume("PHOSPHOREFI", 0, sectors))
    mtools("mmd", "-i", image, *folders)
    mtools("mcopy", "-i", image, program, "::EFI/BOOT/BOOTX64.EFI")


def scores_start(iso: bytes) -> int:
    """The first cluster boundary after the ISO 9660 volume. kernel/fs/score_partition.cpp works it out likewise."""
    (blocks,) = struct.unpack_from("<80xI", iso, ISO_DESCRIPTOR_SECTOR * SECTOR_BYTES)
    return round_up(blocks * ISO_BLOCK_SECTORS, CLUSTER_SECTORS)


def chs(sector: int) -> bytes:
    track, place = divmod(sector, TRACK_SECTORS)
    cylinder, head = divmod(track, HEADS)
    return bytes([head, place + 1, cylinder])


def table_entry(partition: Partition) -> bytes:
    """Some BIOSes boot only a disk that has an active partition."""
    kind, start, sectors = partition
    return ENTRY.pack(ACTIVE if kind == SCORES_TYPE else 0, chs(start), kind, chs(start + sectors - 1), start, sectors)


def make_hybrid(image: Path, efi: Optional[Partition], files: Sequence[Path]) -> None:
    """Gives the ISO its partition table, and appends the partition for scores with those files."""
    iso = image.read_bytes()
    start = scores_start(iso)
    # The scores come first, since Windows before 10 shows only a stick's first partition. The last is there so that no
    # tool takes GRUB and the kernel for free space. It stops short of the second, since UEFI refuses any overlap.
    partitions = [Partition(SCORES_TYPE, start, SCORES_SECTORS), *([efi] if efi else []),
                  Partition(HIDDEN_TYPE, ISO_DESCRIPTOR_SECTOR, (efi.start if efi else start) - ISO_DESCRIPTOR_SECTOR)]
    head = bytearray(iso[:start * SECTOR_BYTES].ljust(start * SECTOR_BYTES, b"\0"))
    TABLE.pack_into(head, DISK_ID_OFFSET, zlib.crc32(iso), b"".join(map(table_entry, partitions)), BOOT_SIGNATURE)
    image.write_bytes(head + empty_volume("PHOSPHOR", start, SCORES_SECTORS))
    mtools("mcopy", "-i", f"{image}@@{len(head)}", *files, "::")


def with_scores_of_size(iso: bytes, sectors: int) -> bytes:
    """All of a finished image that comes before the scores, for another volume to follow it."""
    start = scores_start(iso)
    head = bytearray(iso[:start * SECTOR_BYTES])
    head[ENTRIES_OFFSET:ENTRIES_OFFSET + ENTRY.size] = table_entry(Partition(SCORES_TYPE, start, sectors))
    return bytes(head)
