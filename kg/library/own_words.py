"""Tell Tablejudge's own summaries from a publisher's text, so that an export never passes for the book."""

from collections.abc import Sequence

from kg.model import Line, Rulebook
from kg.parse.wording import squash

TITLE_PAGE = 100
"""In lines."""
ON_THE_COVER = squash("Unofficial, model-written summary")
OPENING = 80
"""In letters: more than a summary shares with its book by chance."""
LEAST_SHARED = 3


def is_summary_export(lines: Sequence[Line]) -> bool:
    return ON_THE_COVER in squash("".join(line.text for line in lines[:TITLE_PAGE]))


def holds_summaries(lines: Sequence[Line], summary: Rulebook) -> bool:
    """Also without the title page, and where only some of the clauses are ours."""
    if is_summary_export(lines):
        return True
    text = squash("".join(line.text for line in lines if line.kind != "noise"))
    openings = (squash(clause.blocks[0].text)[:OPENING] for clause in summary.clauses if clause.blocks)
    return sum(opening in text for opening in openings if len(opening) == OPENING) >= LEAST_SHARED
