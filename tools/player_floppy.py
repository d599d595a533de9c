"""The floppy that keeps the player's scores, outside the build, and the spares that stand in while it is in use."""

import fcntl
import itertools
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from fat12 import BadVolume
from floppy_upgrade import save_is_read_only, save_on, upgraded, with_save
from join_saves import NotJoined, joined

NAME = "phosphor.img"
SPARE_NAME = "spare-{}.img"


class InUse(Exception):
    pass


class Floppy:
    """An image, locked until every process that has `lock` has closed it. A symbolic link stands for its target."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = Path(os.path.realpath(path))
        if os.path.lexists(self._file) and not self._file.is_file():
            raise BadVolume("it is not an image file")
        self.lock = os.open(self._beside("lock"), os.O_RDWR | os.O_CREAT, 0o666)
        try:
            fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if self._file.exists():
                with self._file.open("r+b") as image:  # A QEMU that was started by hand has only its own kind of lock.
                    fcntl.lockf(image, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(self.lock)
            raise InUse from None

    def __enter__(self) -> "Floppy":
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self.lock)

    def _beside(self, suffix: str) -> Path:
        return self._file.with_name(f".{self._file.name}.{suffix}")

    def read(self) -> bytes:
        return self._file.read_bytes()

    def write(self, image: bytes) -> None:
        """Leaves the old image or the new, whenever it is killed or the power fails."""
        draft = self._beside("new")
        with draft.open("wb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
        if self._file.exists():
            shutil.copymode(self._file, draft)
        draft.replace(self._file)
        folder = os.open(self._file.parent, os.O_RDONLY)
        os.fsync(folder)
        os.close(folder)

    def upgrade(self, new_image: bytes) -> None:
        old_image = self.read() if self._file.exists() else None
        image = new_image if old_image is None else upgraded(old_image, new_image)
        if image != old_image:
            self.write(image)


def data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share").absolute() / "phosphor"


def join_spares(main: Floppy, new_image: bytes) -> None:
    """A spare goes only once its scores are on the main floppy. To join one twice does no harm."""
    for path in sorted(data_folder().glob(SPARE_NAME.format("*"))):
        try:
            with Floppy(path) as spare:
                save = save_on(upgraded(spare.read(), new_image))
                if any(save):
                    image = main.read()
                    main.write(with_save(image, joined(save_on(image), save, new_image)))
                    print(f"The scores on {path.name} have joined yours.", flush=True)
                path.unlink()
        except InUse:
            continue
        except (BadVolume, NotJoined, OSError) as problem:
            print(f"The scores on {path} could not join yours, so it is kept: {problem}.", flush=True)


def main_floppy(new_image: bytes) -> Floppy:
    path = data_folder() / NAME
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        floppy = Floppy(path)
        floppy.upgrade(new_image)
    except (BadVolume, OSError) as problem:
        sys.exit(f"Cannot put the new kernel on {path}: {problem}. It is as it was; move it away to start afresh.")
    # Only Phosphor can tell whether SAVE.DAT is sound, and it says so at boot, so this promises nothing.
    print(f"Your floppy is {path}", flush=True)
    if save_is_read_only(floppy.read()):
        print("Its SAVE.DAT is marked read-only, so nothing will be saved. `mattrib -r` clears the mark.", flush=True)
    else:
        join_spares(floppy, new_image)
    return floppy


def spare_floppy(new_image: bytes) -> Floppy:
    """The first that is free and sound, or a new one."""
    paths = (data_folder() / SPARE_NAME.format(number) for number in itertools.count(1))
    while True:
        try:
            with ExitStack() as on_failure:
                floppy = on_failure.enter_context(Floppy(path := next(paths)))
                floppy.upgrade(new_image)
                on_failure.pop_all()
                return floppy
        except (InUse, BadVolume):
            continue
        except OSError as problem:
            sys.exit(f"Cannot make the spare floppy {path}: {problem}.")


def player_floppy(build: Path, machine: str = "this one") -> Floppy:
    """Hand its `lock` to the emulator and then close it here, so that it lasts exactly as long as the emulator."""
    new_image = (build / NAME).read_bytes()
    try:
        return main_floppy(new_image)
    except InUse:
        spare = spare_floppy(new_image)
    print(f"Your floppy is in use, so {machine} has a spare, {spare.path}", flush=True)
    print("Its scores will join yours at a later launch.", flush=True)
    return spare


@contextmanager
def scratch_floppy(build: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(shutil.copyfile(build / NAME, Path(scratch, NAME)))
