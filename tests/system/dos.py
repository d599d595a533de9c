"""A model of how MS-DOS uses a floppy. As in the published source of version 4.0, it takes seven fields from the boot
sector, some of them only a byte wide, and never the count of reserved sectors. Only the root directory is modelled."""

import struct
from collections import namedtuple

SECTOR = 512
READ_ONLY, HIDDEN, SYSTEM, LABEL, ARCHIVE = 0x01, 0x02, 0x04, 0x08, 0x20
END_OF_CHAIN = 0xFFF
DELETED = 0xE5
ENTRY = struct.Struct("<11sB14xHI")

Entry = namedtuple("Entry", "offset name attributes cluster size")


def stored_name(name):
    stem, _, extension = name.partition(".")
    return f"{stem:8}{extension:3}".encode()


class Dos:
    """Each command changes the image file."""

    def __init__(self, image):
        self._image = image
        self._disk = bytearray(image.read_bytes())
        cluster_sectors, root_entries, total, fat_sectors = struct.unpack_from("<13xB3xBxHxB", self._disk)
        self._fats = [SECTOR, (1 + fat_sectors) * SECTOR]
        root = (1 + 2 * fat_sectors) * SECTOR
        self._root = range(root, root + root_entries * ENTRY.size, ENTRY.size)
        self._cluster_bytes = cluster_sectors * SECTOR
        self._clusters = range(2, 2 + (total * SECTOR - self._root.stop) // self._cluster_bytes)

    def _next(self, cluster):
        (pair,) = struct.unpack_from("<H", self._disk, self._fats[0] + cluster * 3 // 2)
        return pair >> 4 * (cluster % 2) & 0xFFF

    def _link(self, cluster, value):
        shift = 4 * (cluster % 2)
        for fat in self._fats:
            (pair,) = struct.unpack_from("<H", self._disk, fat + cluster * 3 // 2)
            struct.pack_into("<H", self._disk, fat + cluster * 3 // 2, pair & ~(0xFFF << shift) | value << shift)

    def _place(self, cluster):
        start = self._root.stop + (cluster - 2) * self._cluster_bytes
        return slice(start, start + self._cluster_bytes)

    def _chain(self, entry):
        chain, cluster = [], entry.cluster
        while cluster in self._clusters and cluster not in chain:
            chain.append(cluster)
            cluster = self._next(cluster)
        return chain

    def _entries(self, without=0):
        entries = [Entry(offset, *ENTRY.unpack_from(self._disk, offset)) for offset in self._root]
        used = entries[:[entry.name[0] for entry in entries].index(0)]
        return [entry for entry in used if entry.name[0] != DELETED and not entry.attributes & without]

    def _contents(self, entry):
        return b"".join(self._disk[self._place(cluster)] for cluster in self._chain(entry))[:entry.size]

    def _remove(self, entry):
        for cluster in self._chain(entry):
            self._link(cluster, 0)
        self._disk[entry.offset] = DELETED

    def _add(self, name, attributes, contents):
        pieces = [contents[start:start + self._cluster_bytes] for start in range(0, len(contents), self._cluster_bytes)]
        chain = [cluster for cluster in self._clusters if self._next(cluster) == 0][:len(pieces)]
        assert len(chain) == len(pieces), "Insufficient disk space"
        for cluster, following, piece in zip(chain, [*chain[1:], END_OF_CHAIN], pieces):
            self._disk[self._place(cluster)] = piece.ljust(self._cluster_bytes, b"\0")
            self._link(cluster, following)
        offset = next(offset for offset in self._root if self._disk[offset] in (0, DELETED))
        ENTRY.pack_into(self._disk, offset, name, attributes, chain[0] if chain else 0, len(contents))
        self._image.write_bytes(self._disk)

    def dir(self):
        """What DIR lists, with each file's contents."""
        return {b".".join(entry.name[part].strip() for part in (slice(8), slice(8, 11))).decode("cp437"):
                self._contents(entry) for entry in self._entries(without=HIDDEN | SYSTEM | LABEL)}

    def free_bytes(self):
        return sum(self._cluster_bytes for cluster in self._clusters if self._next(cluster) == 0)

    def copy(self, name, contents):
        for entry in self._entries(without=LABEL):
            if entry.name == stored_name(name):
                assert not entry.attributes & READ_ONLY, "Access denied"
                self._remove(entry)
        self._add(stored_name(name), ARCHIVE, contents)

    def delete_all(self):
        """DEL *.*"""
        for entry in self._entries(without=READ_ONLY | HIDDEN | SYSTEM | LABEL):
            self._remove(entry)
        self._image.write_bytes(self._disk)

    def defrag(self):
        """Moves every file but the hidden system files, and here turns their order round."""
        movable = [entry for entry in self._entries(without=LABEL) if ~entry.attributes & (HIDDEN | SYSTEM)]
        files = [(entry.name, entry.attributes, self._contents(entry)) for entry in movable]
        for entry in movable:
            self._remove(entry)
        for file in reversed(files):
            self._add(*file)

    def label(self, text):
        """Writes it in the boot sector and the directory."""
        for entry in self._entries():
            if entry.attributes & LABEL:
                self._remove(entry)
        self._disk[43:54] = text.ljust(11).encode()
        self._add(text.ljust(11).encode(), LABEL, b"")
