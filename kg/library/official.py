"""A user's copies of a shipped game's books, laid over its summaries."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kg.graph.index import Index
from kg.library import digests
from kg.library.games import Game
from kg.manifest import Book
from kg.model import Line, Rulebook
from kg.parse import overlay, parse_book
from kg.parse.summaries.glossary_book import closing_glossary, parse_glossary
from kg.parse.summaries.overlay import bound_together


class Copy(NamedTuple):
    """One file, as it is printed. Most hold one book; a core book may have the glossary at its end."""

    books: tuple[Book, ...]
    text: Rulebook

    def holds(self, clause_id: str) -> bool:
        return any(book.holds(clause_id) for book in self.books)


def parsed(game: Game, summary: Rulebook, lines: Sequence[Line], books: Sequence[Book]) -> Copy:
    """Its references into the game's other books are links. Any clause that it has of those is left out."""
    if not any(book.chapters for book in books):
        return Copy(tuple(books), parse_glossary(lines, game.manifest, summary))
    others = tuple(start for book in game.manifest.books if book not in books for start in book.chapters)
    beside = [clause for clause in summary.clauses if clause.id.startswith(others)]
    text = parse_book(lines, game.manifest, beside)
    last = max((clause.line for clause in text.clauses if clause.id in summary.by_id), default=0)
    if any(book.glossary for book in books) and (span := closing_glossary(lines, last)):
        # Read apart, since the lettered lists of its entries would pass for items of the last clause.
        text = parse_book([*lines[: span.start], *lines[span.stop :]], game.manifest, beside)
        text = bound_together([text, parse_glossary(lines[span], game.manifest, summary)])
    kept = tuple(clause for clause in text.clauses if not clause.id.startswith(others))
    return Copy(tuple(books), replace(text, clauses=kept))


def in_order(game: Game, copies: Sequence[Copy]) -> list[Copy]:
    return sorted(copies, key=lambda copy: game.manifest.books.index(copy.books[0]))


def laid_text(summary: Rulebook, copies: Sequence[Copy]) -> Rulebook:
    """What no copy holds keeps its summary."""
    expected = {id for id in summary.by_id if any(copy.holds(id) for copy in copies)}
    return overlay(summary, *(copy.text for copy in copies), expected=expected)


def laid(game: Game, summary: Rulebook, copies: Sequence[Copy]) -> Index:
    book = laid_text(summary, in_order(game, copies))
    found = (digests.differences(game.text(digests.FILE), copy.text, copy.books) for copy in copies)
    changed = frozenset(id for each in found for id in each.changed + each.missing)
    return replace(Index.of(book, game.manifest), changed=changed)
