"""How well a book came in, measured on the result alone. See docs/library.md."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from kg.model import Block, Clause, Rulebook
from kg.parse.doubts import listed
from kg.parse.ids import REPEAT, is_named

LEAST_SHARE = 0.7
"""Of the text, inside clauses and glossary entries."""
SHORT_BOOK = 2_000
"""In characters. A title page alone outweighs the rules of a book this short."""
MOST_GAPS = 0.1
"""For each clause that was found."""
MOST_REPEATS = 0.1
FEW = 3
LONG_CLAUSE = 5_000
"""In characters, if it is also TIMES_THE_USUAL as long as the median clause."""
TIMES_THE_USUAL = 10
MOST_IN_LONG_CLAUSES = 0.25
WIDEST_GAP = 9
"""A longer step starts a new series, as from 118 to 200."""
LAST_NUMBER = re.compile(r"(.*?)(\d{1,6})")
OTHER_FORMAT = "If you have the book in another format, such as its PDF or DOCX, add that instead."


class Problem(NamedTuple):
    problem: str
    advice: str


def measure(book: Rulebook, guessed_modules: bool, lacking: Sequence[str] | None = None) -> dict[str, Any]:
    """`lacking` is given for a shipped game, whose clauses are known, and then stands for the gaps."""
    sizes = {clause.id: _length(clause) for clause in book.clauses}
    defined = (block for term in book.terms for block in term.blocks)
    lines_of_clauses = {block.line for clause in book.clauses for block in clause.blocks}
    inside = sum(sizes.values()) + _size(block for block in defined if block.line not in lines_of_clauses)
    total = inside + _size((*book.front, *book.back))
    share = inside / total if total else 1.0
    usual = median(sizes.values() or [0])
    long = [id for id, size in sizes.items() if size > max(LONG_CLAUSE, TIMES_THE_USUAL * usual)]
    if len(sizes) <= FEW:
        long = [id for id, size in sizes.items() if size > LONG_CLAUSE]
    gaps = list(_gaps(book) if lacking is None else lacking)
    problems = []
    if share < LEAST_SHARE and total > SHORT_BOOK:
        problems.append(_little_inside(share))
    if len(gaps) > max(FEW, MOST_GAPS * len(sizes)):
        problems.append(_skipped(gaps) if lacking is None else _lacking(gaps))
    if (in_long := sum(sizes[id] for id in long)) > MOST_IN_LONG_CLAUSES * total:
        problems.append(_lumped(long, in_long / total))
    if len(repeats := [id for id in sizes if REPEAT in id and not is_named(id)]) > max(
        FEW, MOST_REPEATS * len(sizes)
    ):
        problems.append(_repeated(repeats))
    return {
        "poor": bool(problems),
        "problems": [problem._asdict() for problem in problems],
        "share": round(share, 3),
        "gaps": gaps,
        "long_clauses": long,
        "guessed_modules": list(_modules(book)) if guessed_modules else [],
    }


def _little_inside(share: float) -> Problem:
    return Problem(
        f"Only {share:.0%} of the text is inside clauses. The rest cannot be cited.",
        f"Look in the book's front and back matter for rules that were missed. {OTHER_FORMAT}",
    )


def _skipped(gaps: Sequence[str]) -> Problem:
    return Problem(
        f"The numbering skips {len(gaps):,} IDs: {listed(gaps)}.",
        "If the book prints them, their text is in the clause before. "
        f"Correct forms in the book's ruleset.toml. {OTHER_FORMAT}",
    )


def _lacking(ids: Sequence[str]) -> Problem:
    return Problem(
        f"{len(ids):,} of the book's clauses were not found in this file: {listed(ids)}.",
        f"They keep their summaries. Check that the file is the whole book. {OTHER_FORMAT}",
    )


def _lumped(ids: Sequence[str], share: float) -> Problem:
    return Problem(
        f"{share:.0%} of the text is in clauses far longer than the rest: {listed(ids)}.",
        f"They probably hold rules whose numbers or headings were missed. {OTHER_FORMAT}",
    )


def _repeated(ids: Sequence[str]) -> Problem:
    return Problem(
        f"{len(ids):,} IDs are used more than once: {listed(ids)}.",
        "If they come from a contents list or from numbered steps, "
        "put them under not_clauses in the book's ruleset.toml.",
    )


def _size(blocks: Iterable[Block]) -> int:
    return sum(len(block.text) for block in blocks)


def _length(clause: Clause) -> int:
    return len(clause.title) + _size((*clause.blocks, *(note.block for note in clause.notes)))


def _gaps(book: Rulebook) -> Iterator[str]:
    """The numbers that are missing between two clauses with one parent."""
    series: dict[tuple[str | None, str], list[str]] = defaultdict(list)
    for clause in book.clauses:
        if not is_named(clause.id) and (found := LAST_NUMBER.fullmatch(clause.id)):
            series[clause.parent, found[1]].append(found[2])
    for (_, stem), numbers in series.items():
        for low, high in pairwise(numbers):
            if int(high) - int(low) <= WIDEST_GAP:
                skipped = (f"{stem}{number:0{len(low)}}" for number in range(int(low) + 1, int(high)))
                yield from (id for id in skipped if id not in book.by_id)


def _modules(book: Rulebook) -> Iterator[dict[str, Any]]:
    """Each with the number of clauses that go when it is left out."""
    for module in book.modules:
        held = set(module.clauses) & book.by_id.keys()
        for clause in book.clauses:
            if clause.parent in held or clause.condition == module.id:
                held.add(clause.id)
        yield {"id": module.id, "title": module.title, "clauses": len(held)}
