"""What changed between two versions of one book."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kg.editorial.matching import Entry, match, plain
from kg.model import Block, Clause, Rulebook

ChangeKind = Literal["added", "removed", "reworded", "moved", "moved-and-reworded"]
Part = Literal["clause", "notes", "term", "matter"]

# The closest alignment takes memory by the product of the lengths.
LONGEST_ALIGNED = 20_000


class Run(NamedTuple):
    """Words in a row that met the same fate."""

    kind: Literal["same", "removed", "added"]
    text: str


@dataclass(frozen=True, slots=True)
class Change:
    kind: ChangeKind
    part: Part
    old: str | None
    """A clause's ID, a term's name, or "front matter" or "back matter"."""
    new: str | None
    title: str
    words: tuple[Run, ...]
    """Leave out the added runs to read the old text, and the removed ones to read the new."""


def diff(old: Rulebook, new: Rulebook) -> list[Change]:
    """In the new book's order, with what was removed standing where it used to be."""
    before, after = _entries(old), _entries(new)
    return [change for part in before for change in _changes(part, before[part], after[part])]


def _entries(book: Rulebook) -> dict[Part, list[Entry]]:
    matter = {"front matter": book.front, "back matter": book.back}
    terms = {term.name: term for term in book.terms}
    return {
        "clause": list(map(_entry, book.clauses)),
        "term": [Entry(name, "", _words(*term.blocks)) for name, term in terms.items()],
        "matter": [Entry(name, "", _words(*blocks)) for name, blocks in matter.items() if blocks],
    }


def _entry(clause: Clause) -> Entry:
    """Its notes are kept apart: a rule whose example was rewritten is still the same rule."""
    wording = (*clause.title.split(), *_words(*clause.blocks))
    return Entry(clause.id, clause.title, wording, clause.parent, _words(*(n.block for n in clause.notes)))


def _words(*blocks: Block) -> tuple[str, ...]:
    return tuple(word for block in blocks for word in block.text.split())


def _changes(part: Part, before: list[Entry], after: list[Entry]) -> Iterator[Change]:
    became = match(before, after)
    was = {became[entry.id]: entry for entry in before if entry.id in became}
    removed_after: dict[str | None, list[Change]] = {None: []}
    latest = removed_after[None]
    for entry in before:
        if entry.id in became:
            latest = removed_after[became[entry.id]] = []
        else:
            latest.append(
                Change("removed", part, entry.id, None, entry.title, _runs(entry.words + entry.notes, ()))
            )
    yield from removed_after[None]
    for entry in after:
        earlier = was.get(entry.id)
        if earlier is None:
            yield Change("added", part, None, entry.id, entry.title, _runs((), entry.words + entry.notes))
        elif kind := _kind(earlier, entry):
            yield Change(kind, part, earlier.id, entry.id, entry.title, _runs(earlier.words, entry.words))
        if earlier and plain(" ".join(earlier.notes)) != plain(" ".join(entry.notes)):
            yield Change(
                "reworded", "notes", earlier.id, entry.id, entry.title, _runs(earlier.notes, entry.notes)
            )
        yield from removed_after.get(entry.id, ())


def _kind(old: Entry, new: Entry) -> ChangeKind | None:
    if old.plain == new.plain:
        return None if old.id == new.id else "moved"
    return "reworded" if old.id == new.id else "moved-and-reworded"


def _runs(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[Run, ...]:
    from rapidfuzz.distance import Indel, Levenshtein

    align = Indel if max(len(old), len(new)) <= LONGEST_ALIGNED else Levenshtein
    blocks = align.opcodes(list(map(plain, old)), list(map(plain, new))).as_matching_blocks()
    runs, old_at, new_at = [], 0, 0
    for block in blocks:
        runs += [
            Run("removed", " ".join(old[old_at : block.a])),
            Run("added", " ".join(new[new_at : block.b])),
            Run("same", " ".join(new[block.b : block.b + block.size])),
        ]
        old_at, new_at = block.a + block.size, block.b + block.size
    return tuple(run for run in runs if run.text)
