"""How the companion books of one game reach each other, and the game."""

import re
from collections.abc import Iterable
from dataclasses import replace

from kg.graph.index import Index
from kg.manifest import Manifest

WORD = re.compile(r"\w+(?:[./-]\w+)*")
SEVERAL_PARTS = re.compile(r"\d.*\D|\D.*\d")
"""A bare number or letter is too common a word to be taken for another book's ID."""


def cited_ids(index: Index, others: Iterable[Index]) -> list[str]:
    """The IDs that a book prints, which it lacks and one of the others has."""
    blocks = (
        block for c in index.rulebook.clauses for block in (*c.blocks, *(note.block for note in c.notes))
    )
    words = {word for block in blocks for word in WORD.findall(block.text)} - index.rulebook.by_id.keys()
    return sorted(
        {id for other in others for id in words & other.rulebook.by_id.keys() if SEVERAL_PARTS.match(id)}
    )


def with_external(manifest: Manifest, ids: Iterable[str]) -> Manifest:
    numbering = manifest.tables.get("numbering", {})
    external = [*numbering.get("external", ()), "|".join(map(re.escape, ids))]
    return replace(manifest, tables={**manifest.tables, "numbering": numbering | {"external": external}})


def is_laid_over(companion: Index, host: Index) -> bool:
    """Whether the host shows this book's text as its own, so that a search need not find it twice."""
    ours, clauses = host.rulebook.by_id, companion.rulebook.clauses
    shared = sum(c.id in ours and bool(c.imprint) and ours[c.id].imprint == c.imprint for c in clauses)
    return shared > len(clauses) / 2
