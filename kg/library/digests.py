"""Digests of a game's official clauses, which tell another version of its text from the one we follow.

Maintainers rewrite a game's `digests.txt` with `python -m kg.library.digests GAME FILE`.
"""

import hashlib
import re
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple

from kg.model import Clause, Rulebook

FILE = "digests.txt"
HEADER = "# A digest of each official clause. Written by `python -m kg.library.digests GAME FILE`.\n"
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
# File formats change spacing, quotes, accents and hyphenation. Letters, digits and signs carry the rule.
MEANINGFUL = re.compile(r"[a-z0-9]+|[+-](?=\d)")


class Differences(NamedTuple):
    changed: tuple[str, ...]
    missing: tuple[str, ...]
    added: tuple[str, ...]


def digest(clause: Clause) -> str:
    """Of title and text together, since formats disagree on where a run-in title ends."""
    plain = unicodedata.normalize("NFKD", f"{clause.title} {clause.text}").casefold().translate(DASHES)
    return hashlib.sha256("".join(MEANINGFUL.findall(plain)).encode()).hexdigest()[:10]


def listing(official: Rulebook) -> str:
    return HEADER + "".join(f"{digest(clause)} {clause.id}\n" for clause in official.clauses)


def differences(listed: str, official: Rulebook) -> Differences:
    """How a copy differs from a listing. A game that ships none has nothing to differ from."""
    rows = (line.partition(" ") for line in listed.splitlines() if line and not line.startswith("#"))
    known = {id: value for value, _, id in rows}
    return Differences(
        changed=tuple(c.id for c in official.clauses if c.id in known and known[c.id] != digest(c)),
        missing=tuple(id for id in known if id not in official.by_id),
        added=tuple(id for id in official.by_id if known and id not in known),
    )


def main(arguments: list[str]) -> None:
    from kg.library.games import installed_games
    from kg.parse import parse_book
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
