"""A book's own faults: those that can be detected in any book, and a game's curated ones."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from kg.editorial.citations import citation_faults, printed_blocks
from kg.editorial.cycles import cycle_faults
from kg.editorial.sequence import sequence_faults
from kg.graph.index import Index
from kg.model import Fault, FaultKind, Rulebook

# What an author leaves to fill in, and what a word processor prints for a reference that it has lost.
PLACEHOLDER = re.compile(
    r"(?<![\w.])(?<!Article )(?<!Chapter )(?:XXX+|YYY+|TBD|TODO)\b(?!\.\w)"
    r"|(?P<reference>Error! (?:Reference source not found|Bookmark not defined))"
)
FIXES = {
    "dangling": ("Cite {meant}.", "Supply what is cited, or drop the reference."),
    "wrong-target": ("Cite {meant}.", "Cite the clause that the words describe."),
    "duplicate-id": ("Number it {meant}.", "Give it an ID of its own."),
    "misnumbered": ("Number it {meant}.", "Number the clauses in sequence."),
    "contradiction": (
        "Make it agree with {meant}, or say which of the two wins.",
        "Say which reading holds.",
    ),
    "arithmetic": ("Correct the figures.", "Correct the figures."),
    "truncated": ("Restore the missing text; see {meant}.", "Restore the missing text."),
}


@lru_cache(maxsize=16)
def lint(index: Index) -> tuple[Fault, ...]:
    """In reading order. Of summaries only the IDs are checked, as the sentences are not the book's."""
    book = index.rulebook
    found = list(sequence_faults(book))
    if book.text == "official":
        found += (*citation_faults(index), *cycle_faults(book), *_placeholders(book))
    known = {(fault.at, fault.kind) for fault in book.faults}
    faults = [*book.faults, *(fault for fault in found if (fault.at, fault.kind) not in known)]
    place = {id: at for at, id in enumerate(book.by_id)}
    placed = (replace(fault, line=_line(fault, book)) for fault in faults)
    return tuple(sorted(placed, key=lambda fault: (place.get(fault.at, -1), fault.line)))


def likely_fix(fault: Fault) -> str:
    """What an editor would do about it, in a sentence."""
    with_id, without = FIXES[fault.kind]
    if fault.meant and fault.origin != "curated" and fault.kind in ("dangling", "wrong-target"):
        return f"Check whether {fault.meant} was meant."
    is_its_own_other_side = fault.kind == "contradiction" and fault.meant == fault.at
    return with_id.format(meant=fault.meant) if fault.meant and not is_its_own_other_side else without


def _placeholders(book: Rulebook) -> Iterator[Fault]:
    told = {fault.at for fault in book.faults if fault.kind in ("dangling", "truncated")}
    for at, block in printed_blocks(book):
        if at not in told and (left := PLACEHOLDER.search(block.text)):
            kind: FaultKind = "dangling" if left["reference"] else "truncated"
            yield Fault(at, kind, f"The placeholder “{left[0]}” is left in the text.", line=block.line)


def _line(fault: Fault, book: Rulebook) -> int:
    """In the user's copy: where a curated misprint stands, or else where its clause opens."""
    if book.text == "summary":
        return 0
    if fault.line or fault.at not in book.by_id:
        return fault.line
    blocks = (block for at, block in printed_blocks(book) if at == fault.at) if fault.printed else ()
    holding = (block.line for block in blocks if any(k.misprint == fault.printed for k in block.links))
    clause = book.by_id[fault.at]
    return next(holding, 0 if book.source(clause) == "summary" else clause.line)
