"""IDs that are used twice, skipped, or out of order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.model import Clause, Fault, Rulebook
from kg.parse import ids
from kg.parse.outline.step_costs import following, is_first, step_cost

HABIT = 0.04
"""A book with gaps at more than this share of its steps retires numbers on purpose."""
FEW_GAPS = 5
LAST_LETTERS = ("X", "Y", "Z")
LOOKALIKES = "iloIO"
"""Letters that many books pass over, as they read like digits."""


class Step(NamedTuple):
    """Two clauses in a row whose IDs differ only in the last part, and the one after them."""

    before: Clause
    clause: Clause
    after: Clause | None


def sequence_faults(book: Rulebook) -> Iterator[Fault]:
    runs = _runs(book)
    steps = [Step(*three) for run in runs for three in zip(run, run[1:], [*run[2:], None], strict=False)]
    broken = [step for step in steps if not _follows(step.before.id, step.clause.id)]
    meant = {step.clause.id: id for step in broken if (id := _belongs_at(step, book))}
    repeats = [clause for clause in book.clauses if ids.REPEAT in clause.id]
    # Where the numbers start again, the clause at the top stands for all that it holds.
    yield from (_repeat(c, book, meant.get(c.id)) for c in repeats if ids.REPEAT not in (c.parent or ""))
    retires = len(broken) > max(FEW_GAPS, HABIT * len(steps))
    explained = {*meant, *(clause.id for clause in repeats)}
    for before, clause, _ in broken:
        if clause.id in meant and ids.REPEAT not in clause.id:
            detail = (
                f"The book numbers this clause {clause.id}, but it stands where {meant[clause.id]} belongs."
            )
            yield Fault(clause.id, "misnumbered", detail, meant[clause.id], line=clause.line)
        elif explained.isdisjoint((before.id, clause.id)) and (
            detail := _break(before, clause, book, retires)
        ):
            yield Fault(clause.id, "misnumbered", detail, line=clause.line)
    if not retires:
        yield from _late_starts(runs)


def _runs(book: Rulebook) -> list[list[Clause]]:
    """Clauses that are counted together, in reading order."""
    runs = defaultdict(list)
    for clause in book.clauses:
        stem, last = _split(clause.id)
        if (last.isdigit() or len(last) == 1 or ids.roman(last)) and not ids.is_named(clause.id):
            runs[clause.parent, stem, ids.kind(last)].append(clause)
    return list(runs.values())


def _split(id: str) -> tuple[str, str]:
    """What an ID shares with its neighbours, and the part that counts. In `14.0` that is the 14."""
    bare = ids.printed(id)
    last = [*ids.PART.finditer(bare)][len(ids.key(bare)) - 1]
    return bare[: last.start()], last[0]


def _follows(last: str, next: str) -> bool:
    old, new = _split(last)[1], _split(next)[1]
    passed = following(old)
    return step_cost(("", old), ("", new)) == 0 or (passed in LOOKALIKES and following(passed) == new)


def _next(id: str) -> str | None:
    stem, last = _split(id)
    is_roman = not last.isdigit() and (len(last) > 1 or last in "IVX")
    return None if is_roman else stem + following(last) + ids.printed(id)[len(stem + last) :]


def _belongs_at(step: Step, book: Rulebook) -> str | None:
    """The free ID that would put a clause in sequence with both its neighbours."""
    before, clause, after = step
    id = _next(before.id)
    if id is None or id in book.by_id:
        return None
    if after:
        return id if _follows(id, after.id) and not _follows(clause.id, after.id) else None
    return id if ids.printed(before.id) == ids.printed(clause.id) else None


def _repeat(clause: Clause, book: Rulebook, meant: str | None) -> Fault:
    first = book.by_id.get(ids.printed(clause.id), clause)
    differ = first.title and clause.title and first.title != clause.title
    titles = f", for “{first.title}” and for “{clause.title}”" if differ else ""
    detail = f"{first.id} is used twice{titles}. Cite the later clause as {clause.id}."
    return Fault(first.id, "duplicate-id", detail, meant, line=clause.line)


def _break(before: Clause, clause: Clause, book: Rulebook, retires: bool) -> str:
    if clause.parent is None and (clause.id.isalpha() or clause.id.endswith(LAST_LETTERS)):
        # Appendices are often lettered by their subjects, as G for a glossary, or set apart, as 2X.
        return ""
    if _is_earlier(clause.id, before.id):
        return f"{clause.id} stands after {before.id}."
    skipped = _next(before.id)
    if skipped in book.by_id:
        return ""
    # A label that is far out of sequence is not read as a clause, and stays in the text above.
    if stray := _stray_label(before, clause, book):
        return (
            f"The numbers jump from {before.id} to {clause.id}, and a paragraph between opens with {stray}."
        )
    return "" if retires else f"The numbers jump from {before.id} to {clause.id}."


def _stray_label(before: Clause, clause: Clause, book: Rulebook) -> str | None:
    between = (other for other in book.clauses if before.line <= other.line < clause.line)
    openings = (block.text.partition(" ")[0].rstrip(".):") for other in between for block in other.blocks[1:])
    return next(
        (word for word in openings if ids.shape(word) == ids.shape(clause.id) and len(word) > 2), None
    )


def _is_earlier(id: str, other: str) -> bool:
    ours, theirs = _split(id)[1], _split(other)[1]
    if ours.isdigit():
        return int(ours) < int(theirs)
    if max(len(ours), len(theirs)) > 1 or {ours, theirs} <= set("IVXivx"):
        return (ids.roman(ours) or 0) < (ids.roman(theirs) or 0)
    return ours < theirs


def _late_starts(runs: Sequence[Sequence[Clause]]) -> Iterator[Fault]:
    """Only under a parent that spells the rest of the ID: an expansion may well open with chapter 14."""
    for first, *rest in runs:
        stem, _ = _split(first.id)
        is_under_parent = first.parent is not None and ids.key(stem) == ids.key(first.parent)
        if is_under_parent and not any(is_first(_split(clause.id)[1]) for clause in (first, *rest)):
            detail = f"The clauses under {first.parent} start at {first.id}."
            yield Fault(first.id, "misnumbered", detail, line=first.line)
