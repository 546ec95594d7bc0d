"""Tell whether some lines are a shipped game's rulebook, by its IDs and their titles."""

import re
from collections import defaultdict
from collections.abc import Sequence

from kg.manifest import Book, Manifest
from kg.model import Line, Rulebook
from kg.parse import ids
from kg.parse.cleanup.page_headers import FOOTNOTE_MARK
from kg.parse.outline.labels import LABEL
from kg.parse.outline.titles import without_bracket
from kg.parse.wording import squash

LEAST_MATCHES = 8
LEAST_SHARE_OF_BOOK = 0.08
"""Of all the book's clauses. Items print no whole ID and some clauses no title, so this is low."""
LEAST_AGREEMENT = 0.5
"""Of the IDs that both books have."""
LEAST_SHARE_OF_TERMS = 0.25
"""The game's other books define terms too, and not every entry cites a clause."""
OPENING = 120
ENTRY_LINES = 3
END_OF_TERM = re.compile(r"[.:(\t–—]")
WORD = re.compile(r"\w+(?:\.\w+)*")


def recognise(lines: Sequence[Line], summaries: Sequence[tuple[Manifest, Rulebook]]) -> str | None:
    """The game with the most clauses in the lines, or else the one whose glossary they are."""
    openings = _openings(lines)
    scores = {
        manifest.id: sum(_matches(book, summary, openings) for book in manifest.books)
        for manifest, summary in summaries
    }
    best = max(scores, key=scores.__getitem__, default=None)
    if best and scores[best]:
        return best
    with_glossary = (each for each in summaries if any(book.glossary for book in each[0].books))
    return next((manifest.id for manifest, summary in with_glossary if _is_glossary(lines, summary)), None)


def books_in(lines: Sequence[Line], manifest: Manifest, summary: Rulebook) -> tuple[Book, ...]:
    """Those of a game's books that the lines hold."""
    openings = _openings(lines)
    return tuple(
        book
        for book in manifest.books
        if _matches(book, summary, openings) or (book.glossary and _is_glossary(lines, summary))
    )


def _is_glossary(lines: Sequence[Line], summary: Rulebook) -> bool:
    """Editions share their terms, so each entry must also cite the clause that ours does."""
    texts = [line.text for line in lines if line.text and line.kind != "noise"]
    places = defaultdict(list)
    for at, text in enumerate(texts):
        places[squash(END_OF_TERM.split(text[:OPENING], 1)[0])].append(at)
    terms = [term for term in summary.terms if term.defined_in]
    agreed = 0
    for term in terms:
        entries = (" ".join(texts[at : at + ENTRY_LINES]) for at in places.get(squash(term.name), ()))
        agreed += any(not set(term.defined_in).isdisjoint(WORD.findall(entry)) for entry in entries)
    return agreed >= max(LEAST_MATCHES, LEAST_SHARE_OF_TERMS * len(terms))


def _openings(lines: Sequence[Line]) -> dict[ids.Key, set[str]]:
    """For each ID that opens a line, the words that follow it."""
    texts = [
        FOOTNOTE_MARK.sub("", line.text[:OPENING]) for line in lines if line.text and line.kind != "noise"
    ]
    openings = defaultdict(set)
    for text, after in zip(texts, [*texts[1:], ""], strict=False):
        label = LABEL.match(text)
        if label and label["id"] and len(ids.PART.findall(label["id"])) > 1:
            openings[ids.key(label["id"])].add(squash(text[label.end() :] + after))
    return openings


def _matches(book: Book, summary: Rulebook, openings: dict[ids.Key, set[str]]) -> int:
    """How many clauses have their ID and title in the book; 0 if they are too few to be sure."""
    clauses = [clause for clause in summary.clauses if book.holds(clause.id)]
    shared = [clause for clause in clauses if ids.key(clause.id) in openings]
    titles = ((ids.key(clause.id), squash(without_bracket(clause.title)[0])) for clause in shared)
    agreed = sum(any(words.startswith(title) for words in openings[key]) for key, title in titles if title)
    parents = {clause.parent for clause in summary.clauses}
    # A copy may print every ID in full, also those of paragraphs to which only we gave a title.
    expected = min(len(shared), sum(clause.id in parents for clause in shared) * 2 or len(shared))
    needed = max(LEAST_MATCHES, LEAST_SHARE_OF_BOOK * len(clauses), LEAST_AGREEMENT * expected)
    return agreed if agreed >= needed else 0
