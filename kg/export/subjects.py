"""The index at the back: titles and glossary terms, with the clauses to turn to."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from kg.export.book import Locator, Subject
from kg.export.typesetter import scrubbed
from kg.export.usage import BRACKETED, Words, uses, words
from kg.model import Rulebook

MENTIONS = 6
"""A term that half the book uses is indexed only where it is used most."""
LONGEST_TITLE = 60


def subjects(book: Rulebook, anchors: Mapping[str, str]) -> tuple[Subject, ...]:
    names: dict[Words, str] = {}
    main: dict[Words, set[str]] = defaultdict(set)
    mentions: dict[Words, Counter[str]] = defaultdict(Counter)
    used = uses(book.terms, book.clauses)
    for term in book.terms:
        names.setdefault(key := words(term.name), term.name)
        main[key].update(id for id in term.defined_in if id in anchors)
        mentions[key].update(used.get(term.name, {}))
    for clause in book.clauses:
        title = " ".join(BRACKETED.sub("", clause.title).split())
        if len(title) <= LONGEST_TITLE:
            names.setdefault(key := words(title), title)
            main[key].add(clause.id)
    place = {id: at for at, id in enumerate(anchors)}
    found = []
    for key, name in sorted(names.items(), key=lambda named: alphabetical(named[1])):
        ids = sorted(
            main[key].union(id for id, _ in mentions[key].most_common(MENTIONS)), key=place.__getitem__
        )
        if key and ids:
            found.append(
                Subject(scrubbed(name), tuple(Locator(id, anchors[id], id in main[key]) for id in ids))
            )
    return tuple(found)


def alphabetical(name: str) -> tuple[str, str]:
    return "".join(c for c in name.casefold() if c.isalnum() or c == " ").strip(), name
