"""A QEMU PC with UEFI firmware. It is driven as a `Pc` is.

    from system.ovmf import UefiPc
    with UefiPc(screen=(1920, 1080)) as pc:
        pc.wait_for_prompt()
        print(pc.run("sysinfo"))
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from project import BUILD
from system.pc import Pc

PROGRAM = BUILD / "BOOTX64.EFI"
SYMBOLS = BUILD / "uefi/phosphor.elf"
ODD_SYMBOLS = BUILD / "uefi/odd_firmware.elf"

# Without flash memory for its variables, OVMF may write them to any FAT volume, which would look like Phosphor's doing.
FIRMWARE = ("-drive", "if=pflash,format=raw,readonly=on,file=/usr/share/OVMF/OVMF_CODE_4M.fd",
            "-drive", "if=pflash,format=raw,snapshot=on,file=/usr/share/OVMF/OVMF_VARS_4M.fd")

USB_KEYBOARD = ("-device", "usb-kbd")
USB_MOUSE = ("-device", "usb-mouse")


def make_volume(path, program, files=()):
    """A FAT volume that has only a UEFI program to boot, and `files` at its root."""
    subprocess.run(["mformat", "-C", "-i", path, "-T", "8192", "-h", "2", "-s", "32", "::"], check=True)
    subprocess.run(["mmd", "-i", path, "::EFI", "::EFI/BOOT"], check=True)
    subprocess.run(["mcopy", "-i", path, program, "::EFI/BOOT/BOOTX64.EFI"], check=True)
    for file in files:
        subprocess.run(["mcopy", "-i", path, file, "::"], check=True)
    return path


def odd_firmware(folder, habit):
    """The program, behind tests/system/odd_firmware.cpp with that habit."""
    field = b"HABIT:" + bytes(26)
    program = ODD_SYMBOLS.with_suffix(".efi").read_bytes()
    assert program.count(field) == 1
    (folder / "odd.efi").write_bytes(program.replace(field, f"HABIT:{habit}".encode().ljust(len(field), b"\0")))
    return folder / "odd.efi"


class UefiPc(Pc):
    """Boots `image` from a "stick" on an xHCI controller, a "cd" or a SATA "disk".

    An .EFI program is put on a volume of its own. Any other image is copied to `self.image` first, unless `in_place`.
    `screen` is the monitor's size, or None for no video card. Without `ps2` there is no i8042: add USB_KEYBOARD to
    `flags`. Other options are Pc's.
    """

    def __init__(self, image=PROGRAM, medium="stick", screen=(1280, 800), ps2=True, flags=(), in_place=False,
                 write_protected=False, megabytes=256, **options):
        self._media = tempfile.TemporaryDirectory()
        self.image = Path(image)
        copy = Path(self._media.name) / "boot.img"
        if self.image.suffix.upper() == ".EFI":
            self.image = make_volume(copy, image)
        elif not in_place:
            self.image = shutil.copyfile(image, copy)

        read_only = "on" if write_protected or medium == "cd" else "off"
        device = {"stick": "usb-storage,id=stick", "cd": "ide-cd", "disk": "ide-hd"}[medium]
        machine = ["-M", f"q35,i8042={'on' if ps2 else 'off'}", "-m", megabytes, *FIRMWARE, "-vga", "none",
                   "-device", "qemu-xhci,id=xhci", "-boot", "menu=on,splash-time=0",
                   "-drive", f"if=none,id=boot,format=raw,readonly={read_only},file={self.image}",
                   "-device", f"{device},drive=boot,bootindex=0"]
        if screen:
            machine += ["-device", f"VGA,xres={screen[0]},yres={screen[1]},vgamem_mb=64"]
        super().__init__(None, machine, flags, program="qemu-system-x86_64", **options)

    def close(self):
        super().close()
        self._media.cleanup()

    def _await_keyboard(self):
        """Nothing interrupts for a key here. QEMU queues 16 events, so wait for the effect of each few."""
