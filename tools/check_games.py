#!/usr/bin/env python3
"""Fails, and says what to do, unless each word of GAMES names a game's folder, and PLAY begins with one of them."""

import argparse
import difflib
import re
import sys
from pathlib import Path

NAME = re.compile("[a-z][a-z0-9_]{0,14}")
SPEC_NAME = re.compile(r'GameSpec\s+spec\b[\s={]*\.name\s*=\s*"(.*?)"')
COMMAND_NAME = re.compile(r'(?m)^ +{"([a-z]+)", "')
PLAY_LENGTH_MAX = 200  # As Handover::first_command.


def folders() -> list[str]:
    return sorted({source.parts[1] for source in Path("games").glob("*/**/*.cpp")} - {"lib"})


def no_such_game(setting: str, game: str) -> str:
    close = difflib.get_close_matches(game, folders(), n=1)
    hint = f"did you mean '{close[0]}'?" if close else f"the games are {', '.join(folders())}."
    return f"{setting} names '{game}', but there is no game in games/{game}; {hint}"


def game_problem(game: str) -> str:
    if game not in folders():
        return no_such_game("GAMES", game)
    if not NAME.fullmatch(game):
        return (f"Rename games/{game}: a game's name is also its namespace and command, so it must be a lower-case "
                "letter and then at most 14 more, digits or underscores.")
    if any(game in COMMAND_NAME.findall(table.read_text()) for table in Path("shell/commands").glob("*_commands.cpp")):
        return f"Rename games/{game}: the shell has a command of that name."
    for source in Path("games", game).rglob("*.cpp"):
        if (found := SPEC_NAME.search(source.read_text(errors="replace"))) and found[1] != game:
            return f'{source}: change the spec\'s .name from "{found[1]}" to "{game}", as its folder is named.'
    return ""


def problem(games: list[str], play: str) -> str:
    played = next((word for word in play.lower().split() if word != "demo"), None)
    if play.strip() and played not in games:
        return no_such_game("PLAY", played or "demo")
    if len(play) > PLAY_LENGTH_MAX:
        return f"PLAY is too long: the limit is {PLAY_LENGTH_MAX} characters."
    for game in games:
        if games.count(game) > 1:
            return f"GAMES names '{game}' twice; take one out."
    return next(filter(None, map(game_problem, games)), "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--play", default="")
    parser.add_argument("games", nargs="*")
    options = parser.parse_args()
    if found := problem(options.games, options.play):
        sys.exit(f"*** {found}")


if __name__ == "__main__":
    main()
