#!/usr/bin/env python3
"""Makes an ISO from a folder, to boot as a CD or a disk, by BIOS or UEFI. Or else it leaves none, and says why."""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Optional

from fat12 import SECTOR_BYTES
from stick_layout import EFI_TYPE, ISO_BLOCK_SECTORS, Partition, make_efi_volume, make_hybrid

NO_MODULES = ("GRUB's BIOS modules (i386-pc) are not installed. They are in grub-pc-bin on Debian and Ubuntu, for x86 "
              "only, and in grub2-pc-modules on Fedora")
# Not PHOSPHOR, so that a system that mounts by label finds the scores.
LABEL = "PHOSPHOR_CD"
EFI_VOLUME = "boot/efi.img"
# The lightest file comes last, where a partition of its own can begin.
EFI_FLAGS = ["-eltorito-alt-boot", "-e", EFI_VOLUME, "-no-emul-boot", "--sort-weight", "-1", f"/{EFI_VOLUME}"]


class MissingTool(Exception):
    pass


def boot_image(iso: Path, firmware: str) -> Optional[int]:
    """The sector at which El Torito's image for "BIOS" or "UEFI" starts."""
    report = subprocess.run(["xorriso", "-indev", iso, "-report_el_torito", "plain"], capture_output=True, text=True)
    blocks = re.findall(rf"(?m)^El Torito boot img : +\d+ +{firmware} +y .* (\d+)$", report.stdout)
    return int(blocks[-1]) * ISO_BLOCK_SECTORS if blocks else None


def efi_partition(iso: Path, volume: Path) -> Optional[Partition]:
    start = boot_image(iso, "UEFI") if volume.exists() else None
    return Partition(EFI_TYPE, start, volume.stat().st_size // SECTOR_BYTES) if start else None


def make_iso(mkrescue: str, directory: str, modules: str, folder: Path, iso: Path) -> None:
    """With no `directory`, grub-mkrescue takes the modules that it came with, and is content if none is for a BIOS."""
    if directory and not Path(directory, "cdboot.img").exists():
        raise MissingTool(NO_MODULES)
    for program, name in (mkrescue, "GRUB's grub-mkrescue"), ("xorriso", "xorriso"):
        if not shutil.which(program):
            raise MissingTool(f"{name} is not installed" + ("" if directory else f", and {NO_MODULES}"))
    command = [mkrescue, *([f"--directory={directory}"] if directory else []), f"--install-modules={modules}",
               "--fonts=", "--locales=", "--themes=", "-o", str(iso), str(folder), "-volid", LABEL, "-no-pad",
               *(EFI_FLAGS if (folder / EFI_VOLUME).exists() else [])]
    result = subprocess.run(command, stderr=subprocess.PIPE, text=True)
    if result.returncode == 0 and boot_image(iso, "BIOS"):
        return
    if directory:
        sys.exit(f"{result.stderr}{mkrescue} made no ISO that a BIOS can boot.")
    if result.returncode != 0:
        print(result.stderr, end="", file=sys.stderr)
    raise MissingTool(NO_MODULES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--optional", action="store_true", help="a missing tool is no failure")
    for option in "--mkrescue", "--directory", "--modules":
        parser.add_argument(option, required=True)
    parser.add_argument("--uefi", type=Path, help="BOOTX64.EFI, if there is one")
    parser.add_argument("folder", type=Path)
    parser.add_argument("iso", type=Path)
    parser.add_argument("files", type=Path, nargs="+", help="what goes on the partition for scores")
    options = parser.parse_args()

    options.iso.unlink(missing_ok=True)  # An old one would boot an old kernel.
    draft = options.iso.with_suffix(".draft")
    efi_volume = options.folder / EFI_VOLUME
    efi_volume.unlink(missing_ok=True)
    if options.uefi:
        make_efi_volume(efi_volume, options.uefi)
    try:
        make_iso(options.mkrescue, options.directory, options.modules, options.folder, draft)
        make_hybrid(draft, efi_partition(draft, efi_volume), options.files)
        draft.replace(options.iso)
        print(f"  DISK  {options.iso}")
    except MissingTool as reason:
        print(f"There is no ISO: {reason}. The floppy image does not need that.", file=sys.stderr)
        sys.exit(0 if options.optional else 1)
    finally:
        draft.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
