"""tools/run.py, which is `make run` and its kin, on a terminal and with no display."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from project import BUILD, ROOT
from system.arcade import back_to_prompt, score_in_invaders
from system.bochs import x_server
from system.disks import assert_sound, get_file, put_file
from system.launcher import POWER_CUT, QMP, UNDER_A_SHELL, Launcher, await_end, is_running, run_py, saved_floppy
from system.pc import FLOPPY, PATIENCE, wait_until
from system.save_format import SLOT_BYTES, listing, put_save, recording, scores, slot, twins


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "a home, with spaces"
    saved_floppy(folder).parent.mkdir(parents=True)
    return folder


@pytest.fixture
def launch(home):
    with ExitStack() as running:
        yield lambda command, **variables: running.enter_context(Launcher(command, home, **variables))


@pytest.fixture
def run(launch):
    """Gives the terminal that it was started from, at Phosphor's prompt."""
    return lambda how="floppy", *flags: launch(run_py(how, *flags)).at_prompt()


def floppy_with(path, records):
    put_save(shutil.copyfile(FLOPPY, path), slot(records))
    return path


def test_run_serves_vnc_and_keeps_saves_under_a_new_kernel(run, home):
    terminal = run("iso")
    port = int(re.search(r"VNC server running on 127\.0\.0\.1:(\d+)", terminal.banner)[1])
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as viewer:
        assert viewer.recv(3) == b"RFB"
    assert "no sound" in terminal.banner and "To quit, type 'poweroff'" in terminal.banner
    facts = terminal.run("sysinfo")
    assert "Multiboot" in facts and "HD Audio" in facts
    assert "on the AdLib" in terminal.run("sound adlib")
    terminal.run("keymap de")
    terminal.switch_off()

    put_file(saved_floppy(home), "KERNEL.BIN", b"an older kernel")
    put_file(saved_floppy(home), "NOTES.TXT", b"mine")
    terminal = run()
    assert "booted from floppy" in terminal.run("sysinfo")
    assert "keymap: de" in terminal.run("keymap")
    assert get_file(saved_floppy(home), "NOTES.TXT") == b"mine"


def test_under_uefi_the_scores_are_the_same_and_a_kill_loses_none(run, home):
    put_file(floppy_with(saved_floppy(home), {b"keymap": b"uk"}), "STARTUP.TXT", b"keymap")
    terminal = run("uefi")
    assert "keymap: uk" in terminal.banner
    assert re.search("(?s)USB stick, by UEFI.*Keyboard +[^\n]*USB.*HD Audio.*Mouse +USB", terminal.run("sysinfo"))
    assert "10.0.2.15" in terminal.run("net")
    terminal.run("keymap de")
    assert "spare-1.img" in run().banner
    (qemu,) = terminal.children()
    os.killpg(terminal.process.pid, signal.SIGKILL)
    await_end(qemu)
    assert run("iso").run("keymap") == "keymap: de\n"
    assert_sound(saved_floppy(home))


def test_run_takes_the_audio_back_end_that_works(run, home):
    (home.parent / "alsa.conf").write_text("pcm.!default { type null }")
    assert "no sound" not in run().banner


def test_ctrl_c_is_esc_ctrl_a_is_home_and_the_power_can_be_cut(run, home):
    terminal = run("floppy", *QMP).attach()
    terminal.run("display plain")  # Whose colours are exact.
    score_in_invaders(terminal, "spc")
    back_to_prompt(terminal)
    assert b"scores.invaders" in twins(saved_floppy(home))[0]
    assert terminal.run("eymap\x01k") == "keymap: us\n"
    terminal.send(POWER_CUT)
    terminal.await_exit()


@pytest.mark.parametrize("kill, number", [(os.kill, signal.SIGTERM), (os.killpg, signal.SIGHUP)])
def test_a_launcher_that_is_told_to_end_saves_the_game_in_progress(run, home, kill, number):
    terminal = run("floppy", *QMP).attach()
    terminal.run("display plain")  # Whose colours are exact.
    score_in_invaders(terminal, "spc")
    (qemu,) = terminal.children()
    kill(terminal.process.pid, number)
    terminal.await_exit()
    assert not is_running(qemu)
    assert {b"scores.invaders", b"replay.invaders"} <= twins(saved_floppy(home))[0].keys()


def test_the_terminal_is_put_right_when_qemu_is_killed(run):
    terminal = run()
    os.kill(*terminal.children(), signal.SIGKILL)
    terminal.await_exit(1)


def test_the_floppy_is_locked_for_as_long_as_its_emulator_outlives_the_launcher(run, launch, home):
    first = launch([*UNDER_A_SHELL, *run_py("floppy")]).at_prompt()
    (launcher,) = first.children()
    (qemu,) = first.children(launcher)
    os.kill(launcher, signal.SIGKILL)
    await_end(launcher)
    second = run()
    assert "spare-1.img" in second.banner
    first.run("keymap de")
    second.run("keymap fr")
    assert twins(saved_floppy(home))[0] == {b"keymap": b"de"}

    os.kill(qemu, signal.SIGKILL)
    await_end(qemu)
    third = run()
    assert "spare" not in third.banner
    assert third.run("keymap") == "keymap: de\n"
    assert twins(saved_floppy(home, "spare-1.img"))[0] == {b"keymap": b"fr"}, "a spare that is in use is left alone"


def test_a_floppy_that_another_qemu_has_open_is_left_to_it(boot, run, home):
    floppy = shutil.copyfile(FLOPPY, home / "by-hand.img")
    saved_floppy(home).symlink_to(floppy)
    (home.parent / "link.img").symlink_to(floppy)
    boot(home.parent / "link.img", in_place=True)
    assert "spare-1.img" in run().banner


