"""Faults, made by patching a copy of the kernel."""

import re

import pytest

from system.linked_kernel import address_of, patched_kernel
from system.pc import FAST_PC, ISA_486, KERNEL, wait_until
from system.playing import lit, play_invaders, wait_for_movement

MARKS = "mov ebx, 0xB0B0B0B0\nmov esi, 0x51515151\n"
FAULTS = {
    "division": ("xor ecx, ecx\ndiv ecx", "division by zero"),
    "invalid opcode": ("ud2", "invalid instruction"),
    "floating point": ("fld1", "floating-point instruction"),
    "null pointer": ("mov eax, [8]", "page fault reading 00000008"),
    "write to code": ("mov [0x100040], eax", "page fault writing 00100040"),
    "bad segment": ("mov ax, 0x78\nmov ds, ax", "general protection fault, code 78"),
    "recursion": ("again: call again", "stack overflow"),
    "recursion with huge frames": ("again: sub esp, 100000\ncall again", "stack overflow"),
    "wild stack pointer": ("mov esp, 0x7000000\npush eax", "double fault"),
    "assertion": ("mov eax, file\nmov edx, 12\ncall {assert}\nfile: db 'a.cpp', 0", "assertion failed at a.cpp:12"),
}


def shows_only_red_text(image):
    return lit(image) > 2000 and all(red >= 2 * green for _, (red, green, _) in image.getcolors(1 << 24))


def read_report(pc):
    report = pc.expect(r"(?ms)^PANIC: .*restart")[0]
    pc.wait_for_screen(shows_only_red_text, "the report on the screen")
    return report


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_reported_with_its_cause_and_registers(power_on, tmp_path, fault):
    source, cause = FAULTS[fault]
    source = source.format_map({"assert": address_of("assertion_failed")})
    pc = power_on(patched_kernel(tmp_path, "shell::run", MARKS + source))
    report = read_report(pc)
    assert report.startswith(f"PANIC: {cause}")
    assert "EBX=B0B0B0B0" in report and "ESI=51515151" in report
    addresses = [int(word, 16) for word in re.findall(r"\b001\w{5}\b", report.split("\n", 1)[1])]
    assert any(0 <= address - address_of("shell::run") < 40 for address in addresses)


def stop_if_idle(pc):
    pc.command("cont")
    pc.command("stop")
    return "HLT=1" in pc.monitor("info registers")


@pytest.mark.parametrize("machine, options", [(ISA_486, ""), (ISA_486, "vga"), (FAST_PC, "-- display glow")],
                         ids=["SVGA", "plain VGA", "glow"])
def test_a_panic_in_a_game_replaces_it_and_ctrl_alt_del_restarts(boot, machine, options):
    pc = boot(KERNEL, machine, ["-append", options])
    pc.start("demo invaders")
    wait_for_movement(pc)
    wait_until(lambda: stop_if_idle(pc), "the CPU to halt")  # In real mode, the BIOS would take the interrupt.
    pc.command("inject-nmi")
    pc.command("cont")
    assert "non-maskable interrupt" in read_report(pc)
    for key in ("ctrl", "alt"):
        pc.key(key, True)
    pc.command("send-key", keys=[{"type": "qcode", "data": "delete"}])
    assert pc.wait_for_exit() == "guest-reset"


def test_a_fault_in_showing_the_report_leaves_it_on_com1(power_on, tmp_path):
    pc = power_on(patched_kernel(tmp_path, "console::flush", "ud2"))
    pc.expect("PANIC: invalid instruction(?s:.*)restart")
    assert pc.command("query-status")["running"]
    assert pc.serial().count("PANIC") == 1


def test_spurious_interrupts_do_no_harm(boot, tmp_path):
    pc = boot(patched_kernel(tmp_path, "platform::wait_for_interrupt", "int 0x27\nint 0x2F\nret"))
    play_invaders(pc)
