"""The PC of `make run-uefi`. It boots from a stick whose partition for scores is the player's floppy itself."""

import shutil
import sys
from pathlib import Path

from fat12 import SECTOR_BYTES
from stick_layout import with_scores_of_size

QEMU = "qemu-system-x86_64"
PC = ["-name", "Phosphor", "-M", "q35", "-m", "256", "-vga", "std", "-boot", "menu=on,splash-time=0",
      "-device", "qemu-xhci", "-device", "usb-kbd", "-device", "usb-mouse",
      "-netdev", "user,id=lan", "-device", "virtio-net-pci,netdev=lan,romfile="]

# OVMF's code and its blank variables: on Debian and Ubuntu, Fedora and Arch, and as QEMU itself installs them.
FIRMWARE = [("OVMF/OVMF_CODE_4M.fd", "OVMF/OVMF_VARS_4M.fd"), ("OVMF/OVMF_CODE.fd", "OVMF/OVMF_VARS.fd"),
            ("edk2/x64/OVMF_CODE.4m.fd", "edk2/x64/OVMF_VARS.4m.fd"),
            ("qemu/edk2-x86_64-code.fd", "qemu/edk2-i386-vars.fd")]


def drive(options: str, file: Path) -> list[str]:
    return ["-drive", f"{options},file=" + str(file).replace(",", ",,")]


def firmware_flags(scratch: Path) -> list[str]:
    """Without flash memory for its variables, OVMF would write them to a file on the stick."""
    for folder in Path(shutil.which(QEMU) or QEMU).parent.parent / "share", Path("/usr/share"):
        for code, variables in FIRMWARE:
            if (folder / code).exists() and (folder / variables).exists():
                copy = shutil.copyfile(folder / variables, scratch / "variables.fd")
                return drive("if=pflash,format=raw,readonly=on", folder / code) + drive("if=pflash,format=raw", copy)
    sys.exit("OVMF, the UEFI firmware for QEMU, is not installed. Its package is called ovmf or edk2-ovmf.")


def stick_flags(iso: Path, floppy: Path, scratch: Path) -> list[str]:
    """A VMDK descriptor joins two files into one disk. Saves go straight to the floppy, so a kill loses none."""
    (scratch / "boot").write_bytes(with_scores_of_size(iso.read_bytes(), floppy.stat().st_size // SECTOR_BYTES))
    (scratch / "scores").symlink_to(floppy)
    extents = [f'RW {(scratch / name).stat().st_size // SECTOR_BYTES} FLAT "{name}" 0' for name in ("boot", "scores")]
    lines = ["# Disk DescriptorFile", "version=1", "CID=00000000", "parentCID=ffffffff", 'createType="monolithicFlat"']
    (scratch / "stick.vmdk").write_text("\n".join([*lines, *extents, ""]))
    return [*drive("if=none,id=stick,format=vmdk", scratch / "stick.vmdk"),
            "-device", "usb-storage,drive=stick,bootindex=0"]
