#!/usr/bin/env python3
"""Makes an ISO that a BIOS can boot from a folder, or leaves none and says why."""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path

NO_MODULES = ("GRUB's BIOS modules (i386-pc) are not installed. They are in grub-pc-bin on Debian and Ubuntu, for x86 "
              "only, and in grub2-pc-modules on Fedora")


class MissingTool(Exception):
    pass


def boots_under_a_bios(iso: Path) -> bool:
    report = subprocess.run(["xorriso", "-indev", iso, "-report_el_torito", "plain"], capture_output=True, text=True)
    return bool(re.search(r"(?m)^El Torito boot img : +\d+ +BIOS +y ", report.stdout))


def make_iso(mkrescue: str, directory: str, modules: str, folder: Path, iso: Path) -> None:
    """With no `directory`, grub-mkrescue takes the modules that it came with, and is content if none is for a BIOS."""
    if directory and not Path(directory, "cdboot.img").exists():
        raise MissingTool(NO_MODULES)
    for program, name in (mkrescue, "GRUB's grub-mkrescue"), ("xorriso", "xorriso"):
        if not shutil.which(program):
            raise MissingTool(f"{name} is not installed" + ("" if directory else f", and {NO_MODULES}"))
    command = [mkrescue, *([f"--directory={directory}"] if directory else []), f"--install-modules={modules}",
               "--fonts=", "--locales=", "--themes=", "-o", str(iso), str(folder), "-volid", "PHOSPHOR"]
    result = subprocess.run(command, stderr=subprocess.PIPE, text=True)
    if result.returncode == 0 and boots_under_a_bios(iso):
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
    parser.add_argument("folder", type=Path)
    parser.add_argument("iso", type=Path)
    options = parser.parse_args()

    options.iso.unlink(missing_ok=True)  # An old one would boot an old kernel.
    draft = options.iso.with_suffix(".draft")
    try:
        make_iso(options.mkrescue, options.directory, options.modules, options.folder, draft)
        draft.replace(options.iso)
        print(f"  DISK  {options.iso}")
    except MissingTool as reason:
        print(f"There is no ISO: {reason}. The floppy image does not need that.", file=sys.stderr)
        sys.exit(0 if options.optional else 1)
    finally:
        draft.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
