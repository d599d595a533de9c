"""The build on systems unlike this one: other compilers, no GRUB for a BIOS, and packages that apt does not have."""

import os
import random
import shutil
import struct
import subprocess

import pytest

from project import BUILD, ROOT
from system.launcher import Launcher
from system.ovmf import PROGRAM
from system.pc import FLOPPY, PCI_486
from system.save_format import twins
from system.sticks import SECTOR_BYTES, partitions

KERNEL = (BUILD / "phosphor.bin").read_bytes()
LOAD_END = 20  # Its place in the Multiboot header.


@pytest.fixture
def build(tmp_path):
    """A build folder that starts from the flat kernel and the UEFI program."""
    (tmp_path / "build").mkdir()
    (tmp_path / "build/phosphor.bin").write_bytes(KERNEL)
    shutil.copy(PROGRAM, tmp_path / "build")
    return tmp_path / "build"


@pytest.fixture
def programs(tmp_path):
    """Puts shell scripts in front of the real programs, and gives the PATH."""
    def add(**scripts):
        for name, script in scripts.items():
            path = tmp_path / "bin" / name.replace("_", "-")
            path.write_text(f"#!/bin/sh\n{script}\n")
            path.chmod(0o755)
        return f"{tmp_path}/bin:{os.environ['PATH']}"

    (tmp_path / "bin").mkdir()
    return add


def make_command(build, *arguments):
    built = [f"--assume-old={build}/{name}" for name in ("phosphor.elf", "phosphor.bin", PROGRAM.name, "dstar-robot")]
    return ["make", "-C", ROOT, f"BUILD={build}", *built, *arguments]


