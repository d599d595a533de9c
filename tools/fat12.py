"""Copies files between FAT12 images, with their directory entries as they are.

mtools would make the entries anew, and so change short names, creation times and the dates of folders.
"""

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Optional

SECTOR_BYTES = 512
SLOT_BYTES = 32
FIRST_CLUSTER = 2
CLUSTERS_MAX = 4084
FREE, LAST_IN_CHAIN, FIRST_END_MARK = 0, 0xFFF, 0xFF8
END_OF_FOLDER, DELETED = 0x00, 0xE5
READ_ONLY, LABEL, FOLDER, LONG_NAME = 0x01, 0x08, 0x10, 0x0F

PARAMETERS = struct.Struct("<11xHBHBHHxH")
SLOT = struct.Struct("<11sB14sHI")


class BadVolume(Exception):
    """Its text says what is wrong, as in "it is full"."""


@dataclass(frozen=True)
class Entry:
    name: bytes
    attributes: int
    dates: bytes
    cluster: int
    size: int
    long_name: bytes  # The slots that come before the entry's own.

    def packed(self) -> bytes:
        return self.long_name + SLOT.pack(self.name, self.attributes, self.dates, self.cluster, self.size)


def entries_in(folder: bytes) -> Iterator[Entry]:
    long_name = b""
    for start in range(0, len(folder), SLOT_BYTES):
        slot = folder[start:start + SLOT_BYTES]
        name, attributes, dates, cluster, size = SLOT.unpack(slot)
        if name[0] == END_OF_FOLDER:
            return
        if name[0] == DELETED:
            long_name = b""
        elif attributes == LONG_NAME:
            long_name += slot
        else:
            yield Entry(name, attributes, dates, cluster, size, long_name)
            long_name = b""


class Volume:
    """An image in memory. Changes to `root` and to the clusters are in what `image` returns."""

    def __init__(self, image: bytes) -> None:
        sector_bytes, cluster_sectors, reserved, fats, root_slots, sectors, fat_sectors = PARAMETERS.unpack_from(
            image.ljust(PARAMETERS.size, b"\0"))
        self.size: int = sectors * SECTOR_BYTES
        self._bytes = bytearray(image)
        self._cluster_bytes: int = cluster_sectors * SECTOR_BYTES
        self._fats = [slice((reserved + n * fat_sectors) * SECTOR_BYTES,
                            (reserved + (n + 1) * fat_sectors) * SECTOR_BYTES) for n in range(fats)]
        root_start = (reserved + fats * fat_sectors) * SECTOR_BYTES
        self._root = slice(root_start, root_start + root_slots * SLOT_BYTES)
        self._data_start: int = -(-self._root.stop // SECTOR_BYTES) * SECTOR_BYTES
        clusters = (self.size - self._data_start) // self._cluster_bytes if cluster_sectors else 0
        if sector_bytes != SECTOR_BYTES or not (reserved and fats and root_slots and 0 < clusters <= CLUSTERS_MAX):
            raise BadVolume("it is not a FAT12 floppy")
        if len(image) < self.size:
            raise BadVolume("it has been cut short")
        copies = [int.from_bytes(image[fat], "little") for fat in self._fats]
        tables = [[copy >> 12 * n & 0xFFF for n in range(FIRST_CLUSTER + clusters)] for copy in copies]
        if any(table[FIRST_CLUSTER:] != tables[0][FIRST_CLUSTER:] for table in tables):
            raise BadVolume("its file system is damaged")
        self._table = tables[0]
        self._owners: dict[int, Entry] = {}
        self.root = list(entries_in(image[self._root]))

    def image(self) -> bytes:
        root = b"".join(entry.packed() for entry in self.root)
        root_bytes = self._root.stop - self._root.start
        if len(root) > root_bytes:
            raise BadVolume("it is full")
        self._bytes[self._root] = root.ljust(root_bytes, b"\0")
        table = sum(link << 12 * n for n, link in enumerate(self._table))
        for fat in self._fats:
            self._bytes[fat] = table.to_bytes(fat.stop - fat.start, "little")
        return bytes(self._bytes)

    def find(self, name: bytes) -> Optional[Entry]:
        """A file of the root folder, by its 11-byte name."""
        return next((e for e in self.root if e.name == name and not e.attributes & (LABEL | FOLDER)), None)

    def read(self, entry: Entry) -> bytes:
        contents = b"".join(self._bytes[self._place(cluster)] for cluster in self._chain(entry))
        if len(contents) < entry.size:
            raise BadVolume("its file system is damaged")
        return contents if entry.attributes & FOLDER else contents[:entry.size]

    def rewrite(self, old: Entry, new: Entry, contents: bytes) -> None:
        """Gives a file of the root folder another entry and other contents."""
        for cluster in self._chain(old):
            self._table[cluster] = FREE
            del self._owners[cluster]
        cluster = self._fill(self._allocate(len(contents)), contents)
        self.root[self.root.index(old)] = replace(new, cluster=cluster, size=len(contents))

    def copy(self, source: "Volume", entry: Entry, parent_cluster: int = 0) -> Entry:
        """Copies a file, or a folder and all that is in it. Returns the entry to list it by."""
        contents = source.read(entry)
        clusters = self._allocate(len(contents))
        if entry.attributes & FOLDER:
            links = {b".": clusters[0], b"..": parent_cluster}
            children = [replace(child, cluster=links[child.name.rstrip()]) if child.name.rstrip() in links
                        else self.copy(source, child, clusters[0]) for child in entries_in(contents)]
            contents = b"".join(child.packed() for child in children)
        return replace(entry, cluster=self._fill(clusters, contents))

    def _place(self, cluster: int) -> slice:
        start = self._data_start + (cluster - FIRST_CLUSTER) * self._cluster_bytes
        return slice(start, start + self._cluster_bytes)

    def _chain(self, entry: Entry) -> list[int]:
        """Refuses a chain that strays, loops or runs into another file's."""
        if entry.size == 0 and not entry.attributes & FOLDER:
            return []
        chain: list[int] = []
        cluster = entry.cluster
        while not chain or cluster < FIRST_END_MARK:
            strays = not FIRST_CLUSTER <= cluster < len(self._table) or len(chain) == len(self._table)
            if strays or self._owners.setdefault(cluster, entry) is not entry:
                raise BadVolume("its file system is damaged")
            chain.append(cluster)
            cluster = self._table[cluster]
        return chain

    def _allocate(self, size: int) -> list[int]:
        wanted = -(-size // self._cluster_bytes)
        clusters = [n for n in range(FIRST_CLUSTER, len(self._table)) if self._table[n] == FREE][:wanted]
        if len(clusters) < wanted:
            raise BadVolume("it is full")
        for cluster, following in zip(clusters, [*clusters[1:], LAST_IN_CHAIN]):
            self._table[cluster] = following
        return clusters

    def _fill(self, clusters: Sequence[int], contents: bytes) -> int:
        """Returns the first cluster, as a directory entry gives it."""
        size = self._cluster_bytes
        for n, cluster in enumerate(clusters):
            self._bytes[self._place(cluster)] = contents[n * size:(n + 1) * size].ljust(size, b"\0")
        return clusters[0] if clusters else 0
