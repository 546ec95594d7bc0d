"""What the parser was unsure of, in sentences for whoever added the book."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from kg.model import Clause, Line
from kg.parse import ids
from kg.parse.outline.numbered import Outline
from kg.parse.outline.step_costs import step_cost

SHOWN = 5
LIKELY_CLAUSE = 4
"""The weight from which a label that was passed over deserves a word."""
WIDE_GAP = 1.5
LONG_CLAUSE = 20_000


def doubts_about(clauses: Sequence[Clause], outline: Outline, lines: Sequence[Line]) -> Iterator[str]:
    heads = [head for head in outline.heads if head.text_at is None]
    levels = outline.numbering.levels or "parts"
    first, last = (heads[0].label.index, heads[-1].label.index) if heads else (0, 0)
    passed_over = [
        f"{label.id} (line {lines[label.index].number})"
        for label in outline.passed_over
        if label.weight >= LIKELY_CLAUSE and not label.readings and first < label.index < last
        if ids.shape(label.id) in outline.forms
    ]
    jumps = [
        f"{a.id} to {b.id}"
        for a, b in pairwise(heads)
        if not b.label.readings
        and not a.label.keyword
        and ids.REPEAT not in b.id
        and b.id != f"{a.id}.0"
        and (a.id[0] == b.id[0] or (a.id[0] + b.id[0]).isdigit())
        and step_cost(ids.path(a.id, levels), ids.path(b.id, levels)) > WIDE_GAP
    ]
    dangling = [f"{k.target} in {c.id}" for c in clauses for k in c.links() if k.kind == "dangling"]
    findings = {
        "These numbers open a line but do not fit the sequence, so they were kept as text": passed_over,
        "These look misnumbered": [f"{h.printed} was read as {h.id}" for h in heads if h.printed],
        "These IDs are used again": [head.id for head in heads if ids.REPEAT in head.id],
        "The numbering jumps": jumps,
        "These references lead nowhere": dangling,
        "These clauses are very long, and may hold rules whose numbers or headings were missed": [
            clause.id for clause in clauses if len(clause.text) > LONG_CLAUSE
        ],
    }
    return (f"{words}: {listed(found)}." for words, found in findings.items() if found)


def listed(names: Sequence[str]) -> str:
    unshown = f" and {len(names) - SHOWN} more" if len(names) > SHOWN else ""
    return ", ".join(names[:SHOWN]) + unshown
