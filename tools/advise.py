#!/usr/bin/env python3
"""Reads the errors of a kernel build, and says what to do about those that come from writing ordinary C++."""

import re
import sys

MISSING = "undefined reference to `"
MATHS = "(a?(sin|cos|tan)h?|atan2|sqrt|cbrt|hypot|pow|exp2?|log(2|10)?|floor|ceil|l?round|trunc|f(abs|mod))[fl]?"

NO_FLOATS = ("a 486SX has no floating point: use Fixed (games/lib/fixed.h), "
             "and keep float and double to constexpr constants.")
NO_MATHS = "there is no maths library: use Fixed (games/lib/fixed.h), and games/lib/trig.h for angles."
NO_LIBRARY = ("there is no standard library: use FixedVector, Array, FixedString, Optional, format and algorithm.h "
              "from kernel/base, Random from games/lib, and <stdint.h>.")
NO_HEAP = "there is no heap, so no new, delete or malloc: make it a member of the game, or use a FixedVector."

# The first that matches a line of the errors is given. Advice may name the pattern's groups.
ADVICE = {
    rf"{MISSING}__(\w+[sdxt]f[23]|float\w+|fix\w+)'|(x87|SSE) (register|instruction)": NO_FLOATS,
    # Fixed takes a double only at compile time, and the error for any other does not name it.
    r"error: .*(Fixed::Fixed\(double\)|a constant expression.*\n.*(\d\.\d|\bfloat\b))": NO_FLOATS,
    r"error: '\w+' is not a constant expression":
        "a float, per_second, frames_in and degrees work only on constants: use Fixed (games/lib/fixed.h) instead.",
    r"error: .*refuse_spec.*\n.*refuse_spec\(\"(?P<advice>.*)\"\)": "{advice}",
    rf"fatal error: (cmath|math\.h|numbers): No such|({MISSING}|error: '){MATHS}'": NO_MATHS,
    rf"{MISSING}operator (new|delete)|error: .*(operator new|'(malloc|calloc|free)' was not)": NO_HEAP,
    r"fatal error: \w+(\.h)?: No such file.*\n.*#\s*include\s*<|error: .*(namespace 'std'|'std'|'std::)": NO_LIBRARY,
    r"error: exception handling disabled|error: .*-fno-rtti":
        "there are no exceptions or run-time types: return an Optional, or ASSERT.",
    rf"prohibited cross reference from \.constructors|{MISSING}(__cxa_atexit|atexit|__dso_handle)":
        "nothing constructs or destroys globals: make this file's constexpr, or members of the game.",
    rf"{MISSING}(?P<game>\w+)::spec'":
        "games/{game} must define `extern const GameSpec spec` in `namespace {game}`, named as the folder is.",
    r"error: static assertion failed.*\n.*sizeof memory\.bytes":
        "a game's members must fit GameMemory: shrink its arrays, or make those that never change constexpr globals.",
    r"error: the frame size of":
        "a function's variables must fit the stack's 128 KB: make large ones members of the game.",
    r"no longer fits a machine with 4 MB|code and constants are over 1 MB":
        "make large globals members of the game, since all games share that memory, or take a game out of GAMES.",
}
PLACE = re.compile(r"(?:\./)?([\w/.-]+\.(?:cpp|h)(?::\d+)?)")


def advice_for(errors: str) -> list[str]:
    """Each piece once, with the first place that needs it."""
    places: dict[str, str] = {}
    lines = errors.splitlines()
    for line, after in zip(lines, [*lines[1:], ""]):
        for pattern, advice in ADVICE.items():
            found = re.search(pattern, f"{line}\n{after}")
            if found and found.start() < len(line):
                place = None if found.groupdict() or "GameMemory" in advice else PLACE.search(line)
                where = re.sub(".*/kernel/(?=games/)", "", place[1]) + ": " if place else ""
                places.setdefault(advice.format_map(found.groupdict()), where)
                break
    return [where + advice for advice, where in places.items()]


if __name__ == "__main__":
    for piece in advice_for(sys.stdin.read()):
        print(f"\n*** {piece}")
