"""tools/run_lan.py, which is `make run-lan`, on a machine with no display."""

import shutil
import sys

from project import ROOT
from system.arcade import back_to_prompt
from system.disks import get_file, put_file
from system.launcher import Launcher, await_end, run_py, saved_floppy
from system.pc import FLOPPY, wait_until
from system.save_format import SLOT_BYTES, twins

SECOND_MACHINE = "169.254.133.120"  # A link-local address follows from the MAC address.


def test_the_two_machines_find_each_other_and_what_the_second_saves_is_kept(tmp_path):
    home = tmp_path / "home"
    main, spare = saved_floppy(home), saved_floppy(home, "spare-1.img")
    main.parent.mkdir(parents=True)
    put_file(shutil.copy(FLOPPY, tmp_path), "STARTUP.TXT", f"keymap de\nping {SECOND_MACHINE} 100".encode())
    with Launcher([sys.executable, ROOT / "tools/run_lan.py", "--build", tmp_path], home) as first:
        first.expect(r"machine 2 has a spare, .*spare-1.img\n(?s:.*)To quit")
        first.expect(f"(?m)^reply from {SECOND_MACHINE}")
        machines = first.children()
        back_to_prompt(first)
        first.run("keymap fr")
        wait_until(lambda: any(get_file(spare, "SAVE.DAT")[SLOT_BYTES:]), "the second to save")
        first.start("poweroff")
        first.expect("Machine 2 is still on. Ctrl-C")
        first.send("\x03")
        first.await_exit()
        assert len(machines) == 2
        for machine in machines:
            await_end(machine)
    assert [twins(floppy)[0][b"keymap"] for floppy in (main, spare)] == [b"fr", b"de"]

    with Launcher(run_py("floppy"), home) as later:
        assert "spare-1.img have joined yours" in later.expect("(?s).*To quit")[0]
