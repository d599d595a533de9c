"""The games' library stays small, and the screen's hardware stays out of it and out of the shell."""

import re

from project import ROOT


def test_the_core_of_the_games_library_is_at_most_1200_lines():
    core = [path for path in (ROOT / "games/lib").iterdir() if path.is_file()]
    assert 0 < sum(len(path.read_text().splitlines()) for path in core) <= 1200


def test_nothing_above_the_display_code_selects_a_bank_or_plane():
    sources = [path.relative_to(ROOT) for layer in ("boot", "shell", "cabinet", "games", "kernel")
               for path in (ROOT / layer).rglob("*.*")
               if re.search(r"select_(bank|planes|colour)\b", path.read_text())]
    assert {str(path.parent) for path in sources} == {"kernel/display"}