def run(command, path=os.environ["PATH"]):
    """Keeps out the settings of the make that runs the tests."""
    return subprocess.run(command, env={"PATH": path}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.mark.parametrize("kind, suffix, source", [
    ("kernel", "cpp", "static int unused;"),
    ("host", "cpp", "static int unused;"),
    ("robot", "cpp", "static int unused;"),
    ("kernel", "asm", "db 256"),
])
def test_a_warning_stops_only_a_build_with_werror(build, tmp_path, kind, suffix, source):
    (tmp_path / f"warns.{suffix}").write_text(source + "\n")
    target = f"{build}/{kind}/{tmp_path}/warns.{suffix}.o"
    result = run(make_command(build, target))
    assert result.returncode == 0 and "warning" in result.stdout
    result = run(make_command(build, target, "WERROR=1"))
    assert result.returncode != 0 and "error:" in result.stdout


def test_ci_makes_warnings_errors(programs):
    assert run([ROOT / ".ci/run"], programs(make='echo "$1 $WERROR"')).stdout.startswith("test 1\n")


@pytest.fixture
def grub_for_efi_only(programs):
    """Like the real one, it succeeds with an ISO that has no entry for a BIOS."""
    return programs(grub_mkrescue='while [ "$1" != -o ]; do shift; done; exec xorriso -as mkisofs -o "$2" "$3"')


def test_without_grubs_bios_modules_make_run_boots_the_floppy(build, grub_for_efi_only, tmp_path):
    (build / "phosphor.iso").write_text("an older build's")
    os.utime(build / "phosphor.iso", (1, 1))
    result = run(make_command(build, "GRUB_DIRECTORY="), grub_for_efi_only)
    assert result.returncode == 0 and "There is no ISO: GRUB's BIOS modules" in result.stdout
    assert (build / "phosphor.img").read_bytes() == FLOPPY.read_bytes() and not (build / "phosphor.iso").exists()

    (tmp_path / "home").mkdir()
    with Launcher(make_command(build, "run", "GRUB_MKRESCUE=absent"), tmp_path / "home") as terminal:
        assert "There is no ISO: GRUB's grub-mkrescue is not installed" in terminal.at_prompt().banner
        assert "booted from floppy" in terminal.run("sysinfo")
        terminal.switch_off()

    for goals in [f"{build}/phosphor.iso"], ["all", "dist"]:
        result = run(make_command(build, *goals, f"GRUB_DIRECTORY={tmp_path}"))
        assert result.returncode != 0 and "There is no ISO" in result.stdout and "Traceback" not in result.stdout


def test_an_iso_that_no_bios_can_boot_fails_the_build(build, grub_for_efi_only):
    result = run(make_command(build), grub_for_efi_only)
    assert result.returncode != 0 and "no ISO that a BIOS can boot" in result.stdout
    assert not (build / "phosphor.iso").exists()


def test_without_gnu_efi_the_iso_is_for_a_bios_only_and_still_keeps_scores(build, boot, tmp_path):
    iso = build / "phosphor.iso"
    assert run(make_command(build, iso)).returncode == 0 and len(partitions(iso)) == 3
    iso.unlink()
    lacking = f"EFI_INCLUDE={tmp_path}"
    result = run(make_command(build, lacking))
    assert result.returncode == 0 and "needs gnu-efi" in result.stdout and "only by BIOS" in result.stdout
    scores, _ = partitions(iso)
    boot(None, PCI_486, ["-drive", f"format=raw,file={iso}"]).run("keymap de")
    assert twins(f"{iso}@@{scores.start * SECTOR_BYTES}")[0] == {b"keymap": b"de"}

    for arguments, reason in (lacking, "needs gnu-efi"), ("PLAY=invaders", "put it in STARTUP.TXT"):
        result = run(make_command(build, "run-uefi", arguments))
        assert result.returncode != 0 and reason in result.stdout


def test_without_an_x86_64_compiler_the_rest_is_built(build):
    result = run(make_command(build, "UEFI_CROSS=absent-"))
    assert result.returncode == 0 and "Left out BOOTX64.EFI, which needs an x86-64 g++" in result.stdout
    assert (build / "phosphor.img").exists() and len(partitions(build / "phosphor.iso")) == 2


def test_gnu_efi_is_installed_and_used_by_the_same_make(build, programs, tmp_path):
    path = programs(dpkg_query='for p; do [ "$p" = gnu-efi ] || echo "installed $p"; done', sudo='exec "$@"',
                    apt_cache='echo "  Candidate: 1.0"',
                    apt_get=f'[ "$1" != install ] || ln -s /usr/include/efi {tmp_path}/efi')
    result = run(make_command(build, f"EFI_INCLUDE={tmp_path}"), path)
    assert result.returncode == 0 and "packages: gnu-efi" in result.stdout and "Left out" not in result.stdout
    assert len(partitions(build / "phosphor.iso")) == 3


def grown(kernel, size):
    kernel = bytearray(kernel + random.Random(1).randbytes(size))
    struct.pack_into("<I", kernel, LOAD_END, 0x100000 + len(kernel))
    return kernel


@pytest.mark.parametrize("image, kernel, reason", [
    ("phosphor.img", grown(KERNEL, 250_000), "the floppy's loader has room for"),
    ("phosphor.img", bytes(16) + KERNEL, "Multiboot header"),
    ("phosphor.iso", KERNEL[:-1], "its header says"),
], ids=["too large", "no header", "cut short"])
def test_a_kernel_that_its_loader_would_refuse_makes_no_image(build, image, kernel, reason):
    (build / "phosphor.bin").write_bytes(kernel)
    for _ in range(2):
        result = run(make_command(build, build / image))
        assert result.returncode != 0 and reason in result.stdout and not (build / image).exists()


@pytest.fixture
def need(programs, tmp_path):
    """Runs need.sh with nothing installed, where apt has `real` and knows `virtual` only by name."""
    (tmp_path / "packages").mkdir()
    script = shutil.copy(ROOT / "tools/need.sh", tmp_path)

    def attempt(packages, *flags, install_status=0):
        (tmp_path / "packages/group.txt").write_text(packages)
        path = programs(
            dpkg_query="exit 1", sudo='exec "$@"',
            apt_cache='case $2 in real) echo "  Candidate: 1.0";; virtual) echo "  Candidate: (none)";; esac',
            apt_get=f'case $1 in indextargets) echo MetaKey;; install) echo "apt $*" >&2; exit {install_status};; esac')
        result = run([script, "group", *flags], path)
        return result.returncode, result.stdout

    return attempt


def test_packages_are_installed_or_named(need):
    status, output = need("real\nvirtual sh\n")
    assert status == 0 and output.endswith("--no-install-recommends real\n")
    status, output = need("real\nvirtual\nunknown\n")
    assert status == 1 and output.endswith("then try again:\n  virtual\n  unknown\n") and "apt install" not in output
    assert need("real\n", install_status=100)[0] == 1


def test_optional_packages_never_fail_the_build(need):
    assert need("real\nunknown\n", "--optional") == (0, "")
    status, output = need("real\n", "--optional", install_status=100)
    assert status == 0 and "apt install" in output
