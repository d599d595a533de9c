"""The release archive, and building away from this checkout."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from licences import source_offer
from project import BUILD, ROOT, quick_or_soak
from system.launcher import POWER_CUT, Launcher
from system.pc import FLOPPY, ISO

VERSION = re.search(r"VERSION := (\S+)", (ROOT / "Makefile").read_text())[1]


@pytest.fixture
def release(tmp_path):
    folder = tmp_path / "my games, unpacked"
    subprocess.run(["unzip", "-q", BUILD / f"phosphor-{VERSION}.zip", "-d", folder], check=True)
    return folder / f"phosphor-{VERSION}"


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@contextmanager
def at_prompt(command, home):
    """Runs a command that starts Phosphor, and then switches off."""
    with Launcher(command, home) as terminal:
        yield terminal.at_prompt()
        terminal.switch_off()


def test_every_file_has_a_checksum_that_verifies(release):
    report = subprocess.check_output(["sha256sum", "-c", "SHA256SUMS"], cwd=release, text=True)
    names = {path.name for path in release.iterdir()} - {"SHA256SUMS"}
    assert sorted(report.splitlines()) == sorted(f"{name}: OK" for name in names)
    assert names >= {"README.txt", "bochsrc.txt", "play-linux.sh", "play-macos.command", "play-windows.bat"}
    for image in (FLOPPY, BUILD / "phosphor-1200.img", ISO):
        assert (release / image.name).read_bytes() == image.read_bytes()


def test_the_licences_are_there_and_grubs_source_is_offered(release):
    licences = (release / "LICENCES.txt").read_text()
    assert (ROOT / "LICENSE").read_text() in licences
    assert "GNU GENERAL PUBLIC LICENSE\n                       Version 3" in licences
    offered = re.search(r"source code.*\nis offered at no charge at\n.*\n.*apt-get source grub2=(\S+)`", licences)[1]
    assert offered in subprocess.check_output(["grub-mkrescue", "--version"], text=True)


@pytest.mark.parametrize("system, version, addresses", [
    ("debian", "2.06-13+deb12u2", ["https://snapshot.debian.org/package/grub2/2.06-13%2Bdeb12u2/"]),
    ("ubuntu", "2.12-1ubuntu7.3", ["https://launchpad.net/ubuntu/+source/grub2/2.12-1ubuntu7.3/"]),
    ("kali", "2.12-5+kali1", []),
])
def test_the_source_is_offered_where_the_system_that_built_it_keeps_it(system, version, addresses):
    offer = source_offer({"ID": system, "NAME": system.title()}, "grub2", version)
    assert re.findall(r"https:\S+", offer) == addresses
    assert f"{system.title()}'s grub2 {version}" in offer and f"apt-get source grub2={version}" in offer


def test_the_windows_script_is_filled_in_and_has_its_line_ends(release):
    script = (release / "play-windows.bat").read_bytes()
    assert script.count(b"\n") == script.count(b"\r\n")
    assert b"-cpu 486" in script and not re.search(rb"@\w+@", script)


def test_the_scripts_boot_it_from_anywhere_and_keep_saves_beside_them(release, tmp_path, home):
    with at_prompt([release / "play-linux.sh"], home) as terminal:
        assert "VNC" in terminal.banner and "no sound" in terminal.banner
        assert "HD Audio" in terminal.run("sysinfo")
        terminal.run("keymap de")
    moved = release.rename(tmp_path / "moved")
    with at_prompt([moved / "play-macos.command"], home) as terminal:
        assert "keymap: de" in terminal.run("keymap")


def test_the_script_passes_ctrl_c_on_says_how_to_quit_and_turns_a_second_one_away(release, home):
    with Launcher([release / "play-linux.sh"], home) as first:
        assert "To quit, type 'poweroff'" in first.at_prompt().banner
        first.send("nonsense\x03")
        assert "unknown command" not in first.wait_for_prompt()
        with Launcher([release / "play-macos.command"], home) as second:
            second.await_exit(1)
            second.expect("Another Phosphor is using phosphor.img")
            assert "qemu" not in second.serial()
        assert first.run("keymap de") == "keymap: de\n"
        first.send(POWER_CUT)
        first.await_exit()


def test_the_script_takes_the_audio_driver_that_works(release, tmp_path, home):
    (tmp_path / "alsa.conf").write_text("pcm.!default { type null }")
    with at_prompt([release / "play-linux.sh"], home) as terminal:
        assert "no sound" not in terminal.banner


def test_without_qemu_the_script_says_so_in_one_line(release, tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    result = subprocess.run([release / "play-linux.sh"], env={"PATH": tmp_path}, capture_output=True, text=True)
    assert result.returncode == 1
    assert "needs QEMU" in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.soak
@pytest.mark.skipif(quick_or_soak(True, False), reason="builds everything twice")
def test_clones_give_the_same_floppy_and_one_with_a_space_in_its_path_runs(tmp_path, home):
    clones = {tmp_path / "plain": {"TZ": "UTC", "LC_ALL": "C"},
              tmp_path / "my projects/phosphor clone": {"TZ": "XYZ-13", "LC_ALL": "C.UTF-8"}}
    for clone, environment in clones.items():
        subprocess.run(["git", "clone", "-q", ROOT, clone], check=True)
        subprocess.run(["make", "-s", "all", "dist"], cwd=clone, check=True,
                       env={"PATH": os.environ["PATH"], "HOME": tmp_path, **environment})
    plain, spaced = clones
    assert (plain / "build/phosphor.img").read_bytes() == (spaced / "build/phosphor.img").read_bytes()
    with at_prompt(["make", "-C", spaced, "run"], home) as terminal:
        assert VERSION in terminal.run("version")
