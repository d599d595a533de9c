"""The console and the prompt, by real keys and by COM1."""

import re
import subprocess

import pytest

from project import ROOT
from system.disks import put_file
from system.pc import ISA_486, ISO, KERNEL, PCI_486, PROMPT, wait_until

MACHINES = {
    "banked": {"machine": ISA_486},
    "linear": {"machine": PCI_486},
    "plain VGA": {"flags": ("-append", "vga")},
}


def cells(image, column, row, count=1):
    return image.crop((column * 8, row * 16, (column + count) * 8, (row + 1) * 16))


def ink(image):
    """The one colour of some text on black."""
    (colour,) = {colour for _, colour in image.getcolors()} - {(0, 0, 0)}
    return colour


@pytest.mark.parametrize("options", MACHINES.values(), ids=MACHINES)
def test_scrolling_leaves_exactly_what_a_fresh_screen_would_show(boot, floppy, options):
    put_file(floppy, "A", b"".join(b"%d %s\r\n" % (line, bytes(range(33 + line, 33 + 2 * line))[:70])
                                   for line in range(90)))
    pc = boot(KERNEL, floppy=floppy, **options)
    pc.run("clear")
    pc.run("cat a")
    fresh = pc.screenshot()
    for line in ["help", "oops", "sysinfo", "cat a"]:
        pc.run(line)
    assert pc.screenshot() == fresh
    pc.tap("pgup")
    pc.wait_for_screen(lambda image: image != fresh)
    pc.tap("pgdn")
    pc.wait_for_screen(lambda image: image == fresh)

    pc.run("clear")
    pc.run("oops")
    image = pc.screenshot()
    prompt, typed, complaint = (ink(cells(image, *place)) for place in [(0, 0, 9), (10, 0, 4), (0, 1, 40)])
    assert prompt[1] > 2 * prompt[0] and min(typed) > 240 and complaint[0] > complaint[1] > complaint[2]
    assert cells(image, 10, 0).tobytes() == cells(image, 11, 0).tobytes() != cells(image, 12, 0).tobytes()
    assert cells(image, 0, 0, 9) == cells(image, 0, 2, 9)
    assert image.getbbox()[3] <= 3 * 16


def test_real_keys_edit_recall_and_complete(pc):
    pc.type("ersiXn")
    for key in ["left", "backspace", "o", "home", "v", "ret"]:
        pc.tap(key)
    assert re.search(r"\nPhosphor \d", pc.wait_for_prompt())
    pc.type("junk")
    pc.tap("ctrl", "c")
    assert pc.wait_for_prompt() == "junk^C\n"
    pc.tap("up")
    pc.expect("version")
    pc.tap("ctrl", "u")
    pc.type("keym\tf\t\n")
    assert pc.wait_for_prompt().endswith("\nkeymap: fr\n")
    pc.type("keyhqp\n")
    assert pc.wait_for_prompt() == "keyhap\nunknown command 'keyhap'; did you mean 'keymap'?\n"


def test_every_command_has_help_that_fits_plain_vga_and_is_in_the_manual(boot):
    pc = boot(KERNEL, **MACHINES["plain VGA"])
    manual = (ROOT / "docs/shell.md").read_text()
    names = [line[8:].split()[0] for line in pc.run("help").splitlines()]
    assert {"invaders", "demo", "sound", "save", "poweroff"} <= set(names)
    for name in names:
        assert name in pc.run(f"help {name}")
        assert f"`{name}" in manual or (ROOT / "games" / name).is_dir()
    pc.run("sysinfo")
    assert [line for line in pc.serial().splitlines() if len(line) > 80] == []
    assert re.fullmatch(rb"([ -~]*\r\n)*" + PROMPT.encode(), bytes(pc.received))


def test_the_iso_with_no_floppy_is_no_error(boot):
    pc = boot(ISO, PCI_486)
    assert "invaders" in pc.banner and pc.banner.endswith("put in a Phosphor disk and 'save'\n")
    assert pc.run("ls") == "ls: there is no disk in the drive\n"
    pc.start("poweroff")
    assert pc.wait_for_exit() == "guest-shutdown"


def test_files_from_other_systems_are_listed_shown_and_run(boot, floppy):
    subprocess.run(["mmd", "-i", floppy, "::notes"], check=True)
    put_file(floppy, "notes/A long name.txt", "Grüße\tend".encode())
    put_file(floppy, "startup.txt", b"\xef\xbb\xbfKEYMAP DE\r\n\r\nverison\r\nversion\x1a")
    pc = boot(floppy)
    assert re.search(r"keymap: de\nSTARTUP.TXT line 3: verison\nunknown command.*\n.*\nPhosphor \d", pc.banner)
    assert re.search(r"(?m)^SAVE.DAT +524288  2000-01-01 00:00\nNOTES +<DIR>", pc.run("ls"))
    assert pc.run("ls notes").startswith("ALONGN~1.TXT ")
    assert pc.run("cat notes/alongn~1.txt") == "Gruse   end\n"
    pc.start("reboot")
    assert pc.wait_for_exit() == "guest-reset"


def test_holding_esc_skips_startup_txt(power_on, floppy):
    put_file(floppy, "STARTUP.TXT", b"reboot\r\n")
    pc = power_on(floppy)
    wait_until(lambda: pc.key("esc", True) or PROMPT in pc.serial(), "the prompt")  # Repeats, as a keyboard does.
    assert "STARTUP.TXT was skipped" in pc.serial()
