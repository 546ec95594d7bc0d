"""Digests of a game's official clauses, which tell another version of its text from the one we follow.

Maintainers rewrite a game's `digests.txt` with `python -m kg.library.digests GAME FILE...`,
giving one file for each of its books.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kg.manifest import Book
from kg.model import Clause, Rulebook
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


def listing(*official: Rulebook) -> str:
    clauses = (clause for book in official for clause in book.clauses)
    return HEADER + "".join(f"{' '.join(_digests(clause))} {clause.id}\n" for clause in clauses)


def differences(listed: str, official: Rulebook, books: Sequence[Book] = ()) -> Differences:
    """How a copy differs from a listing, or from the part of it for `books`. Without one, nothing does."""
    rows = (line.split() for line in listed.splitlines() if line.strip() and not line.startswith("#"))
    known = {id: set(values) for *values, id in rows if not books or any(b.holds(id) for b in books)}
    return Differences(
        changed=tuple(
            c.id for c in official.clauses if c.id in known and known[c.id].isdisjoint(_digests(c))
        ),
        missing=tuple(id for id in known if id not in official.by_id),
        added=tuple(id for id in official.by_id if known and id not in known),
    )


def main(arguments: list[str]) -> None:
    from kg.library.games import installed_games
    from kg.library.official import in_order, parsed
    from kg.parse.summaries.recognise import books_in
    from kg.read import read

    games = installed_games()
    if len(arguments) < 2 or arguments[0] not in games:
        sys.exit(f"Usage: python -m kg.library.digests {'|'.join(games)} FILE...")
    game = games[arguments[0]]
    summary, copies = game.summary(), []
    for file in map(Path, arguments[1:]):
        lines = read(file.read_bytes(), file.name)
        books = (
            books_in(lines, game.manifest, summary) if game.manifest.declared_books else game.manifest.books
        )
        if not books:
            sys.exit(f"{file} is not a book of {game.id}.")
        copies.append(parsed(game, summary, lines, books))
    for book in game.manifest.books:
        if book.chapters and not any(book in copy.books for copy in copies):
            sys.exit(f"Give a file for {book.title} too.")
    texts = [copy.text for copy in in_order(game, copies)]
    (game.folder / FILE).write_text(listing(*texts), "utf-8")
    print(f"{game.id}: {sum(len(text.clauses) for text in texts)} digests in {game.folder / FILE}")


if __name__ == "__main__":
    main(sys.argv[1:])