def test_finished_spares_are_joined_by_the_kernel_and_unreadable_ones_are_kept(run, home):
    main = floppy_with(saved_floppy(home), {b"scores.dstar": scores((b"ADA", 30)), b"keymap": b"uk"})
    put_file(main, "STARTUP.TXT", b"version")
    replay = recording(b"dstar", 0, [], b"\0", frames=1, score=50)
    records = {b"scores.dstar": scores((b"BOB", 50)), b"replay.dstar": listing(replay, 50, 0), b"keymap": b"de"}
    put_save(shutil.copyfile(FLOPPY, saved_floppy(home, "spare-1.img")), slot(records), replays=[replay])
    shutil.copyfile(FLOPPY, saved_floppy(home, "spare-2.img"))
    newer = shutil.copyfile(FLOPPY, saved_floppy(home, "spare-3.img"))
    put_save(newer, slot({b"scores.dstar": scores((b"NEW", 70))}, version=999))
    before = newer.read_bytes()

    terminal = run()
    assert re.search(r"1 +BOB +50\s+2 +ADA +30\b", terminal.run("scores dstar"))
    assert terminal.run("keymap") == "keymap: uk\n"
    assert "spare-3.img could not join yours, so it is kept: SAVE.DAT is from a newer Phosphor" in terminal.banner
    assert list(main.parent.glob("spare-*.img")) == [newer] and newer.read_bytes() == before
    assert b"replay.dstar" in twins(main)[0] and replay in get_file(main, "SAVE.DAT")
    assert get_file(main, "STARTUP.TXT") == b"version"
    assert_sound(main)


def test_a_damaged_save_is_not_said_to_keep_scores_and_takes_no_spare(run, home):
    put_save(shutil.copyfile(FLOPPY, saved_floppy(home)), b"?" * SLOT_BYTES)
    spare = floppy_with(saved_floppy(home, "spare-1.img"), {b"keymap": b"de"})
    banner = run().banner
    assert "Scores are kept" not in banner and "so it is kept: SAVE.DAT is damaged" in banner
    assert twins(spare)[0] == {b"keymap": b"de"}


def test_a_launcher_killed_while_it_joins_a_spare_loses_nothing_and_leaves_no_qemu(launch, home, tmp_path):
    main = floppy_with(saved_floppy(home), {b"keymap": b"uk"})
    spare = floppy_with(saved_floppy(home, "spare-1.img"), {b"scores.dstar": scores((b"BOB", 50))})
    before = main.read_bytes(), spare.read_bytes()
    stalled = tmp_path / "qemu-system-i386"
    stalled.write_text(f'#!/bin/sh\nexec {shutil.which(stalled.name)} -S "$@"\n')
    stalled.chmod(0o755)
    terminal = launch([*UNDER_A_SHELL, *run_py("floppy")], PATH=f"{tmp_path}:{os.environ['PATH']}")
    (launcher,) = wait_until(terminal.children, "the launcher")
    wait_until(lambda: len(terminal.children(launcher)) == 2, "QEMU and its watcher")
    children = terminal.children(launcher)
    os.kill(launcher, signal.SIGKILL)
    for child in children:
        await_end(child)
    assert (main.read_bytes(), spare.read_bytes()) == before


def test_a_linked_floppy_stays_linked_and_an_upgrade_cut_short_loses_nothing(run, home):
    target = floppy_with(home / "synced.img", {b"keymap": b"uk"})
    put_file(target, "KERNEL.BIN", b"an older kernel")
    target.chmod(0o640)
    saved_floppy(home).symlink_to(target)
    before = target.read_bytes()
    # The system kills a process that writes past its limit, here a third of the way through the image.
    killed = ("import resource, runpy, signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL); "
              "resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); "
              "resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)); "
              "runpy.run_module('run', run_name='__main__')")
    result = subprocess.run([sys.executable, "-c", killed, "--build", BUILD, "floppy"], cwd=ROOT / "tools",
                            env={"HOME": home}, stdin=subprocess.DEVNULL)
    assert result.returncode == -signal.SIGXFSZ and target.read_bytes() == before

    run().run("keymap de")
    assert saved_floppy(home).readlink() == target and target.stat().st_mode & 0o777 == 0o640
    assert twins(target)[0] == {b"keymap": b"de"}


def test_a_floppy_that_cannot_be_upgraded_is_left_as_it_was(launch, home):
    saved_floppy(home).write_bytes(b"someone's data" * 1000)
    terminal = launch(run_py("floppy"))
    terminal.await_exit(1)
    terminal.expect("Cannot put the new kernel on .*phosphor.img: it is not a FAT12 floppy")
    assert saved_floppy(home).read_bytes() == b"someone's data" * 1000


def test_under_bochs_ctrl_c_is_esc_and_the_lock_goes_with_bochs(run, launch, home):
    (home.parent / "alsa.conf").write_text("pcm.!default { type null }")
    with x_server() as display:
        terminal = launch([*UNDER_A_SHELL, *run_py("bochs")], DISPLAY=display).at_prompt()
        assert "To quit" in terminal.banner
        terminal.send("nonsense\x03")
        terminal.wait_for_prompt()
        terminal.run("keymap de")
        assert twins(saved_floppy(home))[0] == {b"keymap": b"de"}
        os.kill(*terminal.children(), signal.SIGKILL)
        assert "spare-1.img" in run().banner
