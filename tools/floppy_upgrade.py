"""Moves what a player owns from one floppy image to another, whatever the layout of each."""

from fat12 import LABEL, READ_ONLY, BadVolume, Volume

SAVE = b"SAVE    DAT"
KERNEL = b"KERNEL  BIN"
PHOSPHOR_LABEL = b"PHOSPHOR   "
MAGIC = b"PHOS"  # How both of those files begin.


def contents_of(volume: Volume, name: bytes) -> bytes:
    entry = volume.find(name)
    return volume.read(entry) if entry else b""


def save_on(image: bytes) -> bytes:
    return contents_of(Volume(image), SAVE)


def save_is_read_only(image: bytes) -> bool:
    entry = Volume(image).find(SAVE)
    return bool(entry and entry.attributes & READ_ONLY)


def with_save(image: bytes, save: bytes) -> bytes:
    volume = Volume(image)
    entry = volume.find(SAVE)
    assert entry
    volume.rewrite(entry, entry, save)
    return volume.image()


def is_phosphors(volume: Volume) -> bool:
    """Any one sign will do, since a player may have changed the label or deleted a file."""
    return (any(entry.attributes & LABEL and entry.name == PHOSPHOR_LABEL for entry in volume.root)
            or any(contents_of(volume, name).startswith(MAGIC) for name in (SAVE, KERNEL)))


def upgraded(old_image: bytes, new_image: bytes) -> bytes:
    """The new image, with the old one's SAVE.DAT and every file and folder that the new one does not bring."""
    old, new = Volume(old_image), Volume(new_image)
    if not is_phosphors(old):
        raise BadVolume("it is not a Phosphor floppy")
    if any(old_image[old.size:]):
        raise BadVolume("it holds more than a floppy's file system")
    blank = new.find(SAVE)
    assert blank
    # Zeros mean that nothing is saved there, so they complete a file that is short, empty or missing.
    new.rewrite(blank, old.find(SAVE) or blank, contents_of(old, SAVE).ljust(blank.size, b"\0"))
    brought = {entry.name for entry in new.root if not entry.attributes & LABEL}
    for entry in old.root:
        if entry.attributes & LABEL:
            continue
        if entry.name not in brought:
            new.root.append(new.copy(old, entry))
        elif entry is not old.find(entry.name):
            raise BadVolume("one of its folders has the name of one of Phosphor's files")
    return new.image()
