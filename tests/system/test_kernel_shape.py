"""What the kernel may contain, and who may include whom."""

import re
import subprocess

import pytest

from project import ROOT
from system.linked_kernel import output_of, symbols
from system.pc import KERNEL

CONDITIONS = "(a|ae|b|be|e|ne|g|ge|l|le|s|ns|o|no|p|np)"
ON_A_486SX = re.compile(
    "adc|add|and|bsf|bsr|bswap|bt[crs]?|call|cbw|cdq|cl[cdi]|cmc|cmp|cmps|cmpxchg|cwd|cwde|dec|i?div|i?mul|hlt|in|inc|"
    f"ins|int|int3|iret|j{CONDITIONS}|je?cxz|jmp|l[gi]dt|lea|leave|lods|loop|ltr|mov|movs|mov[sz]x|neg|nop|not|or|out|"
    f"outs|pop[af]?|push[af]?|r[co][lr]|ret|sar|sbb|scas|set{CONDITIONS}|sh[lr]d?|sidt|st[cdi]|stos|sub|test|"
    "ud2|xadd|xchg|xor"  # UD2 is meant to fault, and does.
)
PREFIXES = re.compile(r"^((rep|repz|repnz|lock|data16|data32|addr16|addr32|[c-gs]s) +)+")


def disassemble(path, *options):
    """(function, instruction) pairs."""
    listing = output_of("objdump", "-Dj.text", "--demangle", "--no-show-raw-insn", "-Mintel", *options, path)
    function = None
    for label, instruction in re.findall(r"(?m)^\w+ <(.*)>:$|^ +\w+:\t(.*)", listing):
        function = label or function
        if instruction:
            yield function, instruction


def too_new(instruction):
    mnemonic, _, operands = PREFIXES.sub("", instruction).partition(" ")
    known = ON_A_486SX.fullmatch(mnemonic) or ON_A_486SX.fullmatch(re.sub("[wd]$", "", mnemonic))
    return not known or bool(re.search(r"\b(cr4|x?mm\d)\b", operands)) or (mnemonic == "nop" and bool(operands.strip()))


def kernel_instructions():
    def between(start, stop, *options):
        return disassemble(KERNEL, f"--start-address={symbols()[start]}", f"--stop-address={symbols()[stop]}", *options)

    yield from between("start", "to_real_mode")
    yield from between("to_real_mode", "vector_table", "-Mi8086")
    yield from between("low_end", "code_end")


def test_the_kernel_has_only_instructions_that_a_486sx_has():
    instructions = list(kernel_instructions())
    assert len(instructions) > 10_000
    newer = [(function, instruction.strip()) for function, instruction in instructions if too_new(instruction)]
    assert [instruction for _, instruction in newer] == ["cpuid"], newer
    assert "::cpuid(" in newer[0][0], "which is called only after EFLAGS has shown that it exists"


def test_the_scan_knows_the_newer_instructions(tmp_path):
    newer = ["cmove eax, ebx", "rdtsc", "cpuid", "cmpxchg8b [eax]", "fld1", "fwait", "mov eax, cr4", "endbr32",
             "nop dword [eax]", "movq mm0, mm1", "movsd xmm0, xmm1", "cmpsd xmm0, xmm1, 0", "tzcnt eax, ebx", "pause"]
    (tmp_path / "newer.asm").write_text("\n".join(["sample:", *newer]))
    subprocess.run(["nasm", "-f", "elf32", "newer.asm"], cwd=tmp_path, check=True)
    assert [too_new(instruction) for _, instruction in disassemble(tmp_path / "newer.o")] == [True] * len(newer)


PORTABLE = ("kernel/base/", "kernel/audio/", "kernel/display/", "kernel/fs/", "kernel/input/", "kernel/net/",
            "kernel/platform.h")
FOR_GAMES = ("games/lib/", "kernel/base/", "kernel/display/", "kernel/audio/cue.h")
FOR_THE_CABINET = ("cabinet/", "games/catalogue.h", "games/lib/", "version.h", *PORTABLE)
MAY_INCLUDE = {
    "boot": ("boot/", "drivers/", "kernel/", "cabinet/", "shell/shell.h"),
    "shell": ("shell/", *FOR_THE_CABINET),
    "cabinet": FOR_THE_CABINET,
    **{f"games/{folder.name}": (f"games/{folder.name}/", *FOR_GAMES)
       for folder in sorted((ROOT / "games").iterdir()) if folder.is_dir()},
    "drivers": ("drivers/", "kernel/", "efi/efi.h"),
    "kernel": ("kernel/",),
    **{folder.rstrip("/"): PORTABLE for folder in PORTABLE if folder.endswith("/")},
    "kernel/base": ("kernel/base/",),
}
COMPILERS_OWN = ("stddef.h", "stdint.h", "limits.h")


@pytest.mark.parametrize("layer", MAY_INCLUDE)
def test_includes_point_one_way(layer):
    includes = [(str(path.relative_to(ROOT)), name) for path in (ROOT / layer).rglob("*.*")
                for name in re.findall(r'(?m)^\s*[#%]\s*include\s*["<](.*?)[">]', path.read_text())]
    assert includes
    assert [(path, name) for path, name in includes
            if ".." in name or not name.startswith(MAY_INCLUDE[layer] + COMPILERS_OWN)] == []


@pytest.mark.parametrize("source, complaint", [
    ("section .init_array\ndd start", "global constructors"),
    ("section .ctors\ndd start", "global constructors"),
    ("section .bss\nresb 3 * 1024 * 1024", "4 MB"),
])
def test_the_linker_script_refuses(tmp_path, source, complaint):
    (tmp_path / "bad.asm").write_text(f"global start\nstart: ret\n{source}\n")
    subprocess.run(["nasm", "-f", "elf32", "bad.asm"], cwd=tmp_path, check=True)
    link = subprocess.run(["ld", "-m", "elf_i386", "-T", ROOT / "boot/linker.ld", "bad.o"], cwd=tmp_path,
                          capture_output=True, text=True)
    assert link.returncode != 0
    assert complaint in link.stderr
