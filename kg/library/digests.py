"""Digests of a game's official clauses, which tell another version of its text from the one we follow.

Maintainers rewrite a game's `digests.txt` with `python -m kg.library.digests GAME FILE`.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from kg.model import Clause, Rulebook
from kg.parse import parse_book
from kg.parse.wording import digest

FILE = "digests.txt"
HEADER = "# Two digests of each official clause. Written by `python -m kg.library.digests GAME FILE`.\n"


class Differences(NamedTuple):
    changed: tuple[str, ...]
    missing: tuple[str, ...]
    added: tuple[str, ...]


def _digests(clause: Clause) -> tuple[str, str]:
    """A clause is unchanged if either holds.

    The first is of the rule, and ignores its notes. The second is of all that is printed under its number,
    for the formats that disagree on where a note ends.
    """
    return digest(f"{clause.title} {clause.text}"), clause.imprint


def listing(official: Rulebook) -> str:
    return HEADER + "".join(f"{' '.join(_digests(clause))} {clause.id}\n" for clause in official.clauses)


def differences(listed: str, official: Rulebook) -> Differences:
    """How a copy differs from a listing. A game that ships none has nothing to differ from."""
    rows = (line.split() for line in listed.splitlines() if line.strip() and not line.startswith("#"))
    known = {id: set(values) for *values, id in rows}
    return Differences(
        changed=tuple(
            c.id for c in official.clauses if c.id in known and known[c.id].isdisjoint(_digests(c))
        ),
        missing=tuple(id for id in known if id not in official.by_id),
        added=tuple(id for id in official.by_id if known and id not in known),
    )


def main(arguments: list[str]) -> None:
    from kg.library.games import installed_games
    from kg.read import read

    games = installed_games()
    if len(arguments) != 2 or arguments[0] not in games:
        sys.exit(f"Usage: python -m kg.library.digests {'|'.join(games)} FILE")
    game, file = games[arguments[0]], Path(arguments[1])
    official = parse_book(read(file.read_bytes(), file.name), game.manifest)
    (game.folder / FILE).write_text(listing(official), "utf-8")
    print(f"{game.id}: {len(official.clauses)} digests in {game.folder / FILE}")


if __name__ == "__main__":
    main(sys.argv[1:])
